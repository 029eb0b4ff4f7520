import { Readable } from 'node:stream';
import { expect, test } from 'vitest';
import { linesOf } from '../../local/cli/lines.ts';

const read = (chunks, longest = 100) =>
  Readable.from(linesOf(Readable.from(chunks.map((chunk) => Buffer.from(chunk))), longest)).toArray();

test('only a line feed ends a line, and the last line needs none', async () => {
  expect(await read(['\uFEFFone\r\n\ntwo\rthree\u2028four\nfive'])).toEqual([
    'one',
    '',
    'two\rthree\u2028four',
    'five',
  ]);
  expect(await read([''])).toEqual([]);
});

test('a long line is cut, and the next is whole', async () => {
  expect(await read(['abc', 'defgh', 'ij\nkl\n'], 4)).toEqual(['abcd', 'kl']);
});

const TEXT = 'naïve ♥ 🂡\r\n\r\nend\n';

test.each([
  ['UTF-8', Buffer.from(TEXT)],
  ['UTF-16LE', Buffer.from(`\uFEFF${TEXT}`, 'utf16le')],
  ['UTF-16BE', Buffer.from(`\uFEFF${TEXT}`, 'utf16le').swap16()],
])('lines of %s do not depend on where the chunks break', async (_, bytes) => {
  for (let cut = 0; cut <= bytes.length; cut++) {
    expect(await read([bytes.subarray(0, cut), bytes.subarray(cut)])).toEqual(['naïve ♥ 🂡', '', 'end']);
  }
});

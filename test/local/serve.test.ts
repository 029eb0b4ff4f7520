import { expect, test } from 'vitest';
import { klondike } from '../support/positions.ts';
import { positionFile, run, start } from './command.ts';
import { scratchFolder } from './scratch.ts';

async function serve(...flags) {
  const server = start(['serve', '--port', '0', ...flags]);
  return { ...server, url: new URL(/http:\/\/127\.0\.0\.1:\d+\//.exec(await server.line())[0]) };
}

test('a move made through the page is there in the terminal', async () => {
  const data = scratchFolder();
  const { url, child, ended } = await serve(
    '--data',
    data,
    '--position',
    positionFile(klondike({ stock: 'KD' })),
  );
  expect(await (await fetch(url)).text()).toContain('<html');
  const body = JSON.stringify({ kind: 'say', screen: 'large', line: 'draw' });
  await fetch(new URL('/turn', url), {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body,
  });
  child.kill('SIGINT');
  expect(await ended).toEqual({ status: 0, stderr: '' });
  expect((await run(['play', '--json', '--data', data])).json()[0].position.waste).toEqual(['KD']);
});

test('a port that is in use is named', async () => {
  const { url } = await serve('--data', scratchFolder());
  expect(await run(['serve', '--port', url.port, '--data', scratchFolder()])).toMatchObject({
    status: 1,
    stderr: `Cannot listen on port ${url.port}: the port is in use. Give another with --port.\n`,
  });
});

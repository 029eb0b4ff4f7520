import { once } from 'node:events';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import dynalite from 'dynalite';
import { describe, expect, onTestFinished, test } from 'vitest';
import { catAndMouse, klondike } from '../support/positions.ts';
import { COMMAND, positionFile, run, start } from './command.ts';
import { scratchFolder } from './scratch.ts';

const FIELDS = [
  'heard',
  'intent',
  'request',
  'speech',
  'ssml',
  'reprompt',
  'endSession',
  'position',
  'room',
  'seat',
];
const play = (data, ...flags) => ['play', '--json', '--data', data, ...flags];

/** The AWS SDK reads its shared files through this function. */
const REPORT_READS = `
const files = require('node:fs/promises');
const { readFile } = files;
files.readFile = (path, options) => (console.error('read ' + path), readFile(path, options));
require('node:module').syncBuiltinESMExports();
`;

async function listening(server) {
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => server.close());
  return `http://127.0.0.1:${server.address().port}`;
}

test('--json gives the launch and then a line for each input line, whatever it holds', async () => {
  const said = ['play klondike', '', 'x'.repeat(3_000_000), '<b> & "\u2028\r\0', 'stop', 'draw'];
  const { json, status, stderr } = await run(play(scratchFolder(), '--seed', '1'), said.join('\r\n'));
  expect({ status, stderr }).toEqual({ status: 0, stderr: '' });
  expect(json().map(({ heard }) => heard)).toEqual([null, ...said.with(2, 'x'.repeat(1000))]);
  for (const line of json()) expect(Object.keys(line)).toEqual(FIELDS);
  expect(json()[0].position).toBeNull();
  expect(json().at(-1).position.waste).toHaveLength(1);
});

test('a seed gives the same games and replies, with request ids of their own', async () => {
  const input = 'play cat and mouse\nplay klondike\n';
  const runs = await Promise.all(
    ['7', '7', '8'].map(async (seed) => (await run(play(scratchFolder(), '--seed', seed), input)).json()),
  );
  const [first, again, other] = runs.map((lines) => lines.map(({ ssml, position }) => ({ ssml, position })));
  expect(again).toEqual(first);
  expect(other).not.toEqual(first);
  expect(new Set(runs.flat().map(({ request }) => request.request.requestId)).size).toBe(9);
});

test('after kill -9 straight after a reply, the next launch has that position', async () => {
  const data = scratchFolder();
  const players = [{ stock: ['?', '?', 12, 1], hand: [2, 9, 9, 9, 9] }];
  let flags = ['--position', positionFile(catAndMouse({ players }))];
  let position = null;
  for (const move of ['play my stock on build two', 'play the two', 'discard the nine on pile one', 'undo']) {
    const game = start(play(data, ...flags));
    const opening = await game.next();
    if (position) expect(opening.position).toEqual(position);
    ({ position } = await game.say(move));
    game.child.kill('SIGKILL');
    expect(position).not.toEqual(opening.position);
    await game.ended;
    flags = [];
  }
  expect((await run(play(data))).json()[0].position).toEqual(position);
});

test('a data folder is shared, and goes on when Ctrl-C ends the process that had it', async () => {
  const data = scratchFolder();
  const first = start(play(data));
  await first.next();
  const second = start(play(data));
  const [, { position }] = await Promise.all([second.next(), first.say('play klondike')]);
  first.child.kill('SIGINT');
  expect(await first.ended).toEqual({ status: 0, stderr: '' });
  expect((await second.say('read the table')).position).toEqual(position);
  expect((await run(play(data, '--user', 'someone else'))).json()[0].position).toBeNull();
});

test('a disk that fills during a game is named, and the last move told is kept', async () => {
  const data = scratchFolder();
  const command = ['/bin/sh', '-c', 'ulimit -f 16; exec "$@"', 'sh', ...COMMAND];
  const { status, stderr, json } = await run(play(data), `play klondike\n${'draw\n'.repeat(20)}`, {
    command,
  });
  expect(status).toBe(1);
  expect(stderr).toMatch(/^Cannot go on with the saved games: .* Check the disk.*\n$/);
  expect((await run(play(data))).json()[0].position).toEqual(json().at(-1).position);
});

test('a closed pipe ends the game quietly', async () => {
  const game = start(play(scratchFolder()));
  await game.next();
  game.child.stdout.destroy();
  game.child.stdin.write('\n');
  expect(await game.ended).toEqual({ status: 0, stderr: '' });
});

test("by default, games are kept in the user's data folder, and AWS settings play no part", async () => {
  const home = scratchFolder();
  const spy = join(home, 'spy.cjs');
  writeFileSync(spy, REPORT_READS);
  const env = {
    HOME: home,
    NODE_OPTIONS: `--require ${JSON.stringify(spy)}`,
    AWS_ENDPOINT_URL: 'http://127.0.0.1:1',
    AWS_USE_FIPS_ENDPOINT: 'true',
  };
  const { lines, stderr } = await run(['play', '--log'], 'play klondike\n', { env });
  expect(lines).toHaveLength(2);
  expect(lines.join()).not.toMatch(/[<{]/);
  expect(stderr).toMatch(/^\{.*\}$/m);
  expect(stderr).not.toContain('.aws');
  const folder = process.platform === 'darwin' ? 'Library/Application Support' : '.local/share';
  expect(existsSync(join(home, folder, 'spoken-solitaire/games'))).toBe(true);
});

describe('--position', () => {
  test('takes a file saved as UTF-16, and a locale in any spelling', async () => {
    const file = positionFile(klondike({ columns: ['10h'] }), (text) =>
      Buffer.from(`\uFEFF${text}`, 'utf16le'),
    );
    const [{ position, request }] = (
      await run(play(scratchFolder(), '--position', file, '--locale', 'en_gb'))
    ).json();
    expect(position.columns[0].up).toEqual(['TH']);
    expect(request.request.locale).toBe('en-GB');
  });

  test('refuses an impossible position before anything is saved', async () => {
    const data = join(scratchFolder(), 'data');
    const file = positionFile(klondike({ columns: ['9H 8D'] }));
    const stderr = expect.stringContaining(`${file}: columns[0].up[1]: 8D cannot lie on 9H`);
    expect(await run(play(data, '--position', file))).toMatchObject({ status: 2, lines: [], stderr });
    expect(existsSync(data)).toBe(false);
  });
});

test.each([
  [['--seed', '1.5'], 'must be a whole number'],
  [['--endpoint', 'localhost:8000'], 'must be a URL'],
  [['--position', 'no-such.json'], 'Cannot read the position no-such.json: there is no such file.'],
  [['--sped'], 'Did you mean'],
])('%j is refused', async (flags, cause) => {
  const stderr = expect.stringContaining(cause);
  expect(await run(play(scratchFolder(), ...flags))).toMatchObject({ status: 2, lines: [], stderr });
});

describe('--endpoint', () => {
  test("makes the table and keeps games there, with dummy keys or the environment's", async () => {
    const server = dynalite({ createTableMs: 100 });
    const keys = new Set();
    server.on('request', ({ headers }) => keys.add(/Credential=(\w+)/.exec(headers.authorization)[1]));
    const args = ['play', '--json', '--endpoint', await listening(server)];
    const dealt = await run(args, 'play klondike\n', { env: { TABLE_NAME: 'games' } });
    const env = { TABLE_NAME: 'games', AWS_ACCESS_KEY_ID: 'mine', AWS_SECRET_ACCESS_KEY: 'secret' };
    expect(dealt.json()[1].position.game).toBe('klondike');
    const [same, other] = await Promise.all([
      run(args, '', { env }),
      run(args, '', { env: { TABLE_NAME: 'other' } }),
    ]);
    expect(same.json()[0].position).toEqual(dealt.json()[1].position);
    expect(other.json()[0].position).toBeNull();
    expect([...keys]).toEqual(['local', 'mine']);
  });

  test('plays on when the database goes away', async () => {
    const server = dynalite({ createTableMs: 0 });
    const game = start(['play', '--json', '--endpoint', await listening(server)]);
    await game.next();
    server.close();
    server.closeAllConnections();
    expect(await game.say('play klondike')).toMatchObject({
      speech: expect.stringMatching(/\w/),
      position: null,
    });
    game.child.stdin.end();
    expect(await game.ended).toEqual({ status: 0, stderr: '' });
  });

  test('names a database that is not there', async () => {
    const server = createServer();
    const endpoint = await listening(server);
    server.close();
    const stderr = `Cannot use the table spoken-solitaire at ${endpoint}: the connection was refused.\n`;
    expect(await run(['play', '--endpoint', endpoint])).toMatchObject({ status: 1, lines: [], stderr });
  });
});

describe('--speak', () => {
  async function speakWith(script, input) {
    const folder = scratchFolder();
    if (script) writeFileSync(join(folder, 'espeak-ng'), `#!/bin/sh\n${script}\n`, { mode: 0o755 });
    const heard = join(folder, 'heard');
    const result = await run(play(scratchFolder(), '--speak'), input, {
      env: { PATH: folder, HEARD: heard },
    });
    return { ...result, heard: () => readFileSync(heard, 'utf8') };
  }

  test("hands each reply to the voice on standard input, at the player's rate", async () => {
    const { json, heard } = await speakWith('read -r words; echo "$* $words" >> "$HEARD"', 'speak faster\n');
    expect(heard()).toBe(`--stdin -s 175 ${json()[0].speech}\n--stdin -s 210 ${json()[1].speech}\n`);
  });

  test('says once that it cannot, and plays on', async () => {
    const causes = {
      '': 'this system has no voice. Install espeak-ng to get one',
      'exit 3': 'espeak-ng failed (status 3)',
      'echo error: no device >&2': 'espeak-ng failed (error: no device)',
    };
    await Promise.all(
      Object.entries(causes).map(async ([script, cause]) => {
        const { status, lines, stderr } = await speakWith(script, '\n');
        expect([status, lines.length]).toEqual([0, 2]);
        expect(stderr).toBe(`Cannot read replies aloud: ${cause}. They are still printed.\n`);
      }),
    );
  });
});

import { expect, test } from 'vitest';
import { start } from '../local/command.ts';
import { scratchFolder } from '../local/scratch.ts';

async function guestServer(...flags) {
  const server = start([
    'serve',
    '--guests',
    '--port',
    '0',
    '--data',
    scratchFolder(),
    '--seed',
    '2',
    ...flags,
  ]);
  return /http:\S+/.exec(await server.line())[0];
}

/** A browser as the server sees it: a cookie jar, and one tab whose name every such browser shares. */
function guest(url, cookie = '') {
  const browser = {
    cookie,
    async post(turn) {
      const headers = { 'content-type': 'application/json', cookie: browser.cookie };
      const body = JSON.stringify({ screen: 'large', tab: 'same', ...turn });
      const response = await fetch(`${url}turn`, { method: 'POST', headers, body });
      browser.header = response.headers.get('set-cookie');
      [browser.cookie] = browser.header.split(';');
      return response.ok ? response.json() : { status: response.status };
    },
    say: (line, id = undefined) => browser.post({ kind: 'say', line, id }),
  };
  return browser;
}

test('each cookie is a player of its own, and no tab name, request id or made-up cookie reaches another', async () => {
  const url = await guestServer();
  expect(url).toMatch(/^http:\/\/127\.0\.0\.1:/);
  const [anna, ben] = [guest(url), guest(url, 'guest=player')];
  expect((await anna.say('play klondike', 'one')).speech).toMatch(/^Klondike/);
  expect(anna.header).toMatch(/^guest=[\w-]{43};.*HttpOnly; SameSite=Strict$/);
  expect((await ben.say('read the table', 'one')).speech).toMatch(/^No game is dealt yet/);
  expect(ben.cookie).not.toBe(anna.cookie);
  expect((await guest(url, anna.cookie).say('read the table')).speech).toMatch(/^Column one/);
});

test('new cookies do not give a guesser endless tries', async () => {
  const url = await guestServer();
  const known = guest(url);
  const replies = [await known.say('stop')];
  while (replies.length <= 40) replies.push(await guest(url).say('stop'));
  expect(replies.map(({ status }) => status)).toEqual([...Array(40).fill(undefined), 429]);
  expect((await known.say('help')).status).toBeUndefined();
});

test('--host without --guests is refused before anything listens', async () => {
  const { status, stderr } = await start(['serve', '--host', 'example.invalid', '--data', scratchFolder()])
    .ended;
  expect([status, stderr]).toEqual([2, expect.stringContaining('Add --guests.')]);
});

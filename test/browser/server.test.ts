import { once } from 'node:events';
import { request } from 'node:http';
import { text } from 'node:stream/consumers';
import { beforeEach, describe, expect, test } from 'vitest';
import { savedGame } from '../../lambda/play/player.ts';
import { LARGEST_BODY } from '../../local/web/door.ts';
import { KLONDIKE } from '../screen/positions.ts';
import { withServer } from './sitting.ts';

const DRAW = JSON.stringify({ kind: 'say', line: 'draw', screen: 'large' });

describe('the server behind the page', () => {
  const site = withServer();
  let terminal = null;
  beforeEach(async () => {
    terminal = await site.seat(KLONDIKE);
  });

  /** Every request goes to this suite's server, whatever its headers say. */
  async function ask({ path = '/turn', method = 'POST', headers = {}, body = DRAW } = {}) {
    const sent = request(site.url, {
      path,
      method,
      headers: { 'content-type': 'application/json', ...headers },
    });
    sent.end(method === 'POST' ? body : undefined);
    const [response] = await once(sent, 'response');
    return { status: response.statusCode, headers: response.headers, body: await text(response) };
  }

  const movesSaved = async () => savedGame(await terminal.player(), 'klondike').steps.length;

  test('listens on the loopback address alone', () => {
    expect(site.url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/$/);
  });

  test('plays on the same save as the terminal, and sends the page no position', async () => {
    const host = `localhost:${new URL(site.url).port}`;
    const answer = JSON.parse((await ask({ headers: { host, origin: `http://${host}` } })).body);
    expect(Object.keys(answer)).toEqual([
      'speech',
      'reprompt',
      'rate',
      'locale',
      'drawing',
      'sounds',
      'ended',
    ]);
    expect(answer.speech).toMatch(/seven of diamonds/i);
    expect(await movesSaved()).toBe(1);
  });

  test('serves the page and the renderer, which may reach no other host', async () => {
    const page = await ask({ path: '/?from=bookmark', method: 'GET' });
    expect(page.body).toContain('<title>Spoken Solitaire</title>');
    expect(page.headers['content-security-policy']).toMatch(/^default-src 'none'/);
    expect((await ask({ path: '/apl.js', method: 'GET' })).body).toContain('AplRenderer');
  });

  const padded = (size) => DRAW.padEnd(size);
  const turn = (fields) => JSON.stringify({ screen: 'large', ...fields });

  test.each([
    ['a foreign Host', { headers: { host: 'cards.example' } }, 403, /Host header.*Open http:\/\/127/],
    [
      'a foreign Host for the page',
      { path: '/', method: 'GET', headers: { host: 'cards.example' } },
      403,
      /Host/,
    ],
    ['its own name with another port', { headers: { host: '127.0.0.1:1' } }, 403, /Host/],
    ['a foreign Origin', { headers: { origin: 'http://cards.example' } }, 403, /Origin header/],
    ['an opaque Origin', { headers: { origin: 'null' } }, 403, /Origin/],
    ['a form', { headers: { 'content-type': 'text/plain' } }, 415, /application\/json/],
    ['a body one byte too large', { body: padded(LARGEST_BODY + 1) }, 413, /at most 16 KB/],
    [
      'a large body of no stated length',
      { body: padded(3e6), headers: { 'transfer-encoding': 'chunked' } },
      413,
      /16 KB/,
    ],
    ['an empty body', { body: '' }, 400, /not valid JSON/],
    [
      'bytes that are not UTF-8',
      { body: Buffer.from(DRAW.replace('draw', 'dr\xffw'), 'latin1') },
      400,
      /UTF-8/,
    ],
    ['JSON that is no object', { body: 'null' }, 400, /JSON object/],
    ['an unknown action', { body: turn({ kind: 'shuffle' }) }, 400, /kind must be .*"say"/],
    ['a missing line', { body: turn({ kind: 'say' }) }, 400, /line is missing/],
    ['a line that is no text', { body: turn({ kind: 'say', line: 7 }) }, 400, /line must be string/],
    [
      'an unknown screen',
      { body: turn({ kind: 'launch', screen: 'huge' }) },
      400,
      /screen must be .*"round"/,
    ],
    [
      'a touch with nested arguments',
      { body: turn({ kind: 'touch', arguments: [[]] }) },
      400,
      /arguments\.0/,
    ],
    ['a path out of its folder', { path: '/../../package.json', method: 'GET' }, 404, /no such page/],
    ['a move by GET', { method: 'GET' }, 405, /only POST/],
  ])('refuses %s', async (_, options, status, message) => {
    expect(await ask(options)).toMatchObject({ status, body: expect.stringMatching(message) });
    expect(await movesSaved()).toBe(0);
  });

  const post = async (fields) => JSON.parse((await ask({ body: turn(fields) })).body);
  const say = (line, more) => post({ kind: 'say', line, ...more });

  test('gives each tab a conversation of its own', async () => {
    await say('hint', { tab: 'a' });
    await say('new game', { tab: 'b' });
    await say('yes', { tab: 'a' });
    expect(await movesSaved()).toBe(1);
  });

  test('refuses a line typed at an old table, and draws the new one', async () => {
    const { stamp } = (await post({ kind: 'launch' })).drawing.datasources.table;
    await say('draw', { stamp });
    const refused = await say('draw', { stamp });
    expect(refused.speech).toMatch(/table had changed/);
    expect(refused.drawing.datasources.table.stamp).toBe(stamp + 1);
    expect(await movesSaved()).toBe(1);
  });

  test('answers a resend as it did the first time, even after a restart', async () => {
    const { stamp } = (await post({ kind: 'launch' })).drawing.datasources.table;
    const { speech } = await say('draw', { stamp, id: 'one', tab: 'before' });
    expect((await say('draw', { stamp, id: 'one', tab: 'before' })).speech).toBe(speech);
    expect((await say('draw', { stamp, id: 'one', tab: 'after' })).speech).toBe(speech);
    expect(await movesSaved()).toBe(1);
  });

  test('takes a body of the largest size', async () => {
    expect((await ask({ body: padded(LARGEST_BODY) })).status).toBe(200);
  });
});

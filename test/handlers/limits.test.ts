import { expect, test } from 'vitest';
import { drawingPlayer } from '../../bench/service/saves.ts';
import { MOVE_LIMIT } from '../../lambda/play/history.ts';
import { savedGame } from '../../lambda/play/player.ts';
import { createStore } from '../../lambda/store/store.ts';
import { catAndMouse, klondike } from '../support/positions.ts';
import { device, playing, rig, SCREEN } from './rig.ts';

const VOICE_BYTES = 24_576;
const SCREEN_BYTES = 120_000;

const bytes = (value) => Buffer.byteLength(JSON.stringify(value));

test('the move limit is stated, stops only further moves, and leaves ways out', async () => {
  const echo = device();
  await rig.table.store.replacePlayer(echo.userId, drawingPlayer(1, MOVE_LIMIT - 1));
  await echo.say('draw');
  expect((await echo.say('draw')).speech).toMatch(/ten thousand moves/);
  expect(await echo.moves()).toBe(MOVE_LIMIT);

  await echo.say('undo');
  expect(await echo.moves()).toBe(MOVE_LIMIT - 1);
  await echo.say('new game');
  await echo.say('yes');
  expect(await echo.moves()).toBe(0);
});

test('over 1,000 moves on a screen, replies do not grow and the save grows by three bytes a move', async () => {
  // Only sizes are at stake, so the item is kept here and no move waits for a database.
  const { userId } = await playing();
  let Item = await rig.table.itemOf(userId);
  const send = async (_, input) => {
    Item = input.Item ?? Item;
    return { Item };
  };
  const store = createStore({ tableName: rig.table.name, client: { send } });
  const echo = device({ userId, viewport: SCREEN, store });
  await echo.launch();
  const draw = { type: 'IntentRequest', intent: echo.envelope('draw').request.intent };
  const sizes = [];
  const items = [];
  for (let move = 1; move <= 1000; move++) {
    const reply = await echo.handler(echo.envelope(draw));
    echo.session.attributes = reply.sessionAttributes;
    sizes.push({ whole: bytes(reply), session: bytes(reply.sessionAttributes) });
    if (move % 500 === 0) items.push(bytes(Item));
  }
  await rig.table.put(userId, Item);
  expect(await echo.moves()).toBe(1000);
  for (const part of ['whole', 'session']) {
    const most = (from) => Math.max(...sizes.slice(from, from + 200).map((size) => size[part]));
    expect(most(800)).toBeLessThan(1.05 * most(0));
  }
  expect(Math.max(...sizes.map(({ whole }) => whole))).toBeLessThan(SCREEN_BYTES);
  // The three answers kept differ a little from one moment to another.
  expect(items[1] - items[0]).toBeLessThan(3 * 500 + 1000);
  expect(items[1]).toBeLessThan(10_000);
});

const run = (suits) => [...'KQJT98765432A'].map((rank, index) => rank + suits[index % 2]).join(' ');
const descending = (from) => Array.from({ length: from }, (_, index) => from - index);

test.each([
  [
    'finishing 52 cards',
    klondike({ columns: [run('SH'), run('HS'), run('CD'), run('DC')] }),
    'ace of spades to the foundation',
    ({ foundations }) => foundations.S === 13,
  ],
  [
    'a computer turn of 36 cards that wins',
    catAndMouse({
      players: [
        { hand: [5, 6, 7, 8, 9] },
        { stock: [12, 12, 12].flatMap(descending), hand: [9, 9, 9, 9, 9] },
      ],
    }),
    'discard the five',
    ({ players }) => players[1].stock.length === 0,
  ],
])('the reply to %s is within what Alexa takes', async (_, position, line, isFinished) => {
  const echo = await playing(position);
  await echo.say('full detail');
  const { reply } = await echo.say(line);
  const player = await echo.player();
  expect(player.settings.detail).toBe('full');
  expect(isFinished(savedGame(player, position.game).table)).toBe(true);
  expect(bytes(reply)).toBeLessThan(VOICE_BYTES);
});

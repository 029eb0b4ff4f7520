import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { migrate } from '../../lambda/engine/codec.ts';
import { NO_DEADLINE } from '../../lambda/engine/deadline.ts';
import { DRAW } from '../../lambda/games/klondike/rules/moves.ts';
import { converse } from '../../lambda/play/conversation.ts';
import { MOVE_LIMIT, replay } from '../../lambda/play/history.ts';
import { currentGame, openGame, savedGame } from '../../lambda/play/player.ts';
import { DEFAULT_SETTINGS } from '../../lambda/play/settings.ts';
import { speak } from '../../lambda/speech/speak.ts';
import { FORMAT_VERSION, readItem, writeItem } from '../../lambda/store/item.ts';
import { findReceipt, withReceipt } from '../../lambda/store/receipts.ts';
import { keyOf, NO_SAVE } from '../../lambda/store/store.ts';
import { catAndMouseGame, klondikeGame, playerWith } from './players.ts';
import frozen from './version-1.json';

const saveOf = (player) => ({ ...NO_SAVE, revision: 1, player });

const stored = (player) => readItem(writeItem(saveOf(player))).player;
const reopened = (games) => games.map(({ game }) => savedGame(stored(playerWith(...games)), game));

function frozenWith(change) {
  const data = JSON.parse(frozen.item.player.S);
  change(data);
  return { ...frozen.item, player: { S: JSON.stringify(data) } };
}

describe('a save', () => {
  test('reads back as it was written', () => {
    const games = fc.record({
      seed: fc.nat(),
      moves: fc.nat(300),
      draw: fc.constantFrom(1, 3),
      players: fc.constantFrom(2, 3, 4),
    });
    fc.assert(
      fc.property(games, ({ seed, moves, draw, players }) => {
        const both = [klondikeGame(seed, moves, draw), catAndMouseGame(seed, moves, players)];
        const save = saveOf(playerWith(...both));
        expect(reopened(both)).toEqual(both);
        expect(readItem(writeItem(save))).toEqual(save);
      }),
      { seed: 1, numRuns: 20 },
    );
  });

  test('may start from any position, finished or short of cards', () => {
    const fromEnd = (saved, change = {}) => {
      const table = { ...saved.table, ...change };
      return { ...saved, start: table, table, steps: [] };
    };
    const short = fromEnd(catAndMouseGame(3, 90, 3), { deck: [], target: null, over: true, turn: 2 });
    const both = [fromEnd(klondikeGame(3, 200)), short];
    expect(reopened(both)).toEqual(both);
  });

  test('with both games at the move limit is under a fifth of what an item may hold', () => {
    const klondike = klondikeGame(1, 0);
    const steps = Array(MOVE_LIMIT).fill([DRAW]);
    const long = { ...klondike, steps, table: replay({ ...klondike, steps }) };
    expect(savedGame(stored(playerWith(long)), 'klondike')).toEqual(long);

    // No round lasts this long, but its moves are no larger if it does.
    const discard = { kind: 'discard', card: 12, pile: 3 };
    const endless = { ...catAndMouseGame(1, 0, 4), steps: Array(MOVE_LIMIT).fill([discard]) };
    expect(JSON.stringify(writeItem(saveOf(playerWith(long, endless)))).length).toBeLessThan(80_000);
  });
});

describe('the frozen version 1 item', () => {
  test('is found under the same key and replays to the same tables', () => {
    expect(frozen.item).toMatchObject(keyOf('amzn1.ask.account.FROZEN'));
    const { player, revision, receipts } = readItem(frozen.item);
    const catAndMouse = savedGame(player, 'cat-and-mouse');
    expect(catAndMouse.table.seed, 'its moves include a reshuffle').not.toBe(catAndMouse.start.seed);
    expect(catAndMouse.table).toEqual(frozen.tables['cat-and-mouse']);
    expect(savedGame(player, 'klondike').table).toEqual(frozen.tables.klondike);
    expect(player).toMatchObject({
      current: 'klondike',
      settings: { detail: 'brief', rate: 145, level: 'hard' },
      records: { klondike: { played: 3, won: 1, bestScore: 615 } },
    });
    expect(revision).toBe(42);
    expect(findReceipt(receipts, 'abcdefgh').answer.ssml).toBe('<speak>Next?</speak>');
  });

  test('opens with defaults for the settings that it lacks', () => {
    const item = frozenWith((data) => Object.assign(data, { settings: { rate: 120 } }));
    expect(readItem(item).player.settings).toEqual({ ...DEFAULT_SETTINGS, rate: 120 });
  });

  test('opens even if its receipts are damaged', () => {
    expect(readItem({ ...frozen.item, receipts: { S: '[7' } })).toMatchObject({ kind: 'save', receipts: [] });
  });

  test.each([
    ['no version', { formatVersion: undefined }],
    ['version 0', { formatVersion: { N: '0' } }],
    ['a revision that is text', { revision: { S: '42' } }],
    ['no player', { player: undefined }],
    ['half a player', { player: { S: frozen.item.player.S.slice(0, 500) } }],
    ['a player that is null', { player: { S: 'null' } }],
  ])('is damaged with %s', (_, change) => {
    expect(readItem({ ...frozen.item, ...change }).kind).toBe('damaged');
  });

  const klondike = (data) => data.games.klondike;
  const catAndMouse = (data) => data.games['cat-and-mouse'];
  test.each([
    ['an illegal move', klondike, () => ({ steps: 'M0 ' })],
    ['a move that is no move', klondike, () => ({ steps: 'A9 ' })],
    ['half a move', catAndMouse, () => ({ steps: 's ' })],
    ['moves cut short', klondike, ({ steps }) => ({ steps: steps.slice(0, -1) })],
    [
      'a lost card',
      klondike,
      ({ start }) => ({ steps: '', start: { ...start, stock: start.stock.slice(1) } }),
    ],
    ['a card twice', klondike, ({ start }) => ({ steps: '', start: { ...start, stock: 'A'.repeat(24) } })],
    ['a wild too many', catAndMouse, ({ start }) => ({ steps: '', start: { ...start, cleared: 'W' } })],
    ["nobody's turn", catAndMouse, ({ start }) => ({ steps: '', start: { ...start, turn: 4 } })],
  ])('loses one game alone to %s', (_, partOf, changeFor) => {
    const item = frozenWith((data) => Object.assign(partOf(data), changeFor(partOf(data))));
    const { player } = readItem(item);
    const [hurt, sound] = partOf === klondike ? ['klondike', 'cat-and-mouse'] : ['cat-and-mouse', 'klondike'];
    expect(openGame(player, hurt)).toBe('damaged');
    expect(openGame(player, sound).table).toEqual(frozen.tables[sound]);
    expect(stored(player).games).toEqual(JSON.parse(item.player.S).games);
  });

  test('opens with a setting out of range, which takes its default', () => {
    const { player } = readItem(frozenWith((data) => Object.assign(data.settings, { rate: 9000 })));
    expect(player.settings).toMatchObject({ detail: 'brief', rate: DEFAULT_SETTINGS.rate });
  });

  const carryOut = (state, command) =>
    converse(state.player, state.memory ?? {}, command, { now: 1, seedFor: () => 1, deadline: NO_DEADLINE });
  const words = ({ reply, player }) => speak(reply, { settings: player.settings }).ssml;

  test('carries the games and fields of a newer release through a move', () => {
    const newer = {
      friends: [7],
      games: { hearts: { x: 1 }, klondike: { clock: 3 } },
      records: { hearts: { moons: 2 } },
      settings: { expert: true },
    };
    const item = frozenWith((data) => {
      data.friends = newer.friends;
      data.games.hearts = newer.games.hearts;
      Object.assign(data.games.klondike, newer.games.klondike);
      Object.assign(data.records, newer.records);
      Object.assign(data.settings, newer.settings);
    });
    const drawn = carryOut(readItem(item), { kind: 'draw' });
    expect(drawn.mustSave).toBe(true);
    expect(stored(drawn.player)).toMatchObject(newer);
  });

  test.each([
    [{ steps: 'M0 ' }, 'is damaged'],
    [{ version: 2 }, 'needs a newer version'],
  ])('with %j says why the game does not open, and keeps it when another is dealt', (change, cause) => {
    const { player } = readItem(frozenWith((data) => Object.assign(klondike(data), change)));
    for (const kind of ['launch', 'draw'])
      expect(words(carryOut({ player }, { kind }))).toContain(`saved Klondike game ${cause}`);
    const asked = carryOut({ player }, { kind: 'launch' });
    expect(carryOut(asked, { kind: 'no' }).player.games).toEqual(player.games);
    expect(currentGame(carryOut(asked, { kind: 'other-game' }).player).table).toEqual(
      frozen.tables['cat-and-mouse'],
    );
    const dealt = stored(carryOut(asked, { kind: 'yes' }).player);
    expect(currentGame(dealt)).toMatchObject({ game: 'klondike', steps: [] });
    expect(dealt.games['klondike#aside']).toEqual(player.games.klondike);
    expect(dealt.records).toEqual(player.records);
  });

  test('is newer with a higher version, whatever else it holds', () => {
    expect(readItem({ formatVersion: { N: String(FORMAT_VERSION + 1) } }).kind).toBe('newer');
  });
});

test('migrations run in order from the version that was read', () => {
  const chain = [(data) => `${data} to 2`, (data) => `${data} to 3`];
  expect([1, 2, 3].map((version) => migrate(version, version, chain))).toEqual(['1 to 2 to 3', '2 to 3', 3]);
});

test('receipts keep 32 requests and the answers of the last three', () => {
  let receipts = [];
  for (let n = 1; n <= 100; n++) receipts = withReceipt(receipts, `r${n}`, { ssml: `a${n}` });
  expect(['r100', 'r98', 'r97', 'r69', 'r68'].map((request) => findReceipt(receipts, request))).toEqual([
    { answer: { ssml: 'a100' } },
    { answer: { ssml: 'a98' } },
    { answer: null },
    { answer: null },
    undefined,
  ]);
});

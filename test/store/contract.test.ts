import { randomUUID } from 'node:crypto';
import { afterAll, beforeAll, beforeEach, describe, expect, test } from 'vitest';
import { NEW_PLAYER } from '../../lambda/play/player.ts';
import { NO_SAVE } from '../../lambda/store/store.ts';
import { newTable, startDynalite, startMoto } from './dynamo.ts';
import { catAndMouseGame, klondikeGame, playerWith } from './players.ts';

const PLAYER = playerWith(catAndMouseGame(1, 40), klondikeGame(1, 40));
const budget = () => ({ deadline: performance.now() + 120_000, attemptMs: 30_000 });

function contract(start) {
  let database = null;
  let table = null;
  let store = null;
  let user = '';
  beforeAll(async () => {
    database = await start();
    table = await newTable(database.endpoint);
    store = table.store;
  });
  afterAll(() => database?.close());
  beforeEach(() => {
    user = `amzn1.ask.account.${randomUUID()}`;
  });

  const load = () => store.load(user, budget());
  function write(over, request, revision = over.revision + 1) {
    const save = { kind: 'save', revision, player: { ...PLAYER, taught: [request] }, receipts: [request] };
    return store.write(user, { over, request, save }, budget());
  }

  test('a player with no item is new, and reading makes none', async () => {
    expect(await load()).toEqual(NO_SAVE);
    expect(await table.itemsOf(user)).toEqual([]);
  });

  test('a write is read back, from one item that does not hold the user id', async () => {
    expect(await write(NO_SAVE, 'first')).toEqual({ outcome: 'saved' });
    expect(await load()).toMatchObject({ revision: 1, player: { ...PLAYER, taught: ['first'] } });
    const items = await table.itemsOf(user);
    expect(items).toMatchObject([{ formatVersion: { N: '1' }, revision: { N: '1' } }]);
    expect(JSON.stringify(items)).not.toContain(user.slice(-12));
  });

  test('user ids longer than any key are told apart by their last character', async () => {
    const long = 'x'.repeat(5000);
    await store.replacePlayer(`${long}a`, PLAYER);
    expect(await store.readPlayer(`${long}a`)).toEqual(PLAYER);
    expect(await store.readPlayer(`${long}b`)).toEqual(NEW_PLAYER);
  });

  test.each([0, 2])('of two writes over revision %i, the second is overtaken', async (revision) => {
    for (let made = 0; made < revision; made++) await store.replacePlayer(user, PLAYER);
    const over = await load();
    await write(over, 'kitchen');
    expect(await write(over, 'bedroom')).toEqual({ outcome: 'overtaken', now: await load() });
    expect((await load()).player.taught).toEqual(['kitchen']);
  });

  test('a write made again finds its own receipt', async () => {
    await write(NO_SAVE, 'once');
    expect(await write(NO_SAVE, 'once')).toMatchObject({ outcome: 'found', now: { revision: 1 } });
  });

  test('a write that keeps the revision neither blocks a move nor undoes one', async () => {
    expect(await write(NO_SAVE, 'tip', 0)).toEqual({ outcome: 'saved' });
    expect(await write(NO_SAVE, 'move')).toEqual({ outcome: 'saved' });
    expect(await write(NO_SAVE, 'late tip', 0)).toMatchObject({ outcome: 'overtaken' });
    expect((await load()).player.taught).toEqual(['move']);
  });

  test('a move does not bring back a save that was erased after it was read', async () => {
    await store.replacePlayer(user, PLAYER);
    const over = await load();
    await store.erase(user, budget());
    expect(await write(over, 'late')).toMatchObject({ outcome: 'overtaken' });
    expect(await table.itemsOf(user)).toEqual([]);
  });

  test.each([
    ['damaged', { formatVersion: { N: '1' }, revision: { N: '7' }, player: { S: '{' } }],
    ['damaged', { revision: { S: 'seven' } }],
    ['damaged', { other: { BOOL: true } }],
    ['newer', { formatVersion: { N: '99' }, revision: { N: '7' }, cards: { L: [{ S: 'new' }] } }],
  ])('a %s item is copied aside before it is written over', async (kind, item) => {
    await table.put(user, item);
    const over = await load();
    expect(over.kind).toBe(kind);
    await expect(store.readPlayer(user)).rejects.toThrow(kind);

    expect(await write(over, 'afresh')).toEqual({ outcome: 'saved' });
    expect(await write(over, 'rival')).toMatchObject({ outcome: 'overtaken' });
    const aside = (await table.itemsOf(user)).filter(({ sk }) => sk.S.startsWith('aside#'));
    expect(aside).toMatchObject([item]);
    expect((await load()).player.taught).toEqual(['afresh']);
  });

  test("erasing takes every page of one player's items, and nobody else's", async () => {
    await store.replacePlayer('neighbour', PLAYER);
    await store.replacePlayer(user, PLAYER);
    const bulk = { S: 'x'.repeat(390_000) };
    for (let n = 0; n < 4; n++) await table.put(user, { sk: { S: `aside#${n}` }, bulk });
    expect(await store.erase(user, budget())).toBe(true);
    expect(await table.itemsOf(user)).toEqual([]);
    expect(await store.readPlayer('neighbour')).toEqual(PLAYER);
  });
}

describe('the store on dynalite', () => contract(startDynalite));

const moto = await startMoto();
if (moto) {
  // A run that filters out every test here skips the hooks.
  process.once('exit', moto.close);
  describe('the store on moto', () => contract(() => moto));
} else {
  const missing = 'moto was not found: put moto_server on PATH, or name it in MOTO_SERVER';
  test('the store on moto', ({ skip }) => {
    if (process.env.CI === 'true') throw new Error(missing);
    process.stderr.write(`Skipped: ${missing}\n`);
    skip(missing);
  });
}

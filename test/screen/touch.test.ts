import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { DEFAULT_SETTINGS } from '../../lambda/play/settings.ts';
import { PALETTE } from '../../lambda/screen/art/palette.ts';
import { SETTINGS } from '../../lambda/screen/options.ts';
import { renderScene } from '../../lambda/screen/render.ts';
import { readTouch } from '../../lambda/screen/touch.ts';
import { openTable } from '../support/table.ts';
import { CAT_AND_MOUSE, KLONDIKE } from './positions.ts';
import { gallery } from './scenes.ts';

const pile = (name, more) => ({ kind: 'pile', pile: name, ...more });
const card = (rank, more) => ({ kind: 'card', rank, ...more });

describe('reading a touch', () => {
  test.each([
    [['tap', 'stock'], { kind: 'tap', spot: { pile: pile('stock') } }],
    [['tap', 'hand:W'], { kind: 'tap', spot: { pile: pile('hand'), card: card('wild') } }],
    [
      ['tap', 'foundationH:AH'],
      { kind: 'tap', spot: { pile: pile('foundation', { suit: 'H' }), card: card(1, { suit: 'H' }) } },
    ],
    [
      ['drag', 'column7:TS', 'column1'],
      {
        kind: 'move',
        phrases: [
          {
            card: card(10, { suit: 'S' }),
            from: pile('column', { number: 7 }),
            to: pile('column', { number: 1 }),
          },
        ],
      },
    ],
    [
      ['ask', '3:discard4'],
      { kind: 'ask', query: { about: 'opponent', seat: 3, pile: pile('discard', { number: 4 }) } },
    ],
    [['press', 'draw-3'], { kind: 'open-game', choice: { game: 'klondike', draw: 3 } }],
  ])('%j', (args, command) => {
    expect(readTouch([12, ...args])).toEqual({ stamp: 12, command });
    expect(readTouch(['12', ...args])).toEqual({ stamp: 12, command });
  });

  test.each(
    [
      undefined,
      'tap',
      [],
      [{ itemId: 'salmon' }],
      [1],
      [1, 'tap'],
      ...[-1, 1.5, '', '1e3', null, Number.NaN].map((stamp) => [stamp, 'tap', 'stock']),
      ...[
        'column0',
        'column8',
        'build5',
        'foundationX',
        'hand:13',
        'hand:0',
        'hand:9X',
        'column1:9',
        'stock:9H',
        'waste:9H:1',
        'stock\n',
        7,
      ].map((place) => [1, 'tap', place]),
      [1, 'tap', 'stock', 'build9'],
      [1, 'tap', 'stock', '', ''],
      [1, 'deal', 'chess', ''],
      [1, 'deal', 'klondike', 'players=3'],
      [1, 'set', 'settings', 'rate=5'],
      [1, 'drag', 'stock'],
      [1, 'drag', 'stock', 'column1:9H'],
      [1, 'ask', '0'],
      [1, 'ask', '5:stock'],
      [1, 'press', 'constructor'],
      [1, 'swipe', 'stock'],
    ].map((args) => [args]),
  )('%j is no touch of ours', (args) => {
    expect(readTouch(args)).toBeNull();
  });

  test('no other JSON is taken for a touch', () => {
    const args = fc.tuple(fc.nat(), fc.constantFrom('tap', 'press', 'drag'), fc.object(), fc.jsonValue());
    fc.assert(
      fc.property(fc.oneof(fc.jsonValue(), args), (value) => readTouch(value) === null),
      { seed: 1 },
    );
  });
});

/** Touches what the latest reply drew, by its label, and keeps a sheet's choices as the document does. */
async function openScreen(position) {
  const table = await openTable({ position, screen: true });
  const drawn = () => table.last.response.response.directives[0].datasources.table;
  let keys = null;
  const targets = () =>
    keys?.map((key) => ({ ...key, label: key.names[key.first ?? 0], key })) ?? drawn().board.targets;
  const labels = () => targets().map(({ label }) => label);
  return {
    table,
    drawn,
    labels,
    async tap(...names) {
      for (const name of names) {
        expect(labels()).toContain(name);
        const { tap, opens, words, key } = targets()[labels().indexOf(name)];
        const detail = keys?.map((each) => each.words?.[each.first]).join(' ') ?? drawn().held;
        if (words) key.first = (key.first + 1) % words.length;
        if (opens) keys = structuredClone(drawn().sheets.find((sheet) => sheet.name === opens)?.keys);
        if (tap) await table.touch([drawn().stamp, ...tap, detail]);
      }
      return table.last;
    },
  };
}

describe('touching, through the skill', () => {
  test('a second tap where Hint was plays the hint', async () => {
    const { table, tap, drawn } = await openScreen(KLONDIKE);
    const where = (label) => drawn().board.targets.find((target) => target.label === label).x;
    const hint = where('Hint');
    expect((await tap('Hint')).position).toEqual(table.opening.position);
    expect(where('Yes')).toBe(hint);
    expect((await tap('Yes')).position).not.toEqual(table.opening.position);
    expect((await tap('Undo')).position).toEqual(table.opening.position);
  });

  test('a hint can still be played after something else is asked', async () => {
    const { table, tap } = await openScreen(CAT_AND_MOUSE);
    await tap('Hint', "Mouse's stock, 11, 10 left");
    expect((await tap('Yes')).position.builds).not.toEqual(table.opening.position.builds);
  });

  test('the menu asks before it throws a game away', async () => {
    const { table, tap } = await openScreen(KLONDIKE);
    const { position } = await tap('Column 4, ace of spades');
    expect((await tap('Menu', 'New game', 'Deal Klondike', 'No')).position).toEqual(position);
    expect((await tap('Menu', 'Replay this deal', 'Yes')).position).toEqual(table.opening.position);
    await tap('Column 4, ace of spades');
    expect((await tap('Menu', 'New game', 'Draw: One', 'Deal Klondike', 'Yes')).position.draw).toBe(3);
    expect(
      (await tap('Menu', 'Other games', 'Play Cat and Mouse', 'Deal Cat and Mouse')).position.players,
    ).toHaveLength(2);
    expect((await tap('Menu', 'Other games', 'Play Klondike')).position.draw).toBe(3);
  });

  test('every option of a game, every setting and the records are in reach', async () => {
    const { table, tap } = await openScreen();
    const lengths = ['To 500', 'To 750', 'To 1000'].map((length) => `Game: ${length}`);
    await tap('Play Cat and Mouse', 'Players: 2', ...lengths, 'Opponents: Normal', 'Deck: Standard');
    expect((await tap('Deal Cat and Mouse')).speech).toMatch(/Tap a card/);
    await tap('Menu', 'Settings', 'Winnable deals: On', 'Speed: 100%', 'Done');
    expect(table.last.speech).toBe('Speed one hundred twenty percent. Any Klondike deal, winnable or not.');
    expect(await table.player()).toMatchObject({
      settings: { level: 'hard', winnableDeals: false, rate: 120 },
      games: { 'cat-and-mouse': { options: { players: 3, length: 'quick', reshuffle: false } } },
    });
    expect((await tap('Menu', 'Records')).speech).toMatch(/no games played/);
    expect(SETTINGS.map(({ choices }) => Object.keys(choices[0][1])[0]).sort()).toEqual(
      Object.keys(DEFAULT_SETTINGS).sort(),
    );
  });

  test('a player who only touches is never told what to say', async () => {
    const { tap, labels } = await openScreen();
    const heard = [await tap('Play Klondike', 'Deal Klondike')];
    for (let turn = 0; turn < 10; turn++) heard.push(await tap(labels()[0]));
    for (let miss = 0; miss < 3; miss++) heard.push(await tap('Spades foundation, empty'));
    expect(heard.map(({ speech }) => speech).join(' ')).not.toMatch(/\bsay/i);
  });

  test('pick and place takes a whole lane and any foundation, and a second tap puts the card back', async () => {
    const { table, tap, labels, drawn } = await openScreen(KLONDIKE);
    await tap('Menu', 'Settings', 'Pick and place: Off', 'Done', 'Column 4, ace of spades');
    const lane = drawn().zones.find(({ pile }) => pile === 'column3');
    const top = drawn().board.targets.find(({ label }) => label === 'Column 3, ten of spades');
    expect(top.y + top.height).toBeCloseTo(lane.y + lane.height, -1);
    expect((await tap('Column 4, ace of spades, picked up')).position).toEqual(table.opening.position);
    await tap(
      'Column 4, ace of spades',
      'Hearts foundation, empty',
      'Column 1, nine of hearts',
      'Column 3, 2 cards face down',
    );
    expect(labels()).toEqual(
      expect.arrayContaining(['Spades foundation, ace of spades', 'Column 3, nine of hearts, last move']),
    );
  });

  test.each([
    ['Hand, 3', 3],
    ['Hand, 6', 6],
    ['Hand, wild', 'W'],
  ])('%s is discarded in two plain taps', async (label, discarded) => {
    const { tap, drawn } = await openScreen(CAT_AND_MOUSE);
    expect((await tap(label)).ssml).not.toContain('<audio');
    expect(drawn().board.pieces.filter(({ shakes }) => shakes)).toEqual([]);
    expect((await tap('Discard 4, empty')).position.players[0].discards[3]).toEqual([discarded]);
  });

  test('a second tap plays a hand card, asks where a wild goes, or puts back one that does not fit', async () => {
    const { tap, labels } = await openScreen(CAT_AND_MOUSE);
    expect((await tap('Hand, 6', 'Hand, 6, picked up')).speech).toBe('Put back.');
    expect((await tap('Hand, 3', 'Put back')).speech).toBe('Put back.');
    expect((await tap('Hand, 3', 'Hand, 3, picked up')).position.builds[0]).toEqual([1, 2, 3]);
    await tap('Hand, wild', 'Hand, wild, picked up');
    expect((await tap('Build 4, needs 5')).position.builds[3]).toEqual([1, 2, 3, 'W', 'W']);
    expect(labels()).toContain('Rules');
  });

  test('a held card outlasts its session', async () => {
    const { table, tap, drawn } = await openScreen(CAT_AND_MOUSE);
    await tap('Hand, 6');
    const { stamp, held } = drawn();
    await table.leave();
    // Without the held card, this tap would play the five.
    const { position } = await table.touch([stamp, 'tap', 'discard1', held]);
    expect(position.players[0].discards[0]).toEqual([11, 5, 6]);
  });

  test('the taps of the first release do what they did', async () => {
    const { table, drawn } = await openScreen(CAT_AND_MOUSE);
    const touch = (...args) => table.touch([drawn().stamp, ...args]);
    expect((await touch('tap', 'hand:3')).position.builds[0]).toEqual([1, 2, 3]);
    await touch('tap', 'hand:6');
    expect((await touch('tap', 'discard4')).position.players[0].discards[3]).toEqual([6]);
    expect((await touch('press', 'draw-3')).position.draw).toBe(3);
    expect((await touch('tap', 'stock')).position.waste).toHaveLength(3);
  });

  test('quick draws all count, unless another device has moved', async () => {
    const user = 'quick';
    const [table, other] = [
      await openTable({ position: KLONDIKE, screen: true, user }),
      await openTable({ user }),
    ];
    const { stamp } = table.last.response.response.directives[0].datasources.table;
    for (let tap = 0; tap < 3; tap++) await table.touch([stamp, 'press', 'draw']);
    await other.say('draw');
    expect((await table.touch([stamp, 'press', 'draw'])).position.stock).toHaveLength(26);
  });

  test.each([
    [KLONDIKE, 'column4:AS'],
    [CAT_AND_MOUSE, 'hand:3'],
  ])('a card let go over no pile is told why', async (position, place) => {
    const { table, drawn } = await openScreen(position);
    expect((await table.touch([drawn().stamp, 'drag', place, ''])).speech).toBe(
      'No pile there takes a card.',
    );
    expect(table.last.position).toEqual(table.opening.position);
  });

  test.each([KLONDIKE, CAT_AND_MOUSE])('a $game hint rings its card and its place', async (position) => {
    const { tap, drawn, labels } = await openScreen(position);
    await tap('Hint');
    expect(labels().filter((label) => label.endsWith(', hint'))).toHaveLength(1);
    expect(drawn().board.pieces.filter(({ edge }) => edge === PALETTE.hint)).toHaveLength(2);
  });

  test('cards fly in the order of play, only in the reply that moved them, and not after a drag', async () => {
    const { table, tap, drawn } = await openScreen(CAT_AND_MOUSE);
    const waits = () => drawn().motion.pieces.flatMap(({ enters }) => enters?.wait ?? []);
    await tap('Hand, 9', 'Discard 2, empty');
    expect(waits().length).toBeGreaterThan(2);
    expect(waits()).toEqual([...new Set(waits())].sort((a, b) => a - b));
    await table.say('what just happened');
    expect(waits()).toEqual([]);
    await tap('Undo');
    expect(waits()).toEqual([0]);
    await table.touch([drawn().stamp, 'drag', 'hand:3', 'build1']);
    expect(waits()).toEqual([]);
  });

  test('the buttons answer the question that was asked', async () => {
    const { table, tap, labels } = await openScreen(CAT_AND_MOUSE);
    await table.say('discard');
    expect(labels().slice(-4)).toEqual(['Hint', 'Cancel', 'Undo', 'Menu']);
    expect((await tap('Cancel')).speech).toBe('Okay.');
    const wayOut = { ...gallery()['draw one'], asking: 'way-out' };
    const { board } = renderScene(wayOut, { stamp: 1, caption: '' }).datasources.table;
    expect(board.targets.slice(-4).map(({ label }) => label)).toEqual(['New game', 'Replay', 'Undo', 'Menu']);
  });

  test.each([KLONDIKE, CAT_AND_MOUSE])('every tap on a $game table is understood', async (position) => {
    const { board, sheets } = (await openScreen(position)).drawn();
    const taps = [...board.targets, ...sheets.flatMap(({ keys }) => keys)].filter(({ tap }) => tap);
    expect(taps.length).toBeGreaterThan(20);
    for (const { tap } of taps) {
      const { table, drawn } = await openScreen(position);
      const reply = await table.touch([drawn().stamp, ...tap, '']);
      expect(reply.speech, tap.join()).not.toMatch(/^$|sorry|didn.t (catch|understand)/i);
      expect(reply.response.response.directives, tap.join()).toHaveLength(1);
    }
  });
});

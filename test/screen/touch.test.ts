import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { readTouch } from '../../lambda/screen/touch.ts';
import { openTable } from '../support/table.ts';
import { CAT_AND_MOUSE, KLONDIKE } from './positions.ts';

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
        'hand:9H',
        'column1:9',
        'stock:9H',
        'waste:9H:1',
        'stock\n',
        7,
      ].map((place) => [1, 'tap', place]),
      [1, 'tap', 'stock', 'build1'],
      [1, 'drag', 'stock'],
      [1, 'drag', 'stock', 'column1:9H'],
      [1, 'ask', '0'],
      [1, 'ask', '4:stock'],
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

/** Touches what the latest reply drew, by its label. */
async function openScreen(position) {
  const table = await openTable({ position, screen: true });
  const drawn = () => table.last.response.response.directives[0].datasources.table;
  const targets = () => [...drawn().board.targets, ...drawn().menu.targets];
  return {
    table,
    drawn,
    labels: () => targets().map(({ label }) => label),
    async tap(...labels) {
      for (const label of labels) {
        const target = targets().find((one) => one.label === label);
        expect(
          target,
          `${label} among ${targets()
            .map((one) => one.label)
            .join('; ')}`,
        ).toBeDefined();
        await table.touch([drawn().stamp, ...target.tap]);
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
    expect((await tap('Do it: play the hint')).position.builds).not.toEqual(table.opening.position.builds);
  });

  test('the menu asks before it throws a game away', async () => {
    const { table, tap } = await openScreen(KLONDIKE);
    const { position } = await tap('Column 4, ace of spades');
    expect((await tap('New game', 'No')).position).toEqual(position);
    expect((await tap('Replay this deal', 'Yes')).position).toEqual(table.opening.position);
    await tap('Column 4, ace of spades');
    expect((await tap('Switch to draw three', 'Yes')).position.draw).toBe(3);
    expect((await tap('Play Cat and Mouse')).position.players).toHaveLength(2);
    expect((await tap('Play Klondike')).position.draw).toBe(3);
  });

  test('with pick and place, a second tap on the card puts it back', async () => {
    const { table, tap, labels } = await openScreen(KLONDIKE);
    await tap('Pick and place: off', 'Column 4, ace of spades', 'Column 4, ace of spades, picked up');
    expect(table.last.position).toEqual(table.opening.position);
    await tap('Column 4, ace of spades', 'Spades foundation, empty', 'Pick and place: on');
    expect(labels()).toEqual(
      expect.arrayContaining(['Spades foundation, ace of spades, last move', 'Pick and place: off']),
    );
  });

  test('a tapped wild asks which build, and takes a tap for the answer', async () => {
    const { tap } = await openScreen(CAT_AND_MOUSE);
    expect((await tap('Hand, wild', 'Build 4, needs 5')).position.builds[3]).toEqual([1, 2, 3, 'W', 'W']);
  });

  test('a hand card that fits no build shakes and stays held', async () => {
    const { tap, drawn } = await openScreen(CAT_AND_MOUSE);
    await tap('Hand, 6');
    expect(drawn().board.pieces.filter(({ shakes }) => shakes)).toMatchObject([{ rank: '6' }]);
    expect((await tap('Discard 4, empty')).position.players[0].discards[3]).toEqual([6]);
  });

  test.each([KLONDIKE, CAT_AND_MOUSE])('every tap on a $game table is understood', async (position) => {
    const { labels, drawn } = await openScreen(position);
    const { board, menu } = drawn();
    const taps = [...board.targets, ...menu.targets].filter(({ tap }) => tap);
    expect(taps.length).toBeGreaterThan(labels().length / 2);
    for (const { label } of taps) {
      const reply = await (await openScreen(position)).tap(label);
      expect(reply.speech, label).not.toMatch(/^$|sorry|didn.t (catch|understand)/i);
      expect(reply.response.response.directives, label).toHaveLength(1);
    }
  });
});

import fc from 'fast-check';
import { expect, test } from 'vitest';
import { cardOf, PACK, SUITS } from '../../lambda/engine/cards.ts';
import { apply } from '../../lambda/games/klondike/rules/apply.ts';
import { formatMove, legalMoves, parseMove } from '../../lambda/games/klondike/rules/moves.ts';
import { deal, TARGETS, viewOf } from '../../lambda/games/klondike/rules/table.ts';
import { SEEDED, seeds, walk } from './walk.ts';

const draws = fc.constantFrom(1, 3);
const rank = (card) => 'A23456789TJQK'.indexOf(card[0]) + 1;
const red = (card) => 'HD'.includes(card[1]);

function cardsOf({ columns, stock, waste, foundations }) {
  const up = SUITS.flatMap((suit) =>
    Array.from({ length: foundations[suit] }, (_, index) => cardOf(index + 1, suit)),
  );
  return [...columns.flatMap(({ down, up }) => [...down, ...up]), ...stock, ...waste, ...up];
}

/** The rules said a second way, from the piles outward. */
function allowed({ columns, stock, waste, foundations }) {
  const tops = [...waste.slice(-1), ...columns.flatMap(({ up }) => up.slice(-1))];
  const raised = SUITS.filter((suit) => foundations[suit]).map((suit) => cardOf(foundations[suit], suit));
  const free = [...waste.slice(-1), ...columns.flatMap(({ up }) => up), ...raised];
  return [
    ...tops.filter((card) => rank(card) === foundations[card[1]] + 1).map((card) => `${card} foundation`),
    ...columns.flatMap(({ up }, index) => {
      const top = up.at(-1);
      const fits = (card) =>
        top ? rank(top) === rank(card) + 1 && red(top) !== red(card) : rank(card) === 13;
      return free.filter(fits).map((card) => `${card} column${index + 1}`);
    }),
    ...(stock.length + waste.length > 0 ? ['draw'] : []),
  ];
}

test('a deal has columns of one to seven, each with its last card up, and a stock of 24', () => {
  const table = deal(1, 3);
  expect(table.columns.map(({ down, up }) => [down.length, up.length])).toEqual(
    [0, 1, 2, 3, 4, 5, 6].map((down) => [down, 1]),
  );
  expect(table.stock).toHaveLength(24);
});

test('there are always 52 cards, in legal runs, and the score is never below zero', () => {
  fc.assert(
    fc.property(seeds, draws, (seed, draw) => {
      for (const { table } of walk('klondike', deal(seed, draw), seed, 150)) {
        expect(cardsOf(table).sort().join()).toBe(PACK.toSorted().join());
        expect(table.score).toBeGreaterThanOrEqual(0);
        const sound = ({ down, up }) =>
          (up.length > 0 || down.length === 0) &&
          up
            .slice(1)
            .every((card, index) => rank(up[index]) === rank(card) + 1 && red(up[index]) !== red(card));
        expect(table.columns.every(sound)).toBe(true);
      }
    }),
    SEEDED,
  );
});

test('exactly the legal moves apply, and a view has the same ones', () => {
  const everyMove = [
    { kind: 'draw' },
    ...PACK.flatMap((card) => TARGETS.map((to) => ({ kind: 'move', card, to }))),
  ];
  fc.assert(
    fc.property(seeds, draws, (seed, draw) => {
      for (const { table } of walk('klondike', deal(seed, draw), seed, 80)) {
        const applied = everyMove.filter((move) => !('refused' in apply(table, move))).map(formatMove);
        expect(applied.sort()).toEqual(allowed(table).sort());
        expect(legalMoves(viewOf(table)).map(formatMove).sort()).toEqual(applied);
      }
    }),
    { ...SEEDED, numRuns: 10 },
  );
  for (const move of everyMove) expect(parseMove(formatMove(move))).toEqual(move);
  expect(['9H column8', '1H foundation', 'drawn'].map(parseMove)).toEqual([null, null, null]);
});

test.each([
  [1, 24],
  [3, 26],
] as const)(
  'Vegas scoring in draw %i allows %i draws, the recycles included, and they cost nothing',
  (draw, most) => {
    let table = deal(4, draw, 'vegas');
    for (let made = 0; made < most; made++) table = apply(table, { kind: 'draw' }).table;
    expect(table).toMatchObject({ score: -52, stock: [], recyclesLeft: 0 });
    expect(apply(table, { kind: 'draw' })).toEqual({ refused: { cause: 'no-more-passes' } });
    expect(legalMoves(viewOf(table)).map(formatMove)).not.toContain('draw');
  },
);

test('a Vegas score is five for each card on the foundations, less 52', () => {
  fc.assert(
    fc.property(seeds, draws, (seed, draw) => {
      for (const { table } of walk('klondike', deal(seed, draw, 'vegas'), seed, 80))
        expect(table.score).toBe(SUITS.reduce((score, suit) => score + 5 * table.foundations[suit], -52));
    }),
    SEEDED,
  );
});

test('the stock is unseen until the waste has been turned back', () => {
  let table = deal(4, 3);
  const { stock } = table;
  expect(viewOf(table).stock).toEqual(Array(24).fill(null));
  for (let draw = 0; draw < 9; draw++) table = apply(table, { kind: 'draw' }).table;
  expect(viewOf(table).stock).toEqual(stock);
  expect(viewOf(table).columns[6].down).toEqual(Array(6).fill(null));
});

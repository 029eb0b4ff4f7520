import fc from 'fast-check';
import { expect, test } from 'vitest';
import { apply } from '../../lambda/games/cat-and-mouse/rules/apply.ts';
import { FACES, PACK, sorted } from '../../lambda/games/cat-and-mouse/rules/cards.ts';
import { formatMove, legalMoves, parseMove } from '../../lambda/games/cat-and-mouse/rules/moves.ts';
import { gameWinners, roundPoints } from '../../lambda/games/cat-and-mouse/rules/scoring.ts';
import { deal, viewOf } from '../../lambda/games/cat-and-mouse/rules/table.ts';
import { SEEDED, seeds, walk } from './walk.ts';

const setups = fc.record({
  scores: fc.constantFrom([0, 0], [0, 0, 0], [0, 0, 0, 0]),
  target: fc.constant(500),
  reshuffle: fc.boolean(),
  quick: fc.boolean(),
});
const plays = ({ kind }) => kind === 'play';

function cardsOf({ builds, cleared, deck, players }) {
  const held = players.flatMap(({ stock, hand, discards }) => [...stock, ...hand, ...discards.flat()]);
  return sorted([...builds.flat(), ...cleared, ...deck, ...held]);
}

test.each([
  [2, false, 30],
  [3, false, 20],
  [4, false, 20],
  [4, true, 10],
])('%i players (quick: %s) get stocks of %i from 162 cards', (players, quick, size) => {
  const table = deal(1, { scores: Array(players).fill(0), target: null, reshuffle: true, quick });
  expect(table.players.map(({ stock, hand }) => [stock.length, hand.length])).toEqual(
    Array(players).fill([size, 5]),
  );
  expect(cardsOf(table)).toHaveLength(162);
  expect(cardsOf(table).filter((card) => card === 'W')).toHaveLength(18);
});

test.each([
  [
    [7, 15],
    [40, 0],
  ],
  [
    [0, 8],
    [65, 0],
  ],
  [
    [0, 3, 10],
    [90, 0, 0],
  ],
  [
    [4, 9, 4],
    [25, 0, 25],
  ],
  [
    [6, 6],
    [0, 0],
  ],
])('stocks of %j score %j', (stocks, points) => {
  expect(roundPoints(stocks)).toEqual(points);
});

test.each([
  [[495, 300], null],
  [[500, 300], [0]],
  [[510, 520], [1]],
  [[520, 520, 10], null],
])('with scores of %j a match to 500 is won by %j', (scores, winners) => {
  const table = deal(1, { scores, target: 500, reshuffle: true, quick: false });
  expect(gameWinners({ ...table, over: true })).toEqual(winners);
});

test.each([
  ['eager', plays],
  ['aimless', undefined],
])('every round between %s players ends, with no card made or lost', (_, prefer) => {
  fc.assert(
    fc.property(seeds, setups, (seed, setup) => {
      let last = null;
      for (const { table } of walk('cat-and-mouse', deal(seed, setup), seed, 5000, prefer)) {
        expect(cardsOf(table).join()).toBe(PACK.join());
        expect(
          table.builds.every(
            (build) => build.length < 12 && build.every((card, index) => card === 'W' || card === index + 1),
          ),
        ).toBe(true);
        last = table;
      }
      expect(last.over).toBe(true);
      expect(legalMoves(last)).toEqual([]);
    }),
    { ...SEEDED, numRuns: 12 },
  );
});

test('exactly the legal moves apply', () => {
  const piles = [1, 2, 3, 4];
  const hand = FACES.map((card) => `hand:${card}`);
  const texts = piles.flatMap((to) => [
    ...['stock', ...hand, ...piles.map((from) => `discard${from}`)].map((from) => `${from} build${to}`),
    ...hand.map((from) => `${from} discard${to}`),
  ]);
  expect(texts.map((text) => formatMove(parseMove(text)))).toEqual(texts);
  expect(['stock discard1', 'hand:13 build1', 'hand:1 build5'].map(parseMove)).toEqual([null, null, null]);

  const allowed = ({ players, turn, builds }, text) => {
    const [from, to] = text.split(' ');
    const { stock, hand, discards } = players[turn];
    const card =
      from === 'stock'
        ? stock.at(-1)
        : from.startsWith('hand')
          ? hand.find((each) => `hand:${each}` === from)
          : discards[from.at(-1) - 1].at(-1);
    return (
      card !== undefined &&
      (to.startsWith('discard') || card === 'W' || card === builds[to.at(-1) - 1].length + 1)
    );
  };
  fc.assert(
    fc.property(seeds, setups, (seed, setup) => {
      for (const { before } of walk('cat-and-mouse', deal(seed, setup), seed, 80, plays)) {
        const applied = texts.filter((text) => !('refused' in apply(before, parseMove(text)))).sort();
        expect(applied).toEqual(texts.filter((text) => allowed(before, text)).sort());
        expect(legalMoves(viewOf(before, before.turn)).map(formatMove).sort()).toEqual(applied);
      }
    }),
    { ...SEEDED, numRuns: 10 },
  );
});

test.each([
  [true, 5, 0],
  [false, 2, 12],
])(
  'with reshuffle %s, a short deck fills the hand to %i and leaves %i cleared',
  (reshuffle, hand, cleared) => {
    const dealt = deal(1, { scores: [0, 0], target: null, reshuffle, quick: false });
    const players = dealt.players.with(0, { ...dealt.players[0], hand: [3] });
    const start = { ...dealt, players, deck: [7, 8], cleared: FACES.slice(0, 12) };
    const { table } = apply(start, parseMove('hand:3 discard1'));
    expect(table.players[0].hand.slice(0, 2)).toEqual([7, 8]);
    expect([table.players[0].hand.length, table.cleared.length]).toEqual([hand, cleared]);
  },
);

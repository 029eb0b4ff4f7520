import { describe, expect, test } from 'vitest';
import { COPIES, FACES, PACK, WILDS } from '../../../lambda/games/cat-and-mouse/rules/cards.ts';
import { formatMove } from '../../../lambda/games/cat-and-mouse/rules/moves.ts';
import { viewOf } from '../../../lambda/games/cat-and-mouse/rules/table.ts';
import { bestDiscardPile } from '../../../lambda/games/cat-and-mouse/strategy/discard.ts';
import { Unseen } from '../../../lambda/games/cat-and-mouse/strategy/hard/outlook.ts';
import { movesOf } from '../../../lambda/games/cat-and-mouse/strategy/plan.ts';
import { HAND, STOCK } from '../../../lambda/games/cat-and-mouse/strategy/position.ts';
import { rankOf } from '../../../lambda/games/cat-and-mouse/strategy/ranks.ts';
import { tableOf } from './tables.ts';

test.each([
  ['its twin', 7, [[], [8], [7], [9]], 2],
  ['the card one higher', 7, [[], [9], [3], [8]], 3],
  ['the first empty pile', 7, [[9], [], [6], []], 1],
  ['the nearest card above it', 7, [[12], [6], [9], [2]], 2],
  ['the lowest card when none is higher', 11, [[10], [6], [2], [4]], 2],
  ['any number sooner than a wild', 7, [['W'], ['W'], [6], ['W']], 2],
  ['an empty pile, if a wild', 'W', [[4], [5], [], [6]], 2],
])('a discard with no pile named goes on %s', (_, card, discards, pile) => {
  const table = tableOf({ needs: [1, 1, 1, 1], seats: [{ stock: 5, hand: [card], discards }, { stock: 5 }] });
  expect(bestDiscardPile(viewOf(table, 0), card)).toBe(pile);
});

describe('the order of plays', () => {
  const step = (source, card, build) => ({ source, rank: rankOf(card), build });
  const told = (steps) => movesOf({ steps, parting: null }).map(formatMove);

  test('brings each build together and keeps the stock card last', () => {
    const steps = [step(HAND, 1, 0), step(HAND, 5, 1), step(HAND, 2, 0), step(HAND, 6, 1), step(STOCK, 3, 0)];
    expect(told(steps)).toEqual([
      'hand:5 build2',
      'hand:6 build2',
      'hand:1 build1',
      'hand:2 build1',
      'stock build1',
    ]);
  });

  test('keeps the order in which a discard pile is dug', () => {
    const steps = [step(2, 1, 0), step(2, 5, 1), step(2, 2, 0), step(STOCK, 3, 0)];
    expect(told(steps)).toEqual(['discard3 build1', 'discard3 build2', 'discard3 build1', 'stock build1']);
  });
});

test('the chance of filling gaps agrees with a count of every hand', () => {
  const pool = [1, 1, 2, 3, 3, 3, 4, 5, 5, 9, 'W', 'W'];
  const seen = FACES.flatMap((card) =>
    Array((card === 'W' ? WILDS : COPIES) - pool.filter((other) => other === card).length).fill(card),
  );
  expect(seen.length + pool.length).toBe(PACK.length);
  const unseen = new Unseen({ cleared: seen, builds: [], players: [] });
  const handsOf = (cards, size) =>
    size === 0
      ? [[]]
      : cards.flatMap((card, at) => handsOf(cards.slice(at + 1), size - 1).map((rest) => [card, ...rest]));

  for (const gaps of [[], [1], [7], [2, 3], [1, 2, 3, 4], [3, 4, 5, 6, 7]]) {
    for (const wilds of [0, 1, 2]) {
      for (const size of [0, 1, 3, 5]) {
        const hands = handsOf(pool, size);
        const working = hands.filter(
          (hand) =>
            gaps.filter((gap) => !hand.includes(gap)).length <=
            wilds + hand.filter((card) => card === 'W').length,
        );
        const bits = gaps.reduce((all, gap) => all | (1 << rankOf(gap)), 0);
        expect(unseen.chanceToFill(bits, wilds, size)).toBeCloseTo(working.length / hands.length, 10);
      }
    }
  }
});

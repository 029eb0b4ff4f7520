import { describe, expect, test } from 'vitest';
import { NO_DEADLINE } from '../../../lambda/engine/deadline.ts';
import { DRAW } from '../../../lambda/games/klondike/rules/moves.ts';
import { deal, isWon } from '../../../lambda/games/klondike/rules/table.ts';
import {
  dealInSeries,
  lastWinnable,
  solve,
  verdictOn,
  winnableDeal,
} from '../../../lambda/games/klondike/strategy/solver.ts';
import { keyOf, play, tableOf } from './tables.ts';

const SEEDS = [...Array(4).keys()];
const LIMITS = { work: 200_000, deadline: NO_DEADLINE };

describe.each([1, 3] as const)('winnable deals, drawing %i', (draw) => {
  test.each([NO_DEADLINE, 0])('can be won, with the deadline at %d', (deadline) => {
    for (const seed of SEEDS) {
      const table = winnableDeal(seed, draw, deadline);
      const solution = solve(table, LIMITS);
      expect(solution.verdict === 'winnable' && isWon(play(table, solution.moves))).toBe(true);
    }
  });

  test('can be won within the passes of Vegas scoring', () => {
    const table = winnableDeal(1, draw, NO_DEADLINE, 'vegas');
    const solution = solve(table, LIMITS);
    expect(solution.verdict === 'winnable' && play(table, solution.moves).score).toBe(208);
  });

  test('are fixed by the seed, and differ between seeds', () => {
    const deals = () => SEEDS.map((seed) => keyOf(winnableDeal(seed, draw, NO_DEADLINE)));
    expect(deals()).toEqual(deals());
    expect(new Set(deals()).size).toBe(SEEDS.length);
  });
});

test('deals that need a search are dealt too', () => {
  const kept = [...Array(24).keys()]
    .map((seed) => winnableDeal(seed, 3, NO_DEADLINE))
    .filter((table, seed) => keyOf(table) === keyOf(dealInSeries(seed, 0, 3)));
  expect(
    kept.filter((table) => verdictOn(table, { ...LIMITS, work: 200 }) === 'unknown').length,
  ).toBeGreaterThan(1);
});

describe('the last winnable table', () => {
  test('is never a guess when the work runs out', () => {
    const hard = deal(4, 3);
    expect(lastWinnable([hard, play(hard, [DRAW])], NO_DEADLINE, 10_000)).toBeNull();
  });

  test('is the latest while the game can be won, and none when it never could', () => {
    const open = tableOf({ columns: ['KS / QS'] });
    const lost = tableOf({ bury: { S: 0, H: 0, D: 0, C: 0 }, columns: ['5C'] });
    expect(lastWinnable([open, open, open], NO_DEADLINE)).toBe(2);
    expect(lastWinnable([lost, lost], NO_DEADLINE)).toBeNull();
    expect(lastWinnable([], NO_DEADLINE)).toBeNull();
  });
});

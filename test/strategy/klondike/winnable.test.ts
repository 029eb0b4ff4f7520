import { describe, expect, test } from 'vitest';
import { NO_DEADLINE } from '../../../lambda/engine/deadline.ts';
import { DRAW, legalMoves } from '../../../lambda/games/klondike/rules/moves.ts';
import { deal, isWon, type Table } from '../../../lambda/games/klondike/rules/table.ts';
import { solve, verdictOn } from '../../../lambda/games/klondike/strategy/solve.ts';
import {
  dealInSeries,
  lastWinnable,
  winnableDeal,
} from '../../../lambda/games/klondike/strategy/winnable.ts';
import { keyOf, play, tableOf } from './tables.ts';

const SEEDS = [...Array(12).keys()];
const LIMITS = { work: 200_000, deadline: NO_DEADLINE };

describe.each([1, 3] as const)('winnable deals, drawing %i', (draw) => {
  test.each([NO_DEADLINE, 0])('can be won, with the deadline at %d', (deadline) => {
    for (const seed of SEEDS) {
      const table = winnableDeal(seed, draw, deadline);
      const solution = solve(table, LIMITS);
      expect(solution.verdict === 'winnable' && isWon(play(table, solution.moves))).toBe(true);
    }
  });

  test('are fixed by the seed, and differ between seeds', () => {
    const deals = () => SEEDS.map((seed) => keyOf(winnableDeal(seed, draw, NO_DEADLINE)));
    expect(deals()).toEqual(deals());
    expect(new Set(deals()).size).toBe(SEEDS.length);
  });
});

test('deals that need a search are dealt too', () => {
  const kept = [...Array(40).keys()]
    .map((seed) => winnableDeal(seed, 3, NO_DEADLINE))
    .filter((table, seed) => keyOf(table) === keyOf(dealInSeries(seed, 0, 3)));
  expect(
    kept.filter((table) => verdictOn(table, { ...LIMITS, work: 200 }) === 'unknown').length,
  ).toBeGreaterThan(2);
});

describe('the last winnable table', () => {
  /** A game in which the first card move on offer is always made. */
  function hastyGame(seed: number): Table[] {
    const tables = [deal(seed, 1)];
    while (tables.length < 90) {
      const table = tables.at(-1);
      const next = legalMoves(table)
        .map((move) => play(table, [move]))
        .find((each) => !tables.some((old) => keyOf(old) === keyOf(each)));
      tables.push(next ?? play(table, [DRAW]));
    }
    return tables;
  }

  test('is the one before the losing move', () => {
    let thrownAway = 0;
    for (const seed of SEEDS.slice(0, 6)) {
      const tables = hastyGame(seed);
      const index = lastWinnable(tables, NO_DEADLINE);
      if (index === null || index === tables.length - 1) continue;
      expect(verdictOn(tables[index], { deadline: NO_DEADLINE })).toBe('winnable');
      expect(verdictOn(tables[index + 1], LIMITS)).toBe('unwinnable');
      thrownAway++;
    }
    expect(thrownAway).toBeGreaterThan(1);
  });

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

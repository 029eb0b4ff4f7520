import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { PACK } from '../../../lambda/engine/cards.ts';
import { NO_DEADLINE } from '../../../lambda/engine/deadline.ts';
import { deal, isWon, type Table } from '../../../lambda/games/klondike/rules/table.ts';
import { sharedSearch } from '../../../lambda/games/klondike/strategy/search/search.ts';
import { solve, verdictOn } from '../../../lambda/games/klondike/strategy/solver.ts';
import { limited, play, scattered, tableOf, wandered } from './tables.ts';
import { canReach, comesDown } from './unpruned.ts';

const LIMITS = { work: 2000, deadline: NO_DEADLINE };
const HARD_SEED = 4;
/** Seeds and sizes of scattered tables. */
const NEEDING_A_CARD_BACK = [
  [84, 14],
  [104, 22],
  [118, 24],
  [180, 14],
];
const seeds = fc.noBias(fc.nat());

/** The verdict, having played any solution out in the engine. */
function checkedVerdict(table: Table) {
  const solution = solve(table, LIMITS);
  if (solution.verdict === 'winnable') expect(isWon(play(table, solution.moves))).toBe(true);
  return solution.verdict;
}

describe.each([1, 3] as const)('the solver, drawing %i', (draw) => {
  test('wins the deals that it calls winnable, and most are', () => {
    const verdicts = Array.from({ length: 30 }, (_, seed) => checkedVerdict(deal(seed, draw)));
    expect(verdicts.filter((verdict) => verdict === 'winnable').length).toBeGreaterThan(21);
    expect(verdicts).toContain('unwinnable');
  });

  test('wins from the middle of a game', () => {
    fc.assert(
      fc.property(seeds, fc.nat(120), (seed, moves) => void checkedVerdict(wandered(seed, draw, moves))),
      { seed: 1, numRuns: 15 },
    );
  });

  test.each(['any', 'limited'])(
    'agrees with an unpruned search on piles of any sizes, with %s passes',
    (passes) => {
      const agreed = { winnable: 0, unwinnable: 0 };
      fc.assert(
        fc.property(seeds, fc.integer({ min: 16, max: 46 }), (seed, size) => {
          const cards = scattered(seed, draw, size);
          const table = passes === 'any' ? cards : limited(cards, seed);
          const verdict = checkedVerdict(table);
          // A solution played out in the engine is its own proof.
          const wins = verdict === 'winnable' || canReach(table, { most: 100 });
          if (wins === null) return;
          expect(verdict).toBe(wins ? 'winnable' : 'unwinnable');
          agreed[verdict]++;
        }),
        { seed: 2, numRuns: 220 },
      );
      expect(Math.min(agreed.winnable, agreed.unwinnable)).toBeGreaterThan(5);
    },
  );

  test.each(NEEDING_A_CARD_BACK)(
    'finds a win that needs a card back from a foundation (%i, %i)',
    (seed, size) => {
      const table = scattered(seed, draw, size);
      expect(canReach(table, { allows: (at, move) => !comesDown(at, move) })).toBe(false);
      expect(checkedVerdict(table)).toBe('winnable');
    },
  );

  test('takes a whole pack in the talon, with the waste part-way', () => {
    const cards = PACK.toReversed();
    const table = tableOf({
      draw,
      columns: [],
      waste: cards.slice(0, 49).join(' '),
      stock: cards.slice(49).join(' '),
    });
    expect(checkedVerdict(table)).toBe('winnable');
  });

  test('takes a whole pack in one column', () => {
    expect(checkedVerdict(tableOf({ draw, columns: [`${PACK.slice(1).reverse().join(' ')} / AS`] }))).toBe(
      'winnable',
    );
    expect(checkedVerdict(tableOf({ draw, columns: [`${PACK.slice(0, -1).join(' ')} / KC`] }))).toBe(
      'unwinnable',
    );
  });
});

test('a won table needs no moves', () => {
  expect(solve(tableOf({ columns: [] }), LIMITS)).toEqual({ verdict: 'winnable', moves: [] });
});

test('in draw three, where the waste stands can decide the game', () => {
  const column = PACK.slice(3).reverse().join(' ').replace(/ 4S$/, ' / 4S');
  const verdictWith = (talon) => checkedVerdict(tableOf({ draw: 3, columns: [column], ...talon }));
  expect(verdictWith({ waste: '2S AS', stock: '3S' })).toBe('winnable');
  expect(verdictWith({ stock: '2S AS 3S' })).toBe('unwinnable');
});

describe('a search that is cut short', () => {
  const hard = deal(HARD_SEED, 3);

  test('stops at its work and says unknown', () => {
    expect(verdictOn(hard, { work: 5000, deadline: NO_DEADLINE })).toBe('unknown');
    expect(sharedSearch().work).toBeLessThan(5010);
  });

  test('stops at a deadline that has passed', () => {
    expect(verdictOn(hard, { deadline: 0 })).toBe('unknown');
    expect(sharedSearch().work).toBeLessThan(2000);
  });

  test('leaves nothing behind that changes the next answer', () => {
    const before = solve(deal(1, 3), LIMITS);
    verdictOn(hard, LIMITS);
    expect(solve(deal(1, 3), LIMITS)).toEqual(before);
  });
});

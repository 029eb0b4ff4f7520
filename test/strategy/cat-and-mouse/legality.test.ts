import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { applyAll, dealRound, STANDARD } from '../../../bench/cat-and-mouse/rounds.ts';
import { NO_DEADLINE } from '../../../lambda/engine/deadline.ts';
import { LEVELS } from '../../../lambda/engine/games.ts';
import { shuffled } from '../../../lambda/engine/random.ts';
import { apply } from '../../../lambda/games/cat-and-mouse/rules/apply.ts';
import { legalMoves } from '../../../lambda/games/cat-and-mouse/rules/moves.ts';
import { anyTable, movesAt, tableOf } from './tables.ts';

const PASSED = 0;

/** Every move is legal, and the last alone shows a new card or ends the turn. */
function expectWholePlan(start, moves) {
  expect(moves.length).toBeGreaterThan(0);
  let table = start;
  for (const [index, move] of moves.entries()) {
    const outcome = apply(table, move);
    expect(outcome).not.toHaveProperty('refused');
    const stops = outcome.events.some(({ kind, from }) => kind === 'dealt' || from?.pile === 'stock');
    expect(stops).toBe(index === moves.length - 1);
    table = outcome.table;
  }
}

/** Tries every order of plays in the engine itself, short of playing out the hand. */
function stockIsReachable(table, seen = new Set()) {
  const { hand, discards } = table.players[table.turn];
  const key = JSON.stringify([table.builds.map((build) => build.length).sort(), hand.toSorted(), discards]);
  if (seen.has(key)) return false;
  seen.add(key);
  const plays = legalMoves(table).filter(({ kind }) => kind === 'play');
  if (plays.some(({ from }) => from.pile === 'stock')) return true;
  return plays.some(
    (play) =>
      (play.from.pile !== 'hand' || hand.length > 1) && stockIsReachable(applyAll(table, [play]), seen),
  );
}

/** The same table with every card that the mover cannot see dealt afresh, and the hand in another order. */
function withHiddenCardsShuffled(table, seed) {
  const hidden = table.players.flatMap(({ stock, hand }, seat) => [
    ...stock.slice(0, -1),
    ...(seat === table.turn ? [] : hand),
  ]);
  const deck = shuffled([...hidden, ...table.deck], seed);
  const players = table.players.map((player, seat) => ({
    ...player,
    stock: [...deck.splice(0, player.stock.length - 1), player.stock.at(-1)],
    hand: seat === table.turn ? shuffled(player.hand, seed) : deck.splice(0, player.hand.length),
  }));
  return { ...table, players, deck, seed };
}

describe.each(LEVELS)('%s', (level) => {
  test('plans legally on any table, with time or without', () => {
    fc.assert(
      fc.property(anyTable(12), fc.constantFrom(NO_DEADLINE, PASSED), (table, deadline) => {
        expectWholePlan(table, movesAt(table, level, deadline));
      }),
      { seed: 1, numRuns: 150 },
    );
  });

  test.each([NO_DEADLINE, PASSED])(
    'plans with five wilds and deep piles that all play (deadline %d)',
    (deadline) => {
      const run = [12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1];
      const mover = { stock: 12, hand: Array(5).fill('W'), discards: Array(4).fill([...run, ...run]) };
      const table = tableOf({ needs: [1, 2, 3, 4], seats: [mover, { stock: 5 }] });
      const moves = movesAt(table, level, deadline);
      expectWholePlan(table, moves);
      if (level !== 'easy') expect(moves.at(-1).from.pile).toBe('stock');
    },
  );

  test('moves alike however the hidden cards lie and the hand is held', () => {
    for (const players of [2, 3, 4]) {
      let table = dealRound(players, { ...STANDARD, players, quick: true });
      for (let seed = 0; !table.over; seed++) {
        const moves = movesAt(table, level);
        expect(movesAt(withHiddenCardsShuffled(table, seed), level)).toEqual(moves);
        table = applyAll(table, moves);
      }
    }
  });

  test('ends every kind of round, and discards a wild only from a hand of wilds', () => {
    for (let seed = 0; seed < 12; seed++) {
      let table = dealRound(seed, { players: 2 + (seed % 3), reshuffle: seed % 2 === 0, quick: seed < 6 });
      for (let plans = 0; !table.over; plans++) {
        expect(plans).toBeLessThan(1000);
        const moves = movesAt(table, level);
        table = applyAll(table, moves.slice(0, -1));
        if (moves.at(-1).card === 'W') expect(new Set(table.players[table.turn].hand).size).toBe(1);
        table = applyAll(table, moves.slice(-1));
      }
    }
  });
});

test.each(['normal', 'hard'])('%s plays the stock card whenever its cards lead there', (level) => {
  let reachable = 0;
  fc.assert(
    fc.property(anyTable(3, fc.constant(40)), (table) => {
      if (!stockIsReachable(table)) return;
      reachable++;
      // Playing out the hand on the way splits the plan in two.
      let after = applyAll(table, movesAt(table, level));
      const left = (at) => at.players[table.turn].stock.length;
      while (left(after) === left(table) && after.turn === table.turn)
        after = applyAll(after, movesAt(after, level));
      expect(left(after)).toBe(left(table) - 1);
    }),
    { seed: 3, numRuns: 300 },
  );
  expect(reachable).toBeGreaterThan(100);
});

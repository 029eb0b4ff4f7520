import fc from 'fast-check';
import { NO_DEADLINE } from '../../../lambda/engine/deadline.ts';
import { shuffled } from '../../../lambda/engine/random.ts';
import { FACES, PACK } from '../../../lambda/games/cat-and-mouse/rules/cards.ts';
import { formatMove } from '../../../lambda/games/cat-and-mouse/rules/moves.ts';
import { viewOf } from '../../../lambda/games/cat-and-mouse/rules/table.ts';
import { chooseMoves } from '../../../lambda/games/cat-and-mouse/strategy/player.ts';

const buildNeeding = (need) => FACES.slice(0, need - 1);

function seatOf({ stock, left = 15, hand = [2, 4, 6, 8, 10], discards = [] }) {
  return {
    stock: [...Array(left - 1).fill(7), stock],
    hand,
    discards: [0, 1, 2, 3].map((pile) => discards[pile] ?? []),
    score: 0,
  };
}

/** A table with the first of the seats to move. Builds are given by the number that each needs. */
export function tableOf({ needs, seats, deck = 60, reshuffle = true }) {
  return {
    turn: 0,
    target: null,
    reshuffle,
    builds: needs.map(buildNeeding),
    cleared: [],
    deck: shuffled(PACK, 1).slice(0, deck),
    players: seats.map(seatOf),
    over: false,
    seed: 1,
  };
}

export const movesAt = (table, level, deadline = NO_DEADLINE) =>
  chooseMoves(viewOf(table, table.turn), level, deadline);

export const said = (table, level, deadline = NO_DEADLINE) => movesAt(table, level, deadline).map(formatMove);

const anyCard = fc.constantFrom(...FACES, 'W', 'W');

const anySeat = (deepest) =>
  fc.record({
    stock: anyCard,
    left: fc.integer({ min: 1, max: 4 }),
    hand: fc.array(anyCard, { minLength: 1, maxLength: 5 }),
    discards: fc.array(fc.array(anyCard, { maxLength: deepest, size: 'max' }), {
      minLength: 4,
      maxLength: 4,
    }),
  });

/** Tables that no deal need lead to: any pile sizes, any mix of cards, any seat to move. */
export const anyTable = (deepest, deck = fc.constantFrom(0, 0, 2, 40)) =>
  fc
    .record({
      needs: fc.array(fc.integer({ min: 1, max: 12 }), { minLength: 4, maxLength: 4 }),
      seats: fc.array(anySeat(deepest), { minLength: 2, maxLength: 4 }),
      deck,
      reshuffle: fc.boolean(),
      turn: fc.nat(3),
    })
    .map((parts) => ({ ...tableOf(parts), turn: parts.turn % parts.seats.length }));

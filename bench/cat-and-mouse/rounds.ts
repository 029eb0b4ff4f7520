import { NO_DEADLINE } from '../../lambda/engine/deadline.ts';
import type { Level } from '../../lambda/engine/games.ts';
import { apply } from '../../lambda/games/cat-and-mouse/rules/apply.ts';
import { formatMove, type Move } from '../../lambda/games/cat-and-mouse/rules/moves.ts';
import { roundWinners } from '../../lambda/games/cat-and-mouse/rules/scoring.ts';
import { deal, type Table, type View, viewOf } from '../../lambda/games/cat-and-mouse/rules/table.ts';
import { chooseMoves } from '../../lambda/games/cat-and-mouse/strategy/player.ts';

export type Contestant = (view: View) => Move[];

export interface Variant {
  readonly players: number;
  readonly reshuffle: boolean;
  readonly quick: boolean;
}

export const STANDARD: Variant = { players: 2, reshuffle: true, quick: false };

export function computer(level: Level): Contestant {
  return (view) => chooseMoves(view, level, NO_DEADLINE);
}

export function dealRound(seed: number, { players, reshuffle, quick }: Variant): Table {
  return deal(seed, { scores: Array(players).fill(0), target: null, reshuffle, quick });
}

export function applyAll(start: Table, moves: readonly Move[]): Table {
  return moves.reduce((table, move) => {
    const outcome = apply(table, move);
    if ('refused' in outcome) throw new Error(`${formatMove(move)} was refused: ${outcome.refused.cause}`);
    return outcome.table;
  }, start);
}

export function playRound(start: Table, seats: readonly Contestant[]): Table {
  let table = start;
  while (!table.over) table = applyAll(table, seats[table.turn](viewOf(table, table.turn)));
  return table;
}

/** Plays one deal with `one` in each seat in turn, and gives its share of each win: a tie is split. */
export function sharesOfDeal(seed: number, variant: Variant, one: Contestant, others: Contestant): number[] {
  const start = dealRound(seed, variant);
  return start.players.map((_, seat) => {
    const seats = start.players.map((_, index) => (index === seat ? one : others));
    const winners = roundWinners(playRound(start, seats));
    return winners.includes(seat) ? 1 / winners.length : 0;
  });
}

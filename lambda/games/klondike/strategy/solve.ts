import type { Deadline } from '../../../engine/deadline.ts';
import type { Move } from '../rules/moves.ts';
import { type Table, viewOf } from '../rules/table.ts';
import { finishingMoves } from './finish.ts';
import { pack } from './search/pack.ts';
import { MOST_WORK, sharedSearch, type Verdict } from './search/search.ts';
import { Unpacker } from './search/unpack.ts';

export type Solution =
  | { readonly verdict: 'winnable'; readonly moves: readonly Move[] }
  | { readonly verdict: 'unwinnable' | 'unknown' };

export interface Limits {
  /** The most positions to enter; without it, only the deadline ends the search. */
  readonly work?: number;
  readonly deadline: Deadline;
}

/** A little under what one free core does, so that the work runs out before the time. */
const WORK_PER_MILLISECOND = 2000;

export function workFor(milliseconds: number): number {
  return Math.min(MOST_WORK, Math.ceil(milliseconds * WORK_PER_MILLISECOND));
}

/** Whether a table can be won by a player who knows every card, without the cost of the moves. */
export function verdictOn(table: Table, { work = MOST_WORK, deadline }: Limits): Verdict {
  const search = sharedSearch();
  return search.run(pack(table, search.order), work, deadline);
}

/** Whether a table can be won by a player who knows every card, and if so how. */
export function solve(table: Table, limits: Limits): Solution {
  const verdict = verdictOn(table, limits);
  if (verdict !== 'winnable') return { verdict };
  const unpacker = new Unpacker(table);
  for (const step of sharedSearch().winningSteps()) unpacker.take(step);
  const finish = finishingMoves(viewOf({ ...unpacker.table, stockSeen: true }));
  if (!finish) throw new Error('The search stopped short of a sure win');
  return { verdict, moves: [...unpacker.moves, ...finish] };
}

import { type Deadline, hasPassed } from '../../../engine/deadline.ts';
import { dealNumber } from '../../../engine/deals.ts';
import type { Move } from '../rules/moves.ts';
import { type Draw, deal, type Scoring, type Table, viewOf } from '../rules/table.ts';
import { finishingMoves } from './finish.ts';
import { pack } from './search/pack.ts';
import { MOST_WORK, sharedSearch, type Verdict } from './search/search.ts';
import { Unpacker } from './search/unpacker.ts';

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

/** Enough to prove nearly every winnable deal, so that hard ones are dealt too. */
const WORK_PER_DEAL = 10_000;
/** Even in a single pass about one deal in five is proved, so only a broken solver would get this far. */
const MOST_DEALS = 1000;
/** Too little to delay a reply, yet enough for most winnable deals. */
const QUICK_WORK = 1000;

const LOOK_BACK_MILLISECONDS = 2000;
const SHARE_AFTER_GLANCES = 0.75;
const WORK_GROWTH = 8;

export function dealInSeries(seed: number, attempt: number, draw: Draw, scoring?: Scoring): Table {
  return deal(dealNumber(seed, attempt), draw, scoring);
}

export function winnableDeal(seed: number, draw: Draw, deadline: Deadline, scoring?: Scoring): Table {
  return deal(winnableNumber(seed, draw, deadline, scoring), draw, scoring);
}

/** The number of the first deal proved winnable in a series that the seed fixes. */
export function winnableNumber(seed: number, draw: Draw, deadline: Deadline, scoring?: Scoring): number {
  for (let attempt = 0; attempt < MOST_DEALS; attempt++) {
    const table = dealInSeries(seed, attempt, draw, scoring);
    const work = hasPassed(deadline) ? QUICK_WORK : WORK_PER_DEAL;
    if (verdictOn(table, { work, deadline }) === 'winnable') return dealNumber(seed, attempt);
  }
  throw new Error(`No winnable deal among ${MOST_DEALS}`);
}

/** The index of the latest of one game's tables that is proved winnable, or null. */
export function lastWinnable(tables: readonly Table[], deadline: Deadline, budget?: number): number | null {
  const { won } = turningPoint(tables, deadline, budget);
  return won < 0 ? null : won;
}

/**
 * The indexes of the latest table proved winnable and the first proved lost, or just outside the list.
 * The tables are one game's, oldest first, so all before the one are winnable and all after the other lost.
 */
export function turningPoint(
  tables: readonly Table[],
  deadline: Deadline,
  budget = workFor(LOOK_BACK_MILLISECONDS),
): { won: number; lost: number } {
  let workLeft = budget;
  let won = -1;
  let lost = tables.length;
  const proves = (index: number, work: number): boolean => {
    const verdict = verdictOn(tables[index], { work: Math.min(work, workLeft), deadline });
    workLeft = hasPassed(deadline) ? 0 : workLeft - sharedSearch().work;
    if (verdict === 'winnable') won = index;
    if (verdict === 'unwinnable') lost = index;
    return verdict === 'winnable';
  };

  // A late table can be easy where an earlier one is hard, so each first gets a glance.
  for (let index = lost - 1; index > won && workLeft > budget * SHARE_AFTER_GLANCES; index--) {
    proves(index, QUICK_WORK);
  }
  // Each round halves its way to the last win that it can prove, with more work than the round before.
  for (let work = QUICK_WORK * WORK_GROWTH; won + 1 < lost && workLeft > 0; work *= WORK_GROWTH) {
    for (let unproved = lost; won + 1 < unproved && workLeft > 0; ) {
      const middle = (won + unproved) >> 1;
      if (!proves(middle, work)) unproved = middle;
    }
  }
  return { won, lost };
}

import { type Draw, deal, type Table } from '../../engine/klondike/table.ts';
import { deriveSeed } from '../../engine/random.ts';
import { type Deadline, hasPassed } from '../deadline.ts';
import { sharedSearch } from './search/search.ts';
import { verdictOn, workFor } from './solve.ts';

/** Enough to prove nearly every winnable deal, so that hard ones are dealt too. */
const WORK_PER_DEAL = 40_000;
/** Four deals in five are proved, so only a broken solver would get this far. */
const MOST_DEALS = 100;
/** Too little to delay a reply, yet enough for most winnable deals. */
const WORK_WHEN_LATE = 1000;

const LOOK_BACK_MILLISECONDS = 2000;

export function dealInSeries(seed: number, attempt: number, draw: Draw): Table {
  return deal(deriveSeed(seed, attempt), draw);
}

/** The first deal proved winnable in a series that the seed fixes. */
export function winnableDeal(seed: number, draw: Draw, deadline: Deadline): Table {
  for (let attempt = 0; attempt < MOST_DEALS; attempt++) {
    const table = dealInSeries(seed, attempt, draw);
    const work = hasPassed(deadline) ? WORK_WHEN_LATE : WORK_PER_DEAL;
    if (verdictOn(table, { work, deadline }) === 'winnable') return table;
  }
  throw new Error(`No winnable deal among ${MOST_DEALS}`);
}

/**
 * The index of the latest table proved winnable, or null. The tables are one game's, oldest first,
 * so all before a winnable one are winnable and all after a lost one are lost.
 */
export function lastWinnable(tables: readonly Table[], deadline: Deadline): number | null {
  let workLeft = workFor(LOOK_BACK_MILLISECONDS);
  let won = -1;
  let lost = tables.length;
  // Each round halves its way to the last win that it can prove, with more work than the round before.
  for (let work = WORK_WHEN_LATE; won + 1 < lost && workLeft > 0; work *= 8) {
    for (let unproved = lost; won + 1 < unproved && workLeft > 0; ) {
      const middle = (won + unproved) >> 1;
      const verdict = verdictOn(tables[middle], { work: Math.min(work, workLeft), deadline });
      workLeft -= sharedSearch().work;
      if (verdict === 'winnable') won = middle;
      else unproved = middle;
      if (verdict === 'unwinnable') lost = middle;
    }
    if (hasPassed(deadline)) break;
  }
  return won < 0 ? null : won;
}

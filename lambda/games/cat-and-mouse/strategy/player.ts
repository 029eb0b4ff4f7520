import type { Deadline } from '../../../engine/deadline.ts';
import type { Level } from '../../../engine/games.ts';
import type { Move } from '../rules/moves.ts';
import type { View } from '../rules/table.ts';
import { easyPlan } from './easy.ts';
import { hardJudge } from './hard/judge.ts';
import { normalJudge } from './normal.ts';
import { movesOf } from './plan.ts';
import { Position } from './position.ts';
import { type Effort, planTurn } from './search.ts';

/** The backstop, in milliseconds, for all the computers' turns of one reply. */
export const TURN_MS = 900;

const EFFORT: Readonly<Record<Exclude<Level, 'easy'>, Effort>> = {
  normal: { stockWork: 2000, stopWork: 400, shortlist: 2 },
  hard: { stockWork: 20_000, stopWork: 4000, shortlist: 8 },
};

/**
 * The next moves of the player whose turn it is, from that player's view. There is always at least one,
 * and the last is the first that shows a new card or ends the turn.
 */
export function chooseMoves(view: View, level: Level, deadline: Deadline): Move[] {
  const position = new Position(view);
  if (level === 'easy') return movesOf(easyPlan(position));
  const judge = (level === 'hard' ? hardJudge : normalJudge)(view, position);
  return movesOf(planTurn(position, judge, EFFORT[level], deadline));
}

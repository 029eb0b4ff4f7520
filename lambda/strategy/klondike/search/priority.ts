import type { Position } from './position.ts';
import { cardIn, HEAD_UP, kindOf, LOOSE_UP, MOVE_HEAD, type Step, TALON_DOWN, TALON_UP } from './step.ts';

export function priorityOf(position: Position, step: Step): number {
  const kind = kindOf(step);
  const card = cardIn(step);
  if (kind === MOVE_HEAD) return 100 + position.order.depth[card];
  if (kind === HEAD_UP) return 100 + position.order.depth[card];
  if (kind === TALON_DOWN) return 50;
  if (kind === TALON_UP) return 60;
  return kind === LOOSE_UP ? 20 : 10;
}

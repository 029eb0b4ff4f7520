import type { BotFor } from '../../engine/games.ts';
import type { Move } from '../../engine/moves.ts';
import type { Reason } from '../../engine/reasons.ts';
import { rules, type View } from './rules.ts';

export const bot: BotFor<View, Move> = { ms: 900, choose: (view) => rules.legalMoves(view).slice(0, 1) };

export function reasonFor(view: View, _move: Move): Reason {
  return { why: rules.legalMoves(view).length === 1 ? 'only-move' : 'plays-out-best' };
}

import type { Move } from '../../engine/moves.ts';
import type { Reason } from '../../engine/reasons.ts';
import { searchingBot } from '../../engine/search/search.ts';
import { sheddingReason, sheddingStrategy } from '../../engine/search/shedding-bot.ts';
import { rules, type View } from './rules.ts';

export const strategy = sheddingStrategy(rules);
export const bot = searchingBot(strategy);

export function reasonFor(view: View, move: Move): Reason {
  return sheddingReason(rules, view, move);
}

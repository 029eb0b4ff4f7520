import { WILD } from '../rules/cards.ts';
import type { Play } from '../rules/moves.ts';
import type { View } from '../rules/table.ts';
import { cardFrom, legalPlays } from './choices.ts';
import { foresee } from './foresight.ts';

/**
 * Up to `most` cards in a row on one build, with no wild, from the cards that the person can see.
 * Each comes from the stock, the hand or a discard pile, in that order, unless another choice goes further.
 */
export function longestRun(view: View, build: number, most: number): Play[] {
  if (most === 0) return [];
  let longest: Play[] = [];
  for (const play of legalPlays(view)) {
    if (play.build !== build || cardFrom(view, play.from) === WILD) continue;
    const run = [play, ...longestRun(foresee(view, play), build, most - 1)];
    if (run.length > longest.length) longest = run;
    if (longest.length === most) break;
  }
  return longest;
}

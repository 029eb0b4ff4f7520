// What a refused play that ends in a bare number may have meant. It is offered, and never assumed.

import { PILES, type View } from '../../engine/cat-and-mouse/table.ts';
import type { Proposal } from '../game.ts';
import { bareNumber, type CardName, type PileName, pileName } from '../names.ts';
import { needAt } from './choices.ts';
import { longestRun } from './runs.ts';

function buildNeeding(view: View, { rank }: CardName): number | undefined {
  return PILES.find((build) => needAt(view, build) === rank);
}

/** "One to three". */
export function runMeant(
  view: View,
  card: CardName,
  to: CardName | PileName,
): Proposal<'cat-and-mouse'> | undefined {
  const [first, last, build] = [bareNumber(card), bareNumber(to), buildNeeding(view, card)];
  if (to.kind !== 'card' || !first || !last || last <= first || build === undefined) return undefined;
  const length = last - first + 1;
  return longestRun(view, build, length).length === length
    ? { doubt: { about: 'run', first, last }, command: { kind: 'run', first: card, last: to } }
    : undefined;
}

/** "On pile two" and "on the twelve" may be a discard, and "three on two" the build that shows a two. */
export function placeMeant(view: View, card: CardName, to: CardName | PileName): PileName | undefined {
  const number = bareNumber(to);
  if (number === undefined) return undefined;
  if (to.kind === 'pile') return pileName('discard', number - 1);
  const build = card.rank === number + 1 ? buildNeeding(view, card) : undefined;
  return build === undefined ? { ...pileName('discard'), showing: to } : pileName('build', build);
}

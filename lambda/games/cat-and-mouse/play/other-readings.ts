// What a refused play that ends in a bare number may have meant. It is offered, and never assumed.

import { VIEWER } from '../../../engine/games.ts';
import type { Proposal } from '../../../play/contract.ts';
import { bareNumber, type CardName, type ClearPhrase, type PileName, pileName } from '../../../play/names.ts';
import { PILES, type View } from '../rules/table.ts';
import { buildNeeding } from './choices.ts';
import { longestRun } from './runs.ts';

/** "One to three", and "from one to three", whose first number was heard as a pile. */
export function runMeant(
  view: View,
  { card, from, to, bare }: ClearPhrase,
): Proposal<'cat-and-mouse'> | undefined {
  const start = card && from ? undefined : (card ?? from);
  if (!start || to?.kind !== 'card' || view.turn !== VIEWER) return undefined;
  const [first, last] = [bareNumber(start), bareNumber(to)];
  if (!first || !last || last <= first) return undefined;
  const lowest: CardName = { kind: 'card', rank: first };
  const build = buildNeeding(view, first);
  if (build === undefined) return undefined;
  const length = last - first + 1;
  return longestRun(view, build, length).length === length
    ? {
        doubt: { about: 'run', first, last },
        command: { kind: 'run', first: lowest, last: to },
        sure: bare && last > PILES.length,
      }
    : undefined;
}

/** "On pile two" and "on the twelve" may be a discard, and "three on two" the build that shows a two. */
export function placeMeant(view: View, card: CardName, to: CardName | PileName): PileName | undefined {
  const number = bareNumber(to);
  if (number === undefined) return undefined;
  if (to.kind === 'pile') return pileName('discard', number - 1);
  const build = card.rank === number + 1 ? buildNeeding(view, card.rank) : undefined;
  return build === undefined ? { ...pileName('discard'), showing: to } : pileName('build', build);
}

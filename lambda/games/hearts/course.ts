import { heightOf, suitOf } from '../../engine/cards.ts';
import { best } from '../../engine/lists.ts';
import { type Move, playOf } from '../../engine/moves.ts';
import { openTrick, topCard } from '../../engine/tricks.ts';
import { cardsFrom, handWords, playWhere, withHands } from '../../plain/course.ts';
import { cardsIn } from '../../plain/play/cards.ts';
import type { Course } from '../../play/course.ts';
import { DEFAULTS, FIRST_LEAD, penaltyOf, rules, type View } from './rules.ts';

/** The player who passes to seat 0 has no club, so the two stays alone. */
const HANDS = [
  '2C 3D 6D QS KS AS 3S 5S 4H 7H 9H QH AH',
  '3C 6C 9C QC 2D 8D JD 2S 7S 9S 2H 6H TH',
  '4C 5C 7C 8C TC JC KC AC 4D 9D 4S 3H JH',
  '5D 7D TD QD KD AD 6S 8S TS JS 5H 8H KH',
];

/** The highest card that follows suit and loses. */
function duck(view: View): Move | undefined {
  const trick = openTrick(view.tricks);
  if (trick.length === 0) return undefined;
  const top = topCard(trick);
  const under = cardsIn(rules.legalMoves(view)).filter(
    (card) => suitOf(card) === suitOf(top) && heightOf(card) < heightOf(top),
  );
  return under.length > 0 ? playOf(best(under, heightOf)) : undefined;
}

export const course: Course<'hearts'> = {
  deal: () => withHands(rules.deal({ ...DEFAULTS, target: null }, 1), HANDS),
  opening:
    'The lowest score wins. Each heart that you take costs one point, and the queen of spades thirteen.',
  ideas: {
    pass: {
      move: (view) => (view.choosing ? { kind: 'pass', cards: cardsFrom('QS KS AS') } : undefined),
      words: (view) =>
        `${handWords(view)} First you pass three cards on. High spades are the most dangerous.`,
    },
    trick: {
      move: (view) =>
        view.choosing ? undefined : playWhere(rules.legalMoves(view), (card) => card === FIRST_LEAD),
      words: () =>
        'A trick is one card from each player. The highest card of the first suit takes it, and leads the next.',
    },
    duck: {
      move: duck,
      words: () => 'You must follow suit if you can. Play your highest card that still loses the trick.',
    },
    throw: {
      move(view) {
        const [led] = openTrick(view.tricks);
        const legal = led ? rules.legalMoves(view).toReversed() : [];
        return playWhere(legal, (card) => suitOf(card) !== suitOf(led) && penaltyOf(card));
      },
      words: () =>
        "With none of the suit led, any card will do, and it can't take the trick. So give your points away.",
    },
  },
  closing:
    "Hearts can't be led until one has been played. And whoever takes all twenty-six points shoots the moon: the others get them instead.",
};

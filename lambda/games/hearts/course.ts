import { heightOf, ofSuit, suitOf } from '../../engine/cards.ts';
import { best } from '../../engine/lists.ts';
import { type Move, playOf } from '../../engine/moves.ts';
import { openTrick } from '../../engine/tricks.ts';
import { cardsFrom, handWords, playWhere, withHands } from '../../plain/course.ts';
import { cardsIn } from '../../plain/play/cards.ts';
import type { Course } from '../../play/course.ts';
import { DEFAULTS, rules, type View } from './rules.ts';

/** The player who passes to seat 0 has no club or diamond to give it, and those who take the tricks have little else. */
const HANDS = [
  '3C 3S 5S 8S QS KS AS 4H 7H 9H JH QH AH',
  '4C 6C 8C TC QC AC 3D 5D 7D 9D JD KD 2H',
  '2C 5C 7C 9C JC KC 2D 4D 6D 8D TD QD AD',
  '2S 4S 6S 7S 9S TS JS 3H 5H 6H 8H TH KH',
];

function following(view: View): Move | undefined {
  const [led] = openTrick(view.tricks);
  return led && playWhere(rules.legalMoves(view), (card) => suitOf(card) === suitOf(led));
}

/** The highest heart, when it cannot take the trick. */
function throwing(view: View): Move | undefined {
  if (openTrick(view.tricks).length === 0 || following(view)) return undefined;
  const hearts = ofSuit(cardsIn(rules.legalMoves(view)), 'H');
  return hearts.length > 0 ? playOf(best(hearts, heightOf)) : undefined;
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
    follow: {
      move: following,
      words: () =>
        'A trick is one card from each player, and you must follow the suit that was led. The highest card of that suit takes it, so low cards are safe.',
    },
    throw: {
      move: throwing,
      words: () =>
        "With none of the suit led, any card will do, and it can't take the trick. So give your points away.",
    },
    moon: {
      move: throwing,
      words: () =>
        'But watch who takes them. Whoever takes all twenty-six points shoots the moon, and the others get twenty-six each instead.',
    },
  },
  closing:
    'Whoever takes a trick leads the next, but not a heart until one has been played. When you must follow, play your highest card that still loses.',
};

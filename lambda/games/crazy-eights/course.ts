import { type Card, rankOf, suitOf } from '../../engine/cards.ts';
import { DRAW, type Move } from '../../engine/moves.ts';
import { currentSuit } from '../../engine/shedding.ts';
import { handWords, playWhere, stockFrom, withHands } from '../../plain/course.ts';
import type { Course } from '../../play/course.ts';
import { DEFAULTS, rules, type View } from './rules.ts';

/** Mouse has one card that fits at each turn. */
const HANDS = ['KH 4C 8D 2S 3S 6S 7S', '4H JC 9D TD QD AD 5D'];
const TOP = '5H';
const EIGHT = 8;

function plain(view: View, isWanted: (card: Card) => boolean): Move | undefined {
  return playWhere(rules.legalMoves(view), (card) => rankOf(card) !== EIGHT && isWanted(card));
}

export const course: Course<'crazy-eights'> = {
  deal: () => ({
    ...withHands(rules.deal({ ...DEFAULTS, players: 2, target: null }, 1), HANDS),
    pile: [TOP],
    stock: stockFrom('TS 9C', [TOP, ...HANDS]),
  }),
  opening: 'Be the first to play all your cards, one a turn, onto one pile.',
  ideas: {
    suit: {
      move: (view) => plain(view, (card) => suitOf(card) === currentSuit(view)),
      words: (view) =>
        `${handWords(view)} The pile starts with the five of hearts. Any card of the same suit goes on it.`,
    },
    rank: {
      move: (view) => plain(view, (card) => suitOf(card) !== currentSuit(view)),
      words: () => 'A card of the same rank goes too, and changes the suit.',
    },
    draw: {
      move: (view) => (view.drawn || plain(view, () => true) ? undefined : DRAW),
      words: () =>
        'You may always draw a card instead, and play it if it fits. Try that, and save your eight.',
    },
    eight: {
      move: (view) => rules.legalMoves(view).find((move) => move.kind === 'play' && move.suit === 'S'),
      words: () => 'An eight goes on anything, and you name the next suit. Choose your longest.',
    },
  },
  closing:
    'Whoever goes out scores the cards in the other hands, and an eight counts fifty. So keep one for when you are stuck, but not for too long.',
};

import { rankOf } from '../../engine/cards.ts';
import type { Move } from '../../engine/moves.ts';
import { handWords, playWhere, stockFrom, withHands } from '../../plain/course.ts';
import type { Course } from '../../play/course.ts';
import { DEFAULTS, rules, type View } from './rules.ts';

/** Mouse has one card that fits at each turn, and no seven. */
const HANDS = ['5C 3H 7H 8H JD 4S 9S', '3C 2H 4D 6D 9D QD KD'];

function ofRank(view: View, rank: number): Move | undefined {
  return view.opening > 0 ? undefined : playWhere(rules.legalMoves(view), (card) => rankOf(card) === rank);
}

export const course: Course<'pis-yedili'> = {
  deal: () => ({
    ...withHands(rules.deal({ ...DEFAULTS, players: 2, target: null }, 1), HANDS),
    stock: stockFrom('5D 2D 6C', HANDS),
  }),
  opening: 'Be the first to play all your cards, one a turn, onto one pile.',
  ideas: {
    open: {
      move: (view) => (view.opening > 0 ? rules.legalMoves(view)[0] : undefined),
      words: (view) => `${handWords(view)} Everyone opens with a club, and must draw until they have one.`,
    },
    match: {
      move: (view) => ofRank(view, 3),
      words: () => 'From now on, match the suit or the rank of the top card. If nothing fits, you draw.',
    },
    seven: {
      move: (view) => ofRank(view, 7),
      words: () =>
        'The seven is the dirty card. The next player must play a seven too, or draw three and lose the turn.',
    },
    eight: {
      move: (view) => ofRank(view, 8),
      words: () => 'An eight skips the next player. With two playing, you go again.',
    },
    jack: {
      move: (view) => rules.legalMoves(view).find((move) => move.kind === 'play' && move.suit === 'S'),
      words: () => 'A jack goes on anything but a jack, and you name the next suit.',
    },
  },
  closing:
    'A ten reverses the direction, and an ace makes all the others draw one. Cards left in your hand count against you, and the lowest total wins.',
};

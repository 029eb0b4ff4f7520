import { suitOf } from '../../engine/cards.ts';
import type { Move } from '../../engine/moves.ts';
import { openTrick } from '../../engine/tricks.ts';
import { handWords, playWhere, withHands } from '../../plain/course.ts';
import type { Course } from '../../play/course.ts';
import { DEFAULTS, dueIn, rules, type View } from './rules.ts';

const HANDS = [
  '6C 3D 8D KD 4S 7S 9S JS QS KS AS 4H AH',
  '2C 7C TC KC 2D 6D JD 2S 8S 2H 7H TH QH',
  '3C 8C JC AC 4D 7D QD 3S TS 3H 6H 9H JH',
  '4C 5C 9C QC 5D 9D TD AD 5S 6S 5H 8H KH',
];

function leading(view: View, wanted: string): Move | undefined {
  return openTrick(view.tricks).length === 0
    ? playWhere(rules.legalMoves(view), (card) => card === wanted)
    : undefined;
}

function following(view: View, follows: boolean): Move | undefined {
  const [led] = openTrick(view.tricks);
  const suit = led && (follows ? suitOf(led) : suitOf(led) !== view.trumps && view.trumps);
  return playWhere(rules.legalMoves(view), (card) => suitOf(card) === suit);
}

export const course: Course<'batak'> = {
  deal: () => withHands(rules.deal({ ...DEFAULTS, deals: 1 }, 1), HANDS),
  opening: 'A trick is one card from each of four players, and each trick that you take is a point.',
  ideas: {
    bid: {
      move: (view) => rules.legalMoves(view).find((move) => move.kind === 'bid' && move.tricks === 8),
      words: (view) =>
        `${handWords(view)} First, bid how many tricks you will take. Seven spades and an ace should bring eight.`,
    },
    trumps: {
      move: (view) => (dueIn(view) === 'trumps' ? { kind: 'trumps', suit: 'S' } : undefined),
      words: () => 'The highest bidder names trumps, the suit that beats all others. Choose your longest.',
    },
    lead: {
      move: (view) => leading(view, 'AH'),
      words: () =>
        'You lead, but not a trump until one has been played. The others must follow suit, so take your ace while they can.',
    },
    short: {
      move: (view) => leading(view, '6C'),
      words: () => 'Now give up your only club. With none left, you can trump the next.',
    },
    trump: {
      move: (view) => following(view, false),
      words: () => 'With none of the suit led, you must play a trump. Even a low one beats every other suit.',
    },
    beat: {
      move: (view) => following(view, true) ?? leading(view, '8D'),
      words: () =>
        'Everyone must follow suit, and beat the highest card if they can. So a middle card forces high ones out.',
    },
  },
  closing: 'A bidder who falls short scores minus the bid, and so does anyone who takes no trick at all.',
};

import { type Card, JACK, rankOf } from '../../engine/cards.ts';
import type { Move } from '../../engine/moves.ts';
import { cardsFrom, handWords, playWhere, stockFrom, withHands } from '../../plain/course.ts';
import type { Course } from '../../play/course.ts';
import { bonusFor, captures, DEFAULTS, rules, type View } from './rules.ts';

/** Mouse can capture nothing, and has to lay a four on the empty table sooner or later. */
const HANDS = ['9S 4H 7C JC', '4S 4C 4D QD'];
const PILE = '3H AS 6D 9D';

function playing(view: View, isWanted: (card: Card) => boolean): Move | undefined {
  return playWhere(rules.legalMoves(view), isWanted);
}

export const course: Course<'pisti'> = {
  deal: () => ({
    ...withHands(rules.deal({ ...DEFAULTS, target: null }, 1), HANDS),
    pile: cardsFrom(PILE),
    faceDown: 3,
    stock: stockFrom('2S 8H KD TC', [PILE, ...HANDS]),
  }),
  opening: "Players take turns to lay a card on one pile, and try to capture it. Suits don't matter.",
  ideas: {
    capture: {
      move: (view) =>
        playing(view, (card) => view.faceDown > 0 && rankOf(card) !== JACK && captures(view.pile, card)),
      words: (view) => `${handWords(view)} The pile shows a nine. A card of the same rank takes it all.`,
    },
    pisti: {
      move: (view) => playing(view, (card) => bonusFor(view.pile, card) > 0),
      words: () => 'That card lies alone. Matching a lone card is a pişti, and scores ten points.',
    },
    lay: {
      move: (view) => playing(view, (card) => rankOf(card) !== JACK && !captures(view.pile, card)),
      words: () => 'Any other card just stays on the pile. You must always play one.',
    },
    jack: {
      move: (view) => playing(view, (card) => rankOf(card) === JACK && captures(view.pile, card)),
      words: () => 'A jack takes any pile, so it is worth saving for a good one.',
    },
  },
  closing:
    'Each ace and jack that you capture is a point, the two of clubs two, and the ten of diamonds three. The most cards score three more.',
};

// The plain player of each game. They use only the rules, and share nothing with the levels.

import {
  ACE,
  type Card,
  heightOf,
  JACK,
  KING,
  ofSuit,
  rankOf,
  SUITS,
  type Suit,
  suitOf,
} from '../../lambda/engine/cards.ts';
import { best } from '../../lambda/engine/lists.ts';
import { cardsOf, type Move, PASS, playOf } from '../../lambda/engine/moves.ts';
import { ownHand } from '../../lambda/engine/series.ts';
import type { SheddingOptions, SheddingRules, SheddingView } from '../../lambda/engine/shedding.ts';
import { openTrick, topCard } from '../../lambda/engine/tricks.ts';
import * as batak from '../../lambda/games/batak/rules.ts';
import * as hearts from '../../lambda/games/hearts/rules.ts';
import * as pisti from '../../lambda/games/pisti/rules.ts';

const lowestOf = (cards: readonly Card[]): Move => playOf(best(cards, (card) => -heightOf(card)));
const highestOf = (cards: readonly Card[]): Move => playOf(best(cards, heightOf));

function longestSuit(hand: readonly Card[]): Suit {
  return best(SUITS, (suit) => ofSuit(hand, suit).length);
}

/** Passes its three highest, leads low, ducks as high as it can, and throws the queen and then high hearts. */
export function plainHearts(view: hearts.View): Move {
  if (view.choosing)
    return {
      kind: 'pass',
      cards: ownHand(view)
        .sort((a, b) => heightOf(b) - heightOf(a))
        .slice(0, 3),
    };
  const [legal, trick] = [hearts.rules.legalMoves(view).flatMap(cardsOf), openTrick(view.tricks)];
  if (trick.length === 0) return lowestOf(legal);
  if (suitOf(legal[0]) !== suitOf(trick[0]))
    return playOf(best(legal, (card) => 20 * hearts.penaltyOf(card) + heightOf(card)));
  const under = legal.filter((card) => heightOf(card) < heightOf(topCard(trick)));
  if (under.length > 0) return highestOf(under);
  const spare = legal.length > 1 ? legal.filter((card) => card !== hearts.QUEEN_OF_SPADES) : legal;
  return trick.length === 3 ? highestOf(spare) : lowestOf(spare);
}

/** Bids its aces, kings and long trumps, leads aces or else low, and follows as low as it may. */
export function plainBatak(view: batak.View): Move {
  const [hand, due] = [ownHand(view), batak.dueIn(view)];
  const suit = longestSuit(hand);
  if (due === 'trumps') return { kind: 'trumps', suit };
  if (due === 'bid') {
    const honours = hand.filter((card) => rankOf(card) === ACE || rankOf(card) === KING).length;
    const worth = honours + ofSuit(hand, suit).length - 3 + (view.options.partners ? 3 : 0);
    const tricks = batak.leastBid(view);
    return tricks <= Math.min(worth, 13) ? { kind: 'bid', tricks } : PASS;
  }
  const legal = batak.rules.legalMoves(view).flatMap(cardsOf);
  const ace = openTrick(view.tricks).length === 0 && legal.find((card) => rankOf(card) === ACE);
  return ace ? playOf(ace) : lowestOf(legal);
}

/** Always captures, by rank before a jack, and otherwise keeps its jacks. */
export function plainPisti(view: pisti.View): Move {
  const merit = (card: Card): number =>
    2 * Number(pisti.captures(view.pile, card)) - Number(rankOf(card) === JACK);
  return playOf(best(ownHand(view), merit));
}

/** Plays the first card that fits, wild cards last, and names its longest suit. */
export function plainShedder<Options extends SheddingOptions>(rules: SheddingRules<Options>) {
  return (view: SheddingView<Options>): Move => {
    const { wild } = rules.powers(view.options);
    const suit = longestSuit(ownHand(view).filter((card) => rankOf(card) !== wild));
    return best(rules.legalMoves(view), (move) => {
      if (move.kind !== 'play') return 0;
      return rankOf(move.card) === wild ? 1 + Number(move.suit === suit) : 3;
    });
  };
}

import { type Card, heightOf, ofSuit, PACK, SUITS, suitOf, without } from '../../engine/cards.ts';
import { VIEWER } from '../../engine/games.ts';
import { cardsOf, type Move } from '../../engine/moves.ts';
import type { Reason } from '../../engine/reasons.ts';
import { type Strategy, searchingBot } from '../../engine/search/search.ts';
import { isSameSide, ownHand } from '../../engine/series.ts';
import { openTrick, playedCards, takerOf, topCard } from '../../engine/tricks.ts';
import { BatakPlayout } from './playout.ts';
import { rules, standingBid, type View } from './rules.ts';

export const strategy: Strategy<View> = {
  rules,
  levels: {
    easy: { work: 20_000, tolerance: 2, lapses: 100 },
    normal: { work: 20_000, tolerance: 1.5, lapses: 100 },
    hard: { work: 300_000, tolerance: 0.02, lapses: 0 },
  },
  stake: 4,
  playout: (view) => new BatakPlayout(view),
};

export const bot = searchingBot(strategy);

function playReason(view: View, card: Card): Reason {
  const { tricks, trumps, options } = view;
  const [hand, trick, suit] = [ownHand(view), openTrick(tricks), suitOf(card)];
  const isHigher = (other: Card): boolean => suitOf(other) === suit && heightOf(other) > heightOf(card);
  const isMaster = !without(PACK, [...hand, ...playedCards(tricks)]).some(isHigher);
  const legal = rules.legalMoves(view).flatMap(cardsOf);
  const isLeast = ofSuit(legal, suit).every((other) => other === card || isHigher(other));
  if (trick.length === 0) {
    if (suit === trumps) return { why: 'draw-trumps' };
    if (isMaster) return { why: 'sure-winner' };
    const couldTrump = trumps && ofSuit(hand, trumps).length > 0;
    if (couldTrump && ofSuit(hand, suit).length === 1) return { why: 'void-suit', suit };
    return { why: isLeast && heightOf(card) < 10 ? 'lead-low' : 'plays-out-best' };
  }
  if (topCard([...trick, card], trumps) === card)
    return { why: isLeast ? 'win-cheaply' : isMaster ? 'sure-winner' : 'plays-out-best' };
  if (isSameSide(options, takerOf(tricks[tricks.length - 1], trumps), VIEWER))
    return { why: 'trust-partner' };
  return { why: isLeast ? 'lose-cheaply' : 'plays-out-best' };
}

export function reasonFor(view: View, move: Move): Reason {
  if (rules.legalMoves(view).length === 1) return { why: 'only-move' };
  if (move.kind === 'play') return playReason(view, move.card);
  const playout = new BatakPlayout(view);
  const suit = SUITS[playout.favouriteTrumps()];
  if (move.kind === 'trumps') {
    const length = (each: typeof suit): number => ofSuit(ownHand(view), each).length;
    return length(move.suit) === length(suit)
      ? { why: 'long-suit', suit: move.suit }
      : { why: 'plays-out-best' };
  }
  const standing = standingBid(view);
  if (move.kind === 'pass' && standing && isSameSide(view.options, standing.seat, VIEWER))
    return { why: 'trust-partner' };
  return { why: 'hand-worth', tricks: Math.round(playout.worth(VIEWER)), suit };
}

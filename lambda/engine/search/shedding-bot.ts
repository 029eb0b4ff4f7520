import { type Card, ofSuit, rankOf, SUITS, suitOf, without } from '../cards.ts';
import { VIEWER } from '../games.ts';
import { cardsOf, type Move } from '../moves.ts';
import type { Reason } from '../reasons.ts';
import { seatAfter } from '../seats.ts';
import { ownHand } from '../series.ts';
import type { SheddingOptions, SheddingRules, SheddingView } from '../shedding.ts';
import type { Strategy } from './search.ts';
import { SheddingPlayout } from './shedding-playout.ts';

export function sheddingStrategy<Options extends SheddingOptions>(
  rules: SheddingRules<Options>,
): Strategy<SheddingView<Options>> {
  return {
    rules,
    levels: {
      easy: { work: 4000, tolerance: 90, lapses: 100 },
      normal: { work: 4000, tolerance: 45, lapses: 85 },
      hard: { work: 150_000, tolerance: 1, lapses: 0 },
    },
    stake: 50,
    playout: (view) => new SheddingPlayout(view, rules),
  };
}

export function sheddingReason<Options extends SheddingOptions>(
  rules: SheddingRules<Options>,
  view: SheddingView<Options>,
  move: Move,
): Reason {
  const { wild, skip, attack, allDraw } = rules.powers(view.options);
  const isWild = (card: Card): boolean => rankOf(card) === wild;
  const hand = ownHand(view);
  const playable = [...new Set(rules.legalMoves(view).flatMap(cardsOf))];
  if (playable.length === 0) return { why: 'only-move' };
  if (move.kind !== 'play') return { why: playable.every(isWild) ? 'keep-wild' : 'plays-out-best' };
  const { card } = move;
  if (hand.length === 1) return { why: 'go-out' };
  if (view.penalty > 0) return { why: 'answer' };
  if (view.opening === 0 && [skip, attack?.rank, allDraw].includes(rankOf(card))) return { why: 'hinder' };
  if (playable.length === 1 && !move.suit) return { why: 'only-card' };
  const suit = move.suit ?? suitOf(card);
  const left = without(hand, [card]).filter((each) => !isWild(each));
  const length = ofSuit(left, suit).length;
  if (!isWild(card) && playable.every((each) => each === card || isWild(each))) return { why: 'keep-wild' };
  const next = view.players[seatAfter(VIEWER, view.players.length, view.direction)];
  const isChange = playable.some((each) => suitOf(each) !== suit) || !!move.suit;
  if (isChange && next.drewOn === suit) return { why: 'next-lacks', suit };
  if (isChange && length > 0 && SUITS.every((each) => ofSuit(left, each).length <= length))
    return { why: 'long-suit', suit };
  const isDearest = playable.every((each) => isWild(each) || rules.worth(each) <= rules.worth(card));
  return { why: isDearest ? 'shed-points' : 'plays-out-best' };
}

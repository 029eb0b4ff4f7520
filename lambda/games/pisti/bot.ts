import { type Card, JACK, rankOf } from '../../engine/cards.ts';
import { cardsOf, type Move } from '../../engine/moves.ts';
import type { Reason } from '../../engine/reasons.ts';
import { type Strategy, searchingBot } from '../../engine/search/search.ts';
import { ownHand } from '../../engine/series.ts';
import { PistiPlayout, unseenCards } from './playout.ts';
import { bonusFor, captures, pointsIn, rules, type View } from './rules.ts';

export const strategy: Strategy<View> = {
  rules,
  levels: {
    easy: { work: 4000, tolerance: 8, lapses: 100 },
    normal: { work: 4000, tolerance: 3, lapses: 100 },
    hard: { work: 60_000, tolerance: 0.03, lapses: 0 },
  },
  stake: 10,
  playout: (view) => new PistiPlayout(view),
};

export const bot = searchingBot(strategy);

export function reasonFor(view: View, move: Move): Reason {
  const [[card], hand, { pile }] = [cardsOf(move), ownHand(view), view];
  if (hand.length === 1) return { why: 'only-move' };
  if (bonusFor(pile, card) > 0) return { why: 'pisti' };
  if (captures(pile, card)) return { why: 'capture', points: pointsIn([...pile, card]) };
  const unseenLike = (own: Card): number =>
    unseenCards(view).filter((other) => rankOf(other) === rankOf(own)).length;
  const unseen = unseenLike(card);
  const isSafest = hand.every((own) => rankOf(own) === JACK || unseenLike(own) >= unseen);
  if (isSafest && unseen < 3) return { why: 'safe-rank', unseen };
  return {
    why: rankOf(card) !== JACK && hand.some((own) => rankOf(own) === JACK) ? 'keep-jack' : 'plays-out-best',
  };
}

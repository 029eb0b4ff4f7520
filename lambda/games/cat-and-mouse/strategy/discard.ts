import type { Card } from '../rules/cards.ts';
import type { View } from '../rules/table.ts';
import { PILE_COUNT, Piles } from './piles.ts';
import type { Parting, Position } from './position.ts';
import { NO_RANK, type Rank, RING, rankOf, stepsUp, WILD_RANK } from './ranks.ts';

/**
 * Where the mover's discard goes when no pile is named: on its twin, or else on the card one higher, or
 * else on an empty pile, or else on the nearest card above it, counting on from twelve to one.
 */
export function bestDiscardPile(view: View, card: Card): number {
  return tidiestPile(new Piles(view.players[view.turn].discards), rankOf(card));
}

const MESS = { twin: 0, oneHigher: 1, emptyPile: 2, outOfOrder: 2, wildOnNumber: 3, buriedWild: 2 * RING };

/** How much it spoils a pile to put `rank` on `top`. */
export function messOf(rank: Rank, top: Rank): number {
  if (top === NO_RANK) return MESS.emptyPile;
  if (top === rank) return MESS.twin;
  if (top === WILD_RANK) return MESS.buriedWild;
  if (rank === WILD_RANK) return MESS.wildOnNumber;
  return top === rank + 1 ? MESS.oneHigher : MESS.outOfOrder + stepsUp(rank, top);
}

export function tidiestPile(piles: Piles, rank: Rank): number {
  let best = 0;
  for (let pile = 1; pile < PILE_COUNT; pile++) {
    if (messOf(rank, piles.top(pile)) < messOf(rank, piles.top(best))) best = pile;
  }
  return best;
}

/** A wild is discarded only from a hand that has nothing else. */
export function mayDiscard({ hand, handSize }: Position, rank: Rank): boolean {
  return hand[rank] > 0 && (rank !== WILD_RANK || hand[rank] === handSize);
}

/** A card with a twin in the hand is missed less, by this much mess. */
const SPARE = 1.5;

/** The discard that makes the least mess: a good guess, without a search. */
export function tidiestDiscard(position: Position): Parting {
  const { hand, piles } = position;
  let best = { rank: NO_RANK, pile: 0 };
  let least = Number.POSITIVE_INFINITY;
  for (let rank = WILD_RANK; rank >= 0; rank--) {
    if (!mayDiscard(position, rank)) continue;
    const pile = tidiestPile(piles, rank);
    const mess = messOf(rank, piles.top(pile)) - (hand[rank] > 1 ? SPARE : 0);
    if (mess < least) {
      least = mess;
      best = { rank, pile };
    }
  }
  return best;
}

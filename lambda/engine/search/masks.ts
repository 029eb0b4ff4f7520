// Cards as small numbers, and the cards of one suit as a mask with the two in its lowest bit and the ace in its highest.

import { type Card, cardOf, heightOf, SUITS, suitOf } from '../cards.ts';

/** Sixteen times the suit's place in `SUITS`, plus the card's place in a mask. */
export type CardId = number;

export const NONE = -1;
export const WHOLE_SUIT = 0x1fff;

export function idOf(card: Card): CardId {
  return idIn(SUITS.indexOf(suitOf(card)), heightOf(card) - 2);
}

export function idIn(suit: number, place: number): CardId {
  return (suit << 4) | place;
}

export function cardWithId(id: CardId): Card {
  return cardOf((((id & 15) + 1) % 13) + 1, SUITS[id >> 4]);
}

export function bitOf(id: CardId): number {
  return 1 << (id & 15);
}

/** The place of a rank, from 1 for an ace, in a mask. */
export function placeOfRank(rank: number): number {
  return (rank + 11) % 13;
}

export function highest(mask: number): number {
  return 31 - Math.clz32(mask);
}

export function lowest(mask: number): number {
  return highest(mask & -mask);
}

/** The cards of a mask that are lower than a place. */
export function below(mask: number, place: number): number {
  return mask & ((1 << place) - 1);
}

export function above(mask: number, place: number): number {
  return mask & (-2 << place);
}

/** Adds cards to a seat's hand, in a list of four masks for each seat. */
export function give(hands: Int32Array, seat: number, cards: readonly CardId[]): void {
  for (const id of cards) hands[4 * seat + (id >> 4)] |= bitOf(id);
}

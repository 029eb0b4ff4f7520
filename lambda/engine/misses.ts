// What a shedding game's moves suggest about a hand. It is only likely, since a player may draw with a play in hand.

import { type Card, rankOf, type Suit, suitOf } from './cards.ts';

/** A turn on which a player showed no card of a suit or a rank, by drawing or by spending a wild card. */
export interface Miss {
  readonly suit: Suit;
  readonly rank: number;
  /** The player drew, and so had no wild card either. */
  readonly drew: boolean;
  /** How many of the cards in the hand came later. */
  readonly newer: number;
}

export function wouldHaveFitted(card: Card, { suit, rank, drew }: Miss, wild: number): boolean {
  return rankOf(card) === wild ? drew : suitOf(card) === suit || rankOf(card) === rank;
}

export function afterDrawing(misses: readonly Miss[], count: number): Miss[] {
  return misses.map((miss) => ({ ...miss, newer: miss.newer + count }));
}

/**
 * The misses, oldest first, that still say something about a hand of `left` cards. The card just played came
 * later than the misses up to the one at `last`.
 */
export function afterPlaying(misses: readonly Miss[], last: number, left: number): Miss[] {
  return misses
    .map((miss, index) => (index <= last ? { ...miss, newer: miss.newer - 1 } : miss))
    .filter(({ newer }) => newer >= 0 && newer < left);
}

/** The suit that a player last drew on, if no card has come to the hand since. */
export function drewOn(misses: readonly Miss[]): Suit | null {
  return misses.findLast(({ drew, newer }) => drew && newer === 0)?.suit ?? null;
}

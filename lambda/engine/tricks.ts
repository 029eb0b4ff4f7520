// Tricks among four players, aces high.

import { type Card, heightOf, ofSuit, type Suit, suitOf } from './cards.ts';
import { best } from './lists.ts';
import { seatAfter, seatFrom } from './seats.ts';

export const SEATS = 4;
export const TRICKS = 13;

export interface Trick {
  readonly leader: number;
  /** In the order played. Never empty. */
  readonly cards: readonly Card[];
}

/** What limits the choice of a card. */
export type TrickDuty =
  | { readonly cause: 'follow-suit'; readonly suit: Suit }
  /** The suit may not be led until one of its cards has been played. */
  | { readonly cause: 'not-broken'; readonly suit: Suit };

export type TrickEvent =
  /** The card just played has freed its suit, or hearts, to be led. */
  | { readonly kind: 'broken'; readonly suit: Suit }
  /** `points` are the trick's own, in a game where cards carry them. */
  | {
      readonly kind: 'took';
      readonly seat: number;
      readonly cards: readonly Card[];
      readonly points?: number;
    };

/** The cards of the trick in progress; none when a lead is due. */
export function openTrick(tricks: readonly Trick[]): readonly Card[] {
  const cards = tricks.at(-1)?.cards ?? [];
  return cards.length < SEATS ? cards : [];
}

export function finishedTricks(tricks: readonly Trick[]): Trick[] {
  return tricks.filter(({ cards }) => cards.length === SEATS);
}

export function playedCards(tricks: readonly Trick[]): Card[] {
  return tricks.flatMap(({ cards }) => cards);
}

/** The card that is winning a trick so far. */
export function topCard(cards: readonly Card[], trumps: Suit | null = null): Card {
  const trumped = trumps ? ofSuit(cards, trumps) : [];
  return best(trumped.length > 0 ? trumped : ofSuit(cards, suitOf(cards[0])), heightOf);
}

/** The seat that took a trick, or is winning it so far. */
export function takerOf({ leader, cards }: Trick, trumps: Suit | null = null): number {
  return seatAfter(leader, SEATS, cards.indexOf(topCard(cards, trumps)));
}

/** For each seat, the finished tricks that it took. */
export function tricksBySeat(tricks: readonly Trick[], trumps: Suit | null = null): Trick[][] {
  const taken: Trick[][] = [[], [], [], []];
  for (const trick of finishedTricks(tricks)) taken[takerOf(trick, trumps)].push(trick);
  return taken;
}

/** Adds a card. `finished` is the trick if that card completed it, and then `turn` is its taker. */
export function withCard(
  before: readonly Trick[],
  seat: number,
  card: Card,
  trumps: Suit | null = null,
): { readonly tricks: readonly Trick[]; readonly turn: number; readonly finished?: Trick } {
  const open = openTrick(before);
  const trick = { leader: seatAfter(seat, SEATS, -open.length), cards: [...open, card] };
  const tricks = open.length > 0 ? before.with(-1, trick) : [...before, trick];
  if (trick.cards.length < SEATS) return { tricks, turn: seatAfter(seat, SEATS) };
  return { tricks, turn: takerOf(trick, trumps), finished: trick };
}

export function tricksFrom(viewer: number, tricks: readonly Trick[]): Trick[] {
  return tricks.map(({ leader, cards }) => ({ leader: seatFrom(viewer, leader, SEATS), cards }));
}

export function followDuty(hand: readonly Card[], led: Card, card: Card): TrickDuty | null {
  const suit = suitOf(led);
  return suitOf(card) !== suit && ofSuit(hand, suit).length > 0 ? { cause: 'follow-suit', suit } : null;
}

/** A suit that is not yet broken may be led only from a hand that holds nothing else. */
export function leadDuty(hand: readonly Card[], barred: Suit, card: Card): TrickDuty | null {
  const isBarred = suitOf(card) === barred && ofSuit(hand, barred).length < hand.length;
  return isBarred ? { cause: 'not-broken', suit: barred } : null;
}

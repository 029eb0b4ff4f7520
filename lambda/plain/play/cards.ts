// From the name of a card to the cards that it may mean.

import { type Card, heightOf, SUITS, type Suit, suitOf } from '../../engine/cards.ts';
import { cardsOf, type Move } from '../../engine/moves.ts';
import type { Series } from '../../engine/series.ts';
import { type CardName, matches } from '../../play/names.ts';
import type { Plain } from '../contract.ts';

/** Colours alternate, and hearts come last. */
export const SUIT_ORDER: readonly Suit[] = [SUITS[3], SUITS[2], SUITS[0], SUITS[1]];

/** As a hand is read and shown: by suit, and from the two up to the ace. */
export function sorted(cards: readonly Card[]): Card[] {
  const place = (card: Card): number => 100 * SUIT_ORDER.indexOf(suitOf(card)) + heightOf(card);
  return cards.toSorted((a, b) => place(a) - place(b));
}

/** The cards of these moves, each once. */
export function cardsIn(moves: readonly Move[]): Card[] {
  return sorted([...new Set(moves.flatMap(cardsOf))]);
}

export function trumpsIn(view: Series): Suit | undefined {
  return (view as { trumps?: Suit | null }).trumps ?? undefined;
}

/** The name with trumps called by their suit. Null when there are none. */
export function withSuit(name: CardName, view: Series): CardName | null {
  if (!name.trump) return name;
  const suit = trumpsIn(view);
  return suit ? { ...name, suit, trump: undefined } : null;
}

/** The cards that fit a name; of "low" and "high", only those at that end. */
export function named({ commentary }: Plain, cards: readonly Card[], name: CardName): Card[] {
  const fitting = sorted(cards.filter((card) => matches(card, name)));
  if (!name.end) return fitting;
  const heights = fitting.map(commentary.height ?? heightOf);
  const end = name.end === 'low' ? Math.min(...heights) : Math.max(...heights);
  return fitting.filter((_, index) => heights[index] === end);
}

/** The suit of a name that says nothing else. */
export function bareSuit(name: { readonly kind: string } | undefined): Suit | undefined {
  const { rank, end, suit } = (name?.kind === 'card' ? name : {}) as Partial<CardName>;
  return rank || end ? undefined : suit;
}

import type { Card, Suit } from './cards.ts';

/** A move in any game that is played from a hand. */
export type Move =
  /** `suit` is the one named with a wild card. */
  | { readonly kind: 'play'; readonly card: Card; readonly suit?: Suit }
  | { readonly kind: 'draw' }
  /** With no cards: no bid, keep the drawn card, or nothing to draw. */
  | { readonly kind: 'pass'; readonly cards?: readonly Card[] }
  | { readonly kind: 'bid'; readonly tricks: number }
  | { readonly kind: 'trumps'; readonly suit: Suit };

export type PlayMove = Extract<Move, { kind: 'play' }>;

export const DRAW: Move = { kind: 'draw' };
export const PASS: Move = { kind: 'pass' };

export function playOf(card: Card): PlayMove {
  return { kind: 'play', card };
}

/** The cards that a move takes from the hand. */
export function cardsOf(move: Move): readonly Card[] {
  if (move.kind === 'play') return [move.card];
  return (move.kind === 'pass' && move.cards) || [];
}

export function formatMove(move: Move): string {
  if (move.kind === 'bid') return `bid ${move.tricks}`;
  return [move.kind, ...cardsOf(move), ...('suit' in move && move.suit ? [move.suit] : [])].join(' ');
}

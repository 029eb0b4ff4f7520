import type { Card } from '../../../engine/cards.ts';
import type { Move } from '../rules/moves.ts';

/** What a hint achieves by the last card that it moves, for the player to learn from. */
export type Reason =
  /** The last move turns a face-down card in this column (from 0). */
  | { readonly kind: 'turns-card'; readonly column: number }
  /** The last move empties this column for a king. */
  | { readonly kind: 'empties-column'; readonly column: number }
  /** The moves give this seen card somewhere to go, or uncover it. */
  | { readonly kind: 'makes-way'; readonly card: Card }
  /** No column can need the card that goes up. */
  | { readonly kind: 'safe-up' }
  | { readonly kind: 'builds-foundation' }
  /** A waste card comes into the columns, where others can be built on it. */
  | { readonly kind: 'into-play' }
  /** In draw three, taking a card out brings other cards to the top on the next pass. */
  | { readonly kind: 'shifts-stock' }
  /** The moves are all draws, and the last shows cards not yet seen. */
  | { readonly kind: 'see-stock' }
  /** The moves are the whole finish. */
  | { readonly kind: 'finish' };

export interface Advice {
  /** Never empty. Legal in order, ending no later than the first move that shows an unseen card. */
  readonly moves: readonly Move[];
  readonly reason: Reason;
}

/** As many cards as a listener can hold in mind, beside the draws. */
export const MOST_CARDS = 3;

export function cardsMoved(moves: readonly Move[]): number {
  return moves.filter(({ kind }) => kind === 'move').length;
}

/** Advice that ends in a draw means: draw on until something useful shows. */
export function drawsOn({ moves }: Advice): boolean {
  return moves.at(-1)?.kind === 'draw';
}

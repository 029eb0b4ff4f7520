import type { Card } from '../../../engine/cards.ts';
import type { CardName, PileName } from '../../../play/names.ts';
import type { CardMove, Move, Refusal } from '../rules/moves.ts';
import type { Place, Target } from '../rules/table.ts';
import type { Advice } from '../strategy/advice.ts';

export const LESSONS = [
  'klondike-start',
  'play-it',
  'draw-until',
  'recycle',
  'klondike-ask',
  'all-up',
] as const;

/** Where a card is, as far as the player has seen. */
export type Whereabouts =
  | { readonly card: Card; readonly at: 'foundation' | 'face-down' | 'unseen' }
  /** `depth` is the number of cards on top of it, or before it in the stock. */
  | { readonly card: Card; readonly at: 'waste' | 'stock' | number; readonly depth: number };

/** A turning back of the waste: its index among a plan's moves, and the points that it takes. */
export interface Recycle {
  readonly at: number;
  readonly cost: number;
}

export type Fact =
  | { readonly kind: 'summary'; readonly of: Summary }
  | { readonly kind: 'column'; readonly index: number; readonly detail?: 'count' | 'cards' }
  | { readonly kind: 'moves'; readonly moves: readonly CardMove[] }
  | { readonly kind: 'whereabouts'; readonly cards: readonly Whereabouts[] }
  | { readonly kind: 'under'; readonly card: Card; readonly below: Card | null; readonly faceDown: number }
  /** `ready` are the wanted cards that can be moved there now. */
  | {
      readonly kind: 'wants';
      readonly target: Target;
      readonly cards: readonly Card[];
      readonly ready: readonly Card[];
    }
  /** `named` is false when the card has only just been spoken. */
  | { readonly kind: 'fits'; readonly move: CardMove; readonly named: boolean }
  | { readonly kind: 'refused'; readonly refusal: Refusal }
  | { readonly kind: 'not-showing'; readonly name: CardName; readonly other?: true }
  | { readonly kind: 'no-such-top'; readonly name: CardName }
  | { readonly kind: 'elsewhere'; readonly card: Card; readonly place: Place }
  | { readonly kind: 'no-place'; readonly cards: readonly Card[] }
  | { readonly kind: 'king-stays'; readonly card: Card }
  | { readonly kind: 'empty-pile'; readonly place: Place }
  | { readonly kind: 'no-such-pile'; readonly pile: PileName }
  | { readonly kind: 'cannot'; readonly because: Hindrance }
  | { readonly kind: 'hint'; readonly advice: Advice; readonly recycles: readonly Recycle[] }
  | { readonly kind: 'why'; readonly reason: Advice['reason']['kind'] }
  /** `advice` is the start of a win that was there before the move. */
  | {
      readonly kind: 'lost-by';
      readonly move: Move;
      /** The card that a draw covered, which tells that draw from the others. */
      readonly passed?: Card;
      readonly advice: Advice;
      readonly recycles: readonly Recycle[];
    }
  | { readonly kind: 'not-lost'; readonly verdict: 'still-winnable' | 'never-winnable' | 'unknown' }
  | { readonly kind: 'chances'; readonly verdict: 'winnable' | 'unwinnable' | 'unknown' }
  | { readonly kind: 'lesson'; readonly lesson: (typeof LESSONS)[number] };

export type Summary =
  | 'table'
  | 'tops'
  | 'waste'
  | 'waste-count'
  | 'whole-waste'
  | 'foundations'
  | 'stock'
  | 'seen-stock'
  | 'coming'
  | 'face-down'
  | 'empty-columns'
  | 'score';

export type Hindrance =
  | 'no-wilds'
  | 'no-opponents'
  | 'not-a-destination'
  | 'no-empty-column'
  | 'wrong-foundation'
  | 'stock-not-empty'
  | 'nothing-goes-up'
  | 'nothing-fits-there'
  | 'nothing-obvious'
  | 'nothing-in-stock'
  | 'out-of-reach'
  | 'one-at-a-time'
  | 'cannot-finish'
  | 'stuck';

export type Doubt =
  | { readonly about: 'card'; readonly cards: readonly Card[] }
  | { readonly about: 'target'; readonly card: Card; readonly targets: readonly Target[] }
  | { readonly about: 'recycle'; readonly cost: number }
  | { readonly about: 'finish'; readonly recycles: readonly Recycle[] }
  | { readonly about: 'switch-draw'; readonly draw: 1 | 3 };

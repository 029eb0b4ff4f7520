import type { PileName } from '../../../play/names.ts';
import type { Card } from '../rules/cards.ts';
import type { Discard, Move, Play, Source } from '../rules/moves.ts';

export const LESSONS = ['cat-and-mouse-start', 'discard', 'cat-and-mouse-ask', 'wild', 'run'] as const;

export type Summary =
  | 'table'
  | 'mine'
  | 'builds'
  | 'hand'
  | 'stock'
  | 'discards'
  | 'deck'
  | 'score'
  | 'stocks'
  | 'game'
  | 'way-to-stock';

export type Hindrance =
  | 'no-suits'
  | 'no-such-rank'
  | 'not-a-destination'
  | 'not-a-source'
  | 'discard-from-hand'
  | 'no-empty-build'
  | 'no-empty-discard'
  | 'only-wilds-change'
  | 'no-drawing'
  | 'not-this-game'
  | 'runs-go-up'
  | 'one-at-a-time'
  | 'turn-over'
  | 'nothing-obvious'
  | 'no-such-opponent';

/** What a hint's moves achieve. */
export type Reason =
  'stock' | 'reaches-stock' | 'new-hand' | 'blocks' | 'frees-cards' | 'holds-back' | 'nothing-fits';

export type Fact =
  | { readonly kind: 'summary'; readonly of: Summary }
  | { readonly kind: 'build'; readonly index: number }
  | { readonly kind: 'discard-pile'; readonly seat: number; readonly index: number }
  | { readonly kind: 'opponent'; readonly seat: number; readonly part?: 'stock' | 'discards' | 'hand' }
  /** What can be played. `aside` marks a list that was not asked for. */
  | { readonly kind: 'plays'; readonly plays: readonly Play[]; readonly aside?: true }
  | { readonly kind: 'fits'; readonly play: Play }
  | { readonly kind: 'can-discard'; readonly discard: Discard }
  | { readonly kind: 'stock-fits' }
  | { readonly kind: 'builds-changed' }
  | { readonly kind: 'whereabouts'; readonly card: Card }
  | { readonly kind: 'no-card'; readonly card: Card; readonly from?: 'hand' | 'discard' }
  /** The named stock or discard pile is empty, or shows another card than the one named. */
  | { readonly kind: 'shows'; readonly from: Source }
  | { readonly kind: 'covered'; readonly card: Card; readonly pile: number }
  | { readonly kind: 'no-build-needs'; readonly rank: number }
  | { readonly kind: 'no-build-shows'; readonly rank: number }
  | { readonly kind: 'nothing-fits'; readonly from?: 'hand' | 'discard' }
  | { readonly kind: 'no-such-pile'; readonly pile: PileName }
  | { readonly kind: 'cannot'; readonly because: Hindrance }
  | { readonly kind: 'why'; readonly reason: Reason }
  | { readonly kind: 'hint'; readonly moves: readonly Move[]; readonly reason: Reason }
  | { readonly kind: 'lesson'; readonly lesson: Exclude<(typeof LESSONS)[number], 'run'> }
  | { readonly kind: 'lesson'; readonly lesson: 'run'; readonly first: number; readonly last: number };

export type Doubt =
  | { readonly about: 'card'; readonly cards: readonly Card[] }
  | { readonly about: 'discard' }
  | { readonly about: 'source'; readonly piles: readonly number[] }
  | { readonly about: 'build' }
  | { readonly about: 'run'; readonly first: number; readonly last: number };

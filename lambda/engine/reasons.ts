import type { Card, Suit } from './cards.ts';

/** Why a move is a good one, for the coach to put into words. */
export type Reason =
  | { readonly why: PlainReason }
  | { readonly why: SuitReason; readonly suit: Suit }
  /** Stays under `card`, which is winning the trick. */
  | { readonly why: 'duck'; readonly card: Card }
  /** The hand should take about so many `tricks` (with a partner, the side) if `suit` is trumps. */
  | { readonly why: 'hand-worth'; readonly tricks: number; readonly suit: Suit }
  /** Takes the pile, in which the viewer has seen so many `points`. */
  | { readonly why: 'capture'; readonly points: number }
  /** Only so many cards of this rank are unseen, so it is unlikely to be matched. */
  | { readonly why: 'safe-rank'; readonly unseen: number };

type SuitReason =
  /** Gets rid of a short suit, so that other cards can be thrown on it, or trumps played. */
  | 'void-suit'
  /** The viewer holds most of this suit: it is named, made trumps, or kept to. */
  | 'long-suit'
  /** The next player drew on this suit. */
  | 'next-lacks';

type PlainReason =
  /** No other move is legal. */
  | 'only-move'
  /** No simple rule explains it: it came out best over many guesses at the unseen cards. */
  | 'plays-out-best'
  // Tricks.
  | 'lead-low'
  /** Gets rid of a high card that might take points later. */
  | 'shed-high'
  /** The trick holds no points, so a high card goes cheaply. */
  | 'free-trick'
  /** Every legal card tops the trick so far. */
  | 'cannot-duck'
  | 'throw-queen'
  | 'throw-heart'
  /** Passes the queen of spades, or a higher spade that would catch her. */
  | 'pass-spades'
  /** Leads a low spade to drive the queen out. */
  | 'draw-queen'
  | 'take-jack'
  | 'stop-moon'
  | 'shoot-moon'
  /** No higher card of the suit is out. */
  | 'sure-winner'
  | 'draw-trumps'
  /** The lowest card that tops the trick. */
  | 'win-cheaply'
  /** Cannot win the trick, so spends the least. */
  | 'lose-cheaply'
  /** The partner is winning the trick, or holds the bid. */
  | 'trust-partner'
  // Capturing.
  | 'pisti'
  /** The pile is not worth a jack, or is empty. */
  | 'keep-jack'
  // Shedding.
  | 'go-out'
  /** The one card that fits. Drawing is the only other move. */
  | 'only-card'
  /** Plays a plain card, or keeps the one drawn, to save a wild card for later. */
  | 'keep-wild'
  /** Gets rid of a card that would count a lot. */
  | 'shed-points'
  /** Makes the next player draw or miss a turn. */
  | 'hinder'
  /** Passes a penalty on. */
  | 'answer';

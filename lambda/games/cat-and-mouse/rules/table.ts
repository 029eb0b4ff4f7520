import { deriveSeed, type Seed, shuffled } from '../../../engine/random.ts';
import { type Card, PACK } from './cards.ts';

export const HAND_SIZE = 5;
/** The indexes of the four builds, and of a player's four discard piles. */
export const PILES = [0, 1, 2, 3] as const;

export const PLAYER_COUNTS = [2, 3, 4] as const;
export type PlayerCount = (typeof PLAYER_COUNTS)[number];

/** Piles run bottom to top. */
export interface Seat<Hidden = Card> {
  readonly stock: readonly Hidden[];
  readonly hand: readonly Hidden[];
  readonly discards: readonly (readonly Card[])[];
  readonly score: number;
}

/** What a table and a view of it share. */
export interface Layout<Hidden = Card | null, Deck = unknown> {
  readonly turn: number;
  /** The score that ends the match; null for a single round. */
  readonly target: number | null;
  /** False in the one-deck game, where cleared builds stay out. */
  readonly reshuffle: boolean;
  readonly builds: readonly (readonly Card[])[];
  readonly cleared: readonly Card[];
  /** Starts with the next card to be dealt. */
  readonly deck: readonly Deck[];
  readonly players: readonly Seat<Hidden>[];
  /** The round has ended, and its points are in the scores. */
  readonly over: boolean;
}

export interface Table extends Layout<Card, Card> {
  /** Seeds the next reshuffle, so that the same moves always bring the same cards. */
  readonly seed: Seed;
}

/** The table as one player knows it. An unseen card is null. */
export type View = Layout<Card | null, null>;

export interface Setup {
  /** One for each player: the points brought from earlier rounds. */
  readonly scores: readonly number[];
  readonly target: number | null;
  readonly reshuffle: boolean;
  readonly quick: boolean;
}

const STOCK_SIZE = { quick: 10, twoPlayers: 30, morePlayers: 20 } as const;

export function deal(seed: Seed, { scores, target, reshuffle, quick }: Setup): Table {
  const deck = shuffled(PACK, seed);
  const fullSize = scores.length === 2 ? STOCK_SIZE.twoPlayers : STOCK_SIZE.morePlayers;
  const players = scores.map((score) => ({
    stock: deck.splice(0, quick ? STOCK_SIZE.quick : fullSize),
    hand: deck.splice(0, HAND_SIZE),
    discards: PILES.map(() => []),
    score,
  }));
  const builds = PILES.map(() => []);
  const nextSeed = deriveSeed(seed, 1);
  return { turn: 0, target, reshuffle, builds, cleared: [], deck, players, over: false, seed: nextSeed };
}

export function viewOf(table: Layout, seat: number): View {
  const { turn, target, reshuffle, builds, cleared, over } = table;
  const players = table.players.map(({ stock, hand, discards, score }, index) => ({
    stock: stock.map((card, depth) => (depth === stock.length - 1 ? card : null)),
    hand: index === seat ? hand : hand.map(() => null),
    discards,
    score,
  }));
  return { turn, target, reshuffle, builds, cleared, deck: table.deck.map(() => null), players, over };
}

/** The number that a build takes next. A wild counts as the number whose place it fills. */
export function needOf(build: readonly Card[]): number {
  return build.length + 1;
}

export function knownCards(cards: readonly (Card | null)[]): Card[] {
  return cards.filter((card) => card !== null);
}

import { type Card, KING, PACK, SUITS, type Suit } from '../../../engine/cards.ts';
import { type Seed, shuffled } from '../../../engine/random.ts';

export const COLUMNS = [0, 1, 2, 3, 4, 5, 6] as const;

/** A foundation, or a column's index from 0. */
export type Target = 'foundation' | number;
export type Place = Target | 'waste';

export const TARGETS: readonly Target[] = ['foundation', ...COLUMNS];

export type Draw = 1 | 3;

export const SCORINGS = ['standard', 'vegas'] as const;
export type Scoring = (typeof SCORINGS)[number];

/** Vegas scoring starts a point down for each card, and allows one pass in draw one and three in draw three. */
export const VEGAS = { stake: -52, recycles: { 1: 0, 3: 2 } } as const;

export interface Column<Down = Card> {
  readonly down: readonly Down[];
  readonly up: readonly Card[];
}

/** What a table and a view of it share. Lists run bottom to top, but the stock starts with its next card. */
export interface Layout<Down = unknown, Stock = unknown> {
  readonly draw: Draw;
  readonly score: number;
  readonly columns: readonly Column<Down>[];
  /** The rank on top of each foundation; 0 when it is empty. */
  readonly foundations: Readonly<Record<Suit, number>>;
  readonly stock: readonly Stock[];
  readonly waste: readonly Card[];
  /** How many more times the waste can be turned back. Only a table with Vegas scoring has it. */
  readonly recyclesLeft?: number;
}

export interface Table extends Layout<Card, Card> {
  /** True once the waste has been turned back: the player has then seen every card in the stock. */
  readonly stockSeen: boolean;
}

/** The table as the player knows it. An unseen card is null. */
export interface View extends Layout<null, Card | null> {
  /** Each column's face-down cards, for a player who has asked to hear them. Only answers to questions get it. */
  readonly faces?: readonly (readonly Card[])[];
}

export function deal(seed: Seed, draw: Draw, scoring: Scoring = 'standard'): Table {
  const pack = shuffled(PACK, seed);
  const columns = COLUMNS.map((index) => ({ down: pack.splice(0, index), up: pack.splice(0, 1) }));
  const foundations = { S: 0, H: 0, D: 0, C: 0 };
  const table = { draw, score: 0, columns, foundations, stock: pack, waste: [], stockSeen: false };
  return scoring === 'vegas' ? { ...table, score: VEGAS.stake, recyclesLeft: VEGAS.recycles[draw] } : table;
}

export function viewOf(table: Table): View {
  const view = {
    draw: table.draw,
    score: table.score,
    columns: table.columns.map(({ down, up }) => ({ down: down.map(() => null), up })),
    foundations: table.foundations,
    stock: table.stockSeen ? table.stock : table.stock.map(() => null),
    waste: table.waste,
  };
  return withRecycles(view, table.recyclesLeft);
}

/** A standard table has no such field, so that it is saved and written as it always was. */
export function withRecycles<T extends Layout>(layout: T, recyclesLeft: number | undefined): T {
  return recyclesLeft === undefined ? layout : { ...layout, recyclesLeft };
}

export function scoringOf({ recyclesLeft }: Layout): Scoring {
  return recyclesLeft === undefined ? 'standard' : 'vegas';
}

export function isEmpty(column: Column<unknown>): boolean {
  return column.up.length === 0 && column.down.length === 0;
}

export function isWon(layout: Layout): boolean {
  return SUITS.every((suit) => layout.foundations[suit] === KING);
}

/** The cards that come to the top of the waste on a whole pass through these, if none is played. */
export function topsOfPass<Seen extends Card | null>(cards: readonly Seen[], draw: Draw): Seen[] {
  return cards.filter((_, index) => (index + 1) % draw === 0 || index === cards.length - 1);
}

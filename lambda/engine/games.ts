import type { Deadline } from './deadline.ts';

/**
 * Each game adds its own types here, under its id: `table`, `view`, `move`, `event`, `refusal`, `options`,
 * `fact` and `doubt`. So shared code is checked against every game without importing one.
 */
// biome-ignore lint/suspicious/noEmptyInterface: the games fill it.
export interface GameTypes {}

export type GameId = keyof GameTypes;
export type TableOf<G extends GameId> = GameTypes[G]['table'];
export type ViewOf<G extends GameId> = GameTypes[G]['view'];
export type MoveOf<G extends GameId> = GameTypes[G]['move'];
export type EventOf<G extends GameId> = GameTypes[G]['event'];
/** The choices that a game was started with, which "new game" repeats. */
export type OptionsOf<G extends GameId> = GameTypes[G]['options'];

export interface Applied<Table, Event> {
  readonly table: Table;
  readonly events: readonly Event[];
}

/** What a move came to: a new table and what happened on it, or the reason that nothing did. */
export type Outcome<Table, Event, Refusal> = Applied<Table, Event> | { readonly refused: Refusal };

/**
 * A game's rules: pure, with no clock and no words. Seats count from 0. In a view, and in the events that go
 * with it, they count from the viewer, so that words and boards serve every seat alike.
 */
export interface RulesFor<Table, View, Move, Event, Refusal> {
  /** The seats that may move now; none once the deal is over. */
  toAct(table: Table): readonly number[];
  /** Left out of a game for one. */
  seats?(table: Table): number;
  view(table: Table, seat: number): View;
  legalMoves(view: View): Move[];
  apply(table: Table, move: Move, seat: number): Outcome<Table, Event, Refusal>;
  /** What one seat may know of the events that led to this table. */
  seen(events: readonly Event[], seat: number, table: Table): readonly Event[];
  /** No more moves can be made on this deal. */
  isOver(view: View): boolean;
  formatMove(move: Move): string;
}

export interface Rules<G extends GameId>
  extends RulesFor<TableOf<G>, ViewOf<G>, MoveOf<G>, EventOf<G>, GameTypes[G]['refusal']> {}

/** Where a viewer sits in its own view. */
export const VIEWER = 0;

export const LEVELS = ['easy', 'normal', 'hard'] as const;
export type Level = (typeof LEVELS)[number];

/** A game's computer player. It gets a view, and so cannot cheat. */
export interface BotFor<View, Move> {
  /** The longest that all the computers of one reply may think, in milliseconds. */
  readonly ms: number;
  /** At least one move. */
  choose(view: View, level: Level, deadline: Deadline): readonly Move[];
}

export interface Bot<G extends GameId> extends BotFor<ViewOf<G>, MoveOf<G>> {}

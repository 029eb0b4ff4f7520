import * as catAndMouse from '../games/cat-and-mouse/rules/apply.ts';
import * as catAndMouseMoves from '../games/cat-and-mouse/rules/moves.ts';
import * as catAndMouseTable from '../games/cat-and-mouse/rules/table.ts';
import * as klondike from '../games/klondike/rules/apply.ts';
import * as klondikeMoves from '../games/klondike/rules/moves.ts';
import * as klondikeTable from '../games/klondike/rules/table.ts';
import type { Outcome } from './outcome.ts';

export const GAME_IDS = ['cat-and-mouse', 'klondike'] as const;
export type GameId = (typeof GAME_IDS)[number];

interface Parts {
  'cat-and-mouse': {
    table: catAndMouseTable.Table;
    view: catAndMouseTable.View;
    move: catAndMouseMoves.Move;
    event: catAndMouse.Event;
    refusal: catAndMouseMoves.Refusal;
  };
  klondike: {
    table: klondikeTable.Table;
    view: klondikeTable.View;
    move: klondikeMoves.Move;
    event: klondike.Event;
    refusal: klondikeMoves.Refusal;
  };
}

export type TableOf<G extends GameId> = Parts[G]['table'];
export type ViewOf<G extends GameId> = Parts[G]['view'];
export type MoveOf<G extends GameId> = Parts[G]['move'];
export type EventOf<G extends GameId> = Parts[G]['event'];

/** What code that serves every game may ask of one game's engine. */
export interface Rules<G extends GameId> {
  apply(table: TableOf<G>, move: MoveOf<G>): Outcome<TableOf<G>, EventOf<G>, Parts[G]['refusal']>;
  legalMoves(table: TableOf<G> | ViewOf<G>): MoveOf<G>[];
  /** No more moves can be made on this deal. */
  isOver(table: TableOf<G> | ViewOf<G>): boolean;
  /** The table as the person knows it. */
  view(table: TableOf<G>): ViewOf<G>;
  /** The events that the person may know of. */
  seen(events: readonly EventOf<G>[]): readonly EventOf<G>[];
  formatMove(move: MoveOf<G>): string;
  parseMove(text: string): MoveOf<G> | null;
}

export const RULES: { readonly [G in GameId]: Rules<G> } = {
  'cat-and-mouse': {
    apply: catAndMouse.apply,
    legalMoves: catAndMouseMoves.legalMoves,
    isOver: (table) => table.over,
    view: (table) => catAndMouseTable.viewOf(table, catAndMouseTable.PERSON),
    seen: (events) => catAndMouse.eventsSeenBy(catAndMouseTable.PERSON, events),
    formatMove: catAndMouseMoves.formatMove,
    parseMove: catAndMouseMoves.parseMove,
  },
  klondike: {
    apply: klondike.apply,
    legalMoves: klondikeMoves.legalMoves,
    isOver: klondikeTable.isWon,
    view: klondikeTable.viewOf,
    seen: (events) => events,
    formatMove: klondikeMoves.formatMove,
    parseMove: klondikeMoves.parseMove,
  },
};

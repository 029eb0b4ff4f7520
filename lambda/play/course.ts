import type { GameId, MoveOf, TableOf, ViewOf } from '../engine/games.ts';

/** One thing to learn. It is taught at the first of the player's turns that has a move to show it with. */
export interface Idea<G extends GameId> {
  move(view: ViewOf<G>): MoveOf<G> | undefined;
  /** A few short sentences. The words that would make the move are added after them. */
  words(view: ViewOf<G>, move: MoveOf<G>): string;
}

/** A game's taught deal. The player sits in seat 0, and may make any legal move. */
export interface Course<G extends GameId> {
  /** Prepared so that a player who makes the moves shown meets every idea within a few minutes. */
  deal(): TableOf<G>;
  /** The goal, said before the first idea. */
  readonly opening: string;
  /** By name, the most pressing first. The lesson ends with the deal, or with the move after the last idea. */
  readonly ideas: Readonly<Record<string, Idea<G>>>;
  /** What is left to know. */
  readonly closing: string;
}

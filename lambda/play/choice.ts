import type { GameId, Level } from '../engine/games.ts';

/** A match, a single round, or the game's shortest form, which is one deal unless it has a shorter. */
export type Length = 'match' | 'round' | 'quick';

/** What was said about a game to start. A part left out repeats the last choice. */
export interface GameChoice {
  readonly game?: GameId;
  /** As spoken, the person included; it may be a count that the game does not allow. */
  readonly players?: number;
  readonly length?: Length;
  /** As spoken; NaN when a target was asked for but its number was not understood. */
  readonly target?: number;
  readonly reshuffle?: boolean;
  readonly level?: Level;
  readonly draw?: 1 | 3;
  readonly scoring?: 'standard' | 'vegas';
  /** The options that only one game has, by the names that it gives them: `{ partners: true }`, `{ deals: 4 }`. */
  readonly rules?: Readonly<Record<string, boolean | number>>;
  /** A deal's number as spoken; NaN when it was not understood. This and the next two are never repeated. */
  readonly number?: number;
  readonly today?: boolean;
  readonly winnable?: boolean;
}

import type { GameId, MoveOf } from '../engine/games.ts';
import type { ClearPhrase, Spot } from './names.ts';
import type { Question } from './reply.ts';

/** What is remembered from one reply to the next. All of it may be lost without harm to a game. */
export interface Memory {
  readonly question?: Question;
  /** The card that has been picked up. */
  readonly held?: Spot;
  /** Where browsing has got to. */
  readonly cursor?: { readonly group: number; readonly index: number };
  /** What "it" means. */
  readonly focus?: ClearPhrase;
  /** The moves just listed, of which "the second one" is one. */
  readonly listed?: readonly ClearPhrase[];
  /** The steps that "redo" makes again, the next first. */
  readonly undone?: readonly (readonly MoveOf<GameId>[])[];
  /** What "do it" plays. */
  readonly hint?: readonly MoveOf<GameId>[];
  /** After the hint's moves, "do it" draws until something useful shows. */
  readonly drawsOn?: boolean;
  /** A correction now would be about a move that was made. */
  readonly moved?: boolean;
  /** What was open when the table changed on another device. The player is told before any card moves. */
  readonly dropped?: 'question' | 'card';
  /** Commands in a row that were refused or not understood. */
  readonly misses?: number;
}

export const NO_MEMORY: Memory = {};

import type { Deadline } from '../engine/deadline.ts';
import type { Memory } from './memory.ts';
import type { Spot } from './names.ts';
import type { Player } from './player.ts';
import type { Fact, Question, Reply } from './reply.ts';

/** The clock and the shuffle, handed in. */
export interface Context {
  /** In milliseconds since 1970. */
  readonly now: number;
  /** The seed for a player's nth deal. */
  seedFor(deal: number): number;
  /** When every search of this turn must have ended. */
  readonly deadline: Deadline;
  /** The command came from the screen, so the player is not told what to say. */
  readonly touched?: boolean;
}

/** All that a command is carried out against. */
export interface Moment {
  readonly player: Player;
  readonly memory: Memory;
  readonly context: Context;
}

/** What a command came to. Whatever is left out stays as it was, but an open question is dropped. */
export interface Result {
  readonly facts: readonly Fact[];
  readonly player?: Player;
  readonly memory?: Memory;
  readonly question?: Question;
  readonly manner?: Reply['manner'];
  /** The reply opens a turn or a sitting. */
  readonly opens?: boolean;
  readonly leaves?: true;
  /** The command was refused or not understood. */
  readonly missed?: true;
  /** The card that could not go. */
  readonly refused?: Spot;
}

export interface Turn {
  /** The same object as before when there is nothing to save. */
  readonly player: Player;
  /** False when only tips or the time of the visit changed, so that the reply holds even if the write fails. */
  readonly mustSave: boolean;
  readonly memory: Memory;
  readonly reply: Reply;
  readonly refused?: Spot;
}

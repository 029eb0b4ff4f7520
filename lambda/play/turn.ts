import type { Deadline } from '../engine/deadline.ts';
import type { GameId, MoveOf } from '../engine/games.ts';
import type { Command } from './command.ts';
import type { FactOf } from './contract.ts';
import type { Door, Room } from './friends/room.ts';
import type { CardName, ClearPhrase, Spot } from './names.ts';
import type { Place } from './place.ts';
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
  readonly door: Door;
}

/** All that a command is carried out against. */
export interface Moment {
  readonly player: Player;
  readonly memory: Memory;
  readonly context: Context;
  /** Picks out the commands that are handed back instead of carried out. */
  withholds?(command: Command): boolean;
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
  readonly withheld?: Command;
  /** The room, if the command has changed one. */
  readonly room?: Room;
}

export interface Turn {
  /** The same object as before when there is nothing to save. */
  readonly player: Player;
  /** False when only tips or the time of the visit changed, so that the reply holds even if the write fails. */
  readonly mustSave: boolean;
  readonly memory: Memory;
  readonly reply: Reply;
  readonly place: Place;
  readonly room?: Room;
  readonly refused?: Spot;
}

/** What is remembered from one reply to the next. All of it may be lost without harm to a game. */
export interface Memory {
  readonly question?: Question;
  /** The card that has been picked up. */
  readonly held?: Spot;
  /** The cards picked so far, of several that make one move. */
  readonly chosen?: readonly CardName[];
  /** Where browsing has got to. */
  readonly cursor?: { readonly group: number; readonly index: number };
  /** What "it" means. */
  readonly focus?: ClearPhrase;
  /** The moves just listed, of which "the second one" is one. */
  readonly listed?: readonly ClearPhrase[];
  /** What "do it" plays. */
  readonly hint?: readonly MoveOf<GameId>[];
  /** The last hint's reason, at length. */
  readonly why?: FactOf<GameId>;
  /** The rest of the solver's win after the hint's moves, written as in a save. */
  readonly line?: string;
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

import type { GameId } from '../../engine/games.ts';
import type { Command } from '../command.ts';
import type { Fact } from '../reply.ts';
import { refusal } from '../sitting.ts';
import type { Result } from '../turn.ts';

/** One of the player's rooms, as a list names it. */
export interface RoomSummary {
  readonly game: GameId;
  readonly others: readonly string[];
  readonly state: 'your-turn' | 'waiting' | 'not-started' | 'over';
}

export type Plain =
  | 'how'
  | 'no-room'
  | 'not-in-room'
  | 'own-game'
  | 'lobby-help'
  | 'your-turn'
  | 'landed-late'
  | 'secret-deal'
  | 'no-such-room'
  | 'code-length'
  | 'wrong-code'
  | 'code-expired'
  | 'room-full'
  | 'room-started'
  | 'too-many-tries'
  | 'too-many-rooms'
  | 'room-gone'
  | 'room-damaged'
  | 'room-newer'
  | 'you-were-removed'
  | 'you-left'
  | 'seat-kept'
  | 'seat-back'
  | 'not-started'
  | 'already-started'
  | 'not-your-turn'
  | 'not-yet'
  | 'nothing-missed'
  | 'no-partners'
  | 'waiting-help'
  | 'started-alone'
  | 'code-closed'
  | 'new-game'
  | 'deals-missed'
  | 'own-name-only'
  | 'no-undo'
  | 'no-hints'
  | 'no-solver'
  | 'hints-on'
  | 'hints-off'
  | 'bad-name'
  | 'name-taken'
  | 'which-person'
  | 'game-goes-on'
  | 'race'
  | 'lane-done'
  | 'open-hands'
  | 'own-turn-only'
  | 'only-in-rooms'
  | 'speaker-kept';

/** Facts that name people. `name` is undefined for the listener. */
export type Personal =
  | 'joined'
  | 'left'
  | 'removed'
  | 'stood-in'
  | 'passed-over'
  | 'back'
  | 'gave-up'
  | 'still-playing'
  | 'turn'
  | 'partner'
  | 'racing'
  | 'host-only'
  | 'seated-as';

export type FriendsFact = { readonly kind: 'friends' } & (
  | { readonly about: Plain }
  | { readonly about: Personal; readonly name?: string }
  | { readonly about: 'takes-seat'; readonly name: string }
  | { readonly about: 'renamed'; readonly name: string; readonly was?: string }
  | { readonly about: 'won' | 'moves'; readonly name?: string; readonly moves: number }
  | { readonly about: 'skipped'; readonly turns: number }
  | { readonly about: 'opened' | 'code'; readonly code: string; readonly game: GameId }
  | { readonly about: 'room'; readonly room: RoomSummary }
  | { readonly about: 'rooms' | 'turns-in'; readonly rooms: readonly RoomSummary[] }
  | { readonly about: 'gathered'; readonly names: readonly string[] }
  | {
      readonly about: 'who';
      readonly game: GameId;
      readonly names: readonly string[];
      readonly you?: string;
      readonly host?: string;
    }
  | { readonly about: 'seats'; readonly game: GameId; readonly most: number }
);

export type FriendsQuestion = { readonly kind: 'friends' } & (
  | /** It stands while others must act. `again` follows the audio that fills a wait. */
  {
      readonly about: 'wait';
      readonly until: 'turn' | 'start' | 'guests' | 'finish';
      readonly names: readonly string[];
      readonly again?: true;
    }
  | { readonly about: 'code' }
  /** Yes carries out the one command, and no the other if there is one. */
  | {
      readonly about: 'start' | 'again' | 'give-up' | 'abandon' | 'remove' | 'together' | 'person';
      readonly yes: Command;
      readonly no?: Command;
    }
);

export function plain(about: Plain): Fact {
  return { kind: 'friends', about };
}

export function refused(about: Plain): Result {
  return { ...refusal(plain(about)), missed: undefined };
}

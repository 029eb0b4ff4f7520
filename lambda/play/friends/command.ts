import type { GameId } from '../../engine/games.ts';
import type { GameChoice } from '../choice.ts';

/** What can be asked of a room, or of several people at one speaker. A `name` is as it was heard. */
export type Wish =
  | { readonly wish: 'open'; readonly choice: GameChoice; readonly race?: true }
  /** The digits that were heard, however many. */
  | { readonly wish: 'join'; readonly code?: string; readonly name?: string }
  /** Back to a room that the player sits in. */
  | { readonly wish: 'return'; readonly game?: GameId; readonly name?: string }
  /** `apart` puts two people on different sides. `sure` once they have agreed to give up the game that they had. */
  | {
      readonly wish: 'people';
      readonly people: number;
      readonly choice: GameChoice;
      readonly apart?: true;
      readonly sure?: true;
    }
  /** With no `of`, the first is the speaker's own, and any more are for the seats after. */
  | { readonly wish: 'name'; readonly names: readonly string[]; readonly of?: string }
  | { readonly wish: 'remove' | 'stand-in'; readonly name?: string; readonly sure?: true }
  /** Who is to be the host's partner. With no name, a computer. */
  | { readonly wish: 'partner'; readonly name?: string }
  | { readonly wish: 'hints'; readonly on: boolean }
  /** `refresh` is a screen's own check for news. `how` is "play with a friend". */
  | {
      readonly wish:
        | 'how'
        | 'rooms'
        | 'start'
        | 'code'
        | 'who'
        | 'missed'
        | 'wait'
        | 'refresh'
        | 'leave'
        | 'alone'
        | 'give-up';
    };

export type FriendsCommand = { readonly kind: 'friends' } & Wish;
export type WishFor<Name extends Wish['wish']> = Wish & { readonly wish: Name };

export const CODE_LENGTH = 6;

import type { GameChoice } from '../choice.ts';

/** What can be asked of a room, or of several people at one speaker. */
export type Wish = { readonly wish: 'open'; readonly choice: GameChoice } | { readonly wish: 'code' };

export type FriendsCommand = { readonly kind: 'friends' } & Wish;

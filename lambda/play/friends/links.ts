// What a player's own item keeps of their friends: where they sit, and how much of each room they have taken in.

import * as v from 'valibot';
import { COUNT } from '../../engine/codec.ts';
import type { Player } from '../player.ts';

export interface Link {
  readonly code: string;
  /** The request that opened the room, so that the same request opens no second one. */
  readonly request?: string;
  readonly since: number;
  /** Where the player was before, to go back to if the room's write fails. */
  readonly from?: string;
  /** The length of the log when it was last told. It is kept here, so that asking never writes to the room. */
  readonly heard: number;
  /** How many of the member's finished games are in the records. */
  readonly counted: number;
  /** The player has gone from the room, which still has their name for erasing to find. */
  readonly out?: true;
}

export interface Friends {
  /** The code of the room in use, or {@link SPEAKER}. With neither, the player plays alone. */
  readonly at?: string;
  readonly links: readonly Link[];
  /** The party at this speaker, as it is stored. */
  readonly speaker?: unknown;
  /** When codes were tried in vain. */
  readonly tries: readonly number[];
  /** The answer to whether "two players" means two people. */
  readonly twoPeople?: boolean;
}

export const SPEAKER = 'speaker';

const NO_FRIENDS: Friends = { links: [], tries: [] };
let schema: v.GenericSchema<unknown, Friends> | undefined;

export function friendsOf({ friends }: Player): Friends {
  if (!friends) return NO_FRIENDS;
  schema ??= v.object({
    at: v.optional(v.string()),
    links: v.array(
      v.object({
        code: v.string(),
        request: v.optional(v.string()),
        since: v.number(),
        from: v.optional(v.string()),
        heard: COUNT,
        counted: COUNT,
        out: v.optional(v.literal(true)),
      }),
    ),
    speaker: v.optional(v.unknown()),
    tries: v.array(v.number()),
    twoPeople: v.optional(v.boolean()),
  });
  return v.is(schema, friends) ? (friends as Friends) : NO_FRIENDS;
}

export function withFriends(player: Player, change: Partial<Friends>): Player {
  return { ...player, friends: { ...friendsOf(player), ...change } };
}

/** The player somewhere else. A lesson does not wait. */
export function goneTo(player: Player, at: string | undefined): Player {
  return friendsOf(player).at === at ? player : withFriends({ ...player, lesson: undefined }, { at });
}

export function linkTo(player: Player, code: string): Link | undefined {
  return friendsOf(player).links.find((link) => link.code === code);
}

/** How many rooms that the player has left are remembered. */
const OUT_KEPT = 30;

export function withLink(player: Player, link: Link): Player {
  const { links } = friendsOf(player);
  const index = links.findIndex(({ code }) => code === link.code);
  const all = index < 0 ? [...links, link] : links.with(index, link);
  const forgotten = all.filter(({ out }) => out).slice(0, -OUT_KEPT);
  return withFriends(player, { links: all.filter((each) => !forgotten.includes(each)) });
}

/** The codes of the rooms that the player sits in. */
export function codesOf(player: Player): string[] {
  return friendsOf(player).links.flatMap(({ code, out }) => (out ? [] : code));
}

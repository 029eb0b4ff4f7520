import { DAY_MS } from '../../engine/deals.ts';
import type { Seed } from '../../engine/random.ts';
import type { Player, Unopened } from '../player.ts';
import { awaited } from './deals.ts';
import type { RoomSummary } from './facts.ts';
import { friendsOf, type Link, linkTo } from './links.ts';
import { dealOf } from './log.ts';
import { hasStarted, isPresent, nameOf, type Party, presentIn } from './party.ts';

/** A room that nobody has written to for this long is gone. */
export const ROOM_LIFE_MS = 30 * DAY_MS;

/** A party that meets from several homes. Times are in milliseconds since 1970. */
export interface Room extends Party {
  readonly code: string;
  readonly opened: number;
  readonly touched: number;
}

/** All that a turn is handed of the world beyond the player's own item. */
export interface Door {
  /** The hash of the player's id. */
  readonly me: string;
  /** The rooms that have been read for this command, by code. Null where there is none. */
  readonly rooms: ReadonlyMap<string, Room | Unopened | null>;
  /** For a command that opens a room: a code that no room has, and the request's fingerprint. */
  readonly opening?: { readonly code: string; readonly request: string };
  /** Set when a write that was thought lost has landed: how much of the log had been told before it. */
  readonly lateFrom?: number;
  /** A seed for a party's nth shuffle, which no player can work out. */
  secret(shuffle: number): Seed;
}

/** A player in one of their rooms. */
export interface Visit {
  readonly room: Room;
  readonly link: Link;
  readonly member: number;
  /** -1 until the game starts. */
  readonly seat: number;
}

export function isGone({ touched }: Pick<Room, 'touched'>, now: number): boolean {
  return now - touched > ROOM_LIFE_MS;
}

export function memberIn({ members }: Room, me: string): number {
  return me ? members.findIndex(({ key }) => key === me) : -1;
}

export function isSound(room: Party, seat: number): boolean {
  try {
    return !hasStarted(room) || Boolean(dealOf(room, seat));
  } catch {
    return false;
  }
}

/** Undefined unless the room has been read, and the player sits in it. */
export function visitTo(player: Player, door: Door, code = friendsOf(player).at): Visit | undefined {
  const room = code && door.rooms.get(code);
  const link = code && linkTo(player, code);
  if (!room || typeof room === 'string' || !link || link.out) return undefined;
  const member = memberIn(room, door.me);
  const seat = room.seats.indexOf(member);
  return member >= 0 && isPresent(room.members[member]) && isSound(room, seat)
    ? { room, link, member, seat }
    : undefined;
}

export function heardBy({ room, link, member }: Visit): number {
  return Math.max(link.heard, room.members[member].heard);
}

export function summaryOf({ room, member, seat }: Visit): RoomSummary {
  const others = presentIn(room).flatMap((each) => (each === member ? [] : nameOf(room.members[each])));
  const toAct = awaited(room);
  const inPlay = toAct.includes(seat) ? 'your-turn' : toAct.length > 0 ? 'waiting' : 'over';
  return { game: room.game, others, state: hasStarted(room) ? inPlay : 'not-started' };
}

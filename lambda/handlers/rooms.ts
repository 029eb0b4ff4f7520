// Reading the rooms that a request needs, and what the other handlers ask of them.

import { randomBytes, randomInt } from 'node:crypto';
import { SECRET_BYTES } from '../engine/random.ts';
import { CODE_LENGTH } from '../play/friends/command.ts';
import { friendsOf, SPEAKER } from '../play/friends/links.ts';
import { erased } from '../play/friends/membership.ts';
import { type Door, isGone, memberIn, type Room } from '../play/friends/room.ts';
import type { Player } from '../play/player.ts';
import type { Budget } from '../store/attempts.ts';
import { type Receipt, requestOf } from '../store/receipts.ts';
import type { KeptRoom } from '../store/rooms.ts';
import { playerKey, type Store } from '../store/store.ts';

/** The rooms that have been read, by code. */
export type Shelf = ReadonlyMap<string, KeptRoom>;

export const NO_ROOMS: Shelf = new Map();

/** With a seed, a party's shuffles are the same each run. */
export function doorTo(shelf: Shelf, me: string, seed?: number): Door {
  return {
    me,
    rooms: new Map([...shelf].map(([code, { room }]) => [code, room])),
    secret: (shuffle) =>
      seed === undefined ? randomBytes(SECRET_BYTES).toString('base64url') : `${seed} ${shuffle}`,
  };
}

export function codeInUse(player: Player): string | undefined {
  const { at } = friendsOf(player);
  return at === SPEAKER ? undefined : at;
}

/** Reads, all at once, those that the shelf lacks. Null if one cannot be read. */
export async function withRooms(
  store: Store,
  shelf: Shelf,
  codes: readonly (string | undefined)[],
  budget: Budget,
): Promise<Shelf | null> {
  const wanted = [...new Set(codes)].filter((code) => code !== undefined).filter((code) => !shelf.has(code));
  if (wanted.length === 0) return shelf;
  const read = await Promise.all(wanted.map((code) => store.rooms.load(code, budget)));
  if (read.includes(null)) return null;
  return new Map([...shelf, ...wanted.map((code, index) => [code, read[index] as KeptRoom] as const)]);
}

export function receiptsIn(shelf: Shelf, me: string): Receipt[] {
  return [...shelf.values()].flatMap(({ receipts }) => receipts[me] ?? []);
}

const CODE_TRIES = 8;

/** A code that no living room has. */
export async function freeCode(
  store: Store,
  now: number,
  budget: Budget,
): Promise<{ code: string; kept: KeptRoom } | null> {
  for (let tried = 0; tried < CODE_TRIES; tried++) {
    // No code starts with a zero, which Alexa drops when it writes a number in digits.
    const code = String(randomInt(10 ** (CODE_LENGTH - 1), 10 ** CODE_LENGTH));
    const kept = await store.rooms.load(code, budget);
    if (!kept) return null;
    const { room } = kept;
    if (room === null || (typeof room === 'object' && isGone(room, now))) return { code, kept };
  }
  return null;
}

const ERASE_TRIES = 5;

/** Takes the player out of every room that they have sat in. False if they may be left in any. */
export async function eraseFromRooms(store: Store, userId: string, budget: Budget): Promise<boolean> {
  const found = await store.load(userId, budget);
  if (!found) return false;
  const me = playerKey(userId);

  async function eraseFrom(code: string): Promise<boolean> {
    for (let tried = 0; tried < ERASE_TRIES; tried++) {
      const over = await store.rooms.load(code, budget);
      if (!over) return false;
      if (typeof over.room !== 'object' || !over.room || memberIn(over.room, me) < 0) return true;
      const room: Room = erased(over.room, me, { deadline: budget.deadline - budget.attemptMs });
      // The answers kept for the others may have the name in them.
      const others = Object.entries(over.receipts).filter(([key]) => key !== me);
      const receipts = Object.fromEntries(others.map(([key, kept]) => [key, kept.map(requestOf)]));
      const { outcome } = await store.rooms.write({ over, room, receipts, me, request: '' }, budget);
      if (outcome === 'saved') return true;
    }
    return false;
  }

  const links = found.kind === 'save' ? friendsOf(found.player).links : [];
  return (await Promise.all(links.map(({ code }) => eraseFrom(code)))).every(Boolean);
}

// A room is one item, with a receipt for each member's writes, so a move in it is one conditional write.

import * as v from 'valibot';
import { COUNT } from '../engine/codec.ts';
import { partySchema } from '../play/friends/party.ts';
import { ROOM_LIFE_MS, type Room } from '../play/friends/room.ts';
import type { Unopened } from '../play/player.ts';
import type { Budget } from './attempts.ts';
import type { Item } from './item.ts';
import { findReceipt, RECEIPTS, type Receipt } from './receipts.ts';
import type { Table, Written } from './table.ts';

export const ROOM_VERSION = 1;

/** What is under one code. */
export interface KeptRoom {
  /** 0 when there is no item. A new room starts from the time, so that no write for an old one can land on it. */
  readonly revision: number;
  readonly room: Room | Unopened | null;
  /** By the member's key. */
  readonly receipts: Readonly<Record<string, readonly Receipt[]>>;
}

export interface RoomWrite {
  /** The write lands only if this is still there. */
  readonly over: KeptRoom;
  readonly room: Room;
  readonly receipts: KeptRoom['receipts'];
  /** Whose request it is, and its fingerprint, which `receipts` holds. */
  readonly me: string;
  readonly request: string;
}

export interface Rooms {
  /** Null when the database gave no answer. */
  load(code: string, budget: Budget): Promise<KeptRoom | null>;
  write(write: RoomWrite, budget: Budget): Promise<Written<KeptRoom>>;
}

export function roomKey(code: string): Item {
  return { pk: { S: `room#${code}` }, sk: { S: 'room' } };
}

export function createRooms(table: Table): Rooms {
  async function load(code: string, budget: Budget): Promise<KeptRoom | null> {
    const read = await table.get(roomKey(code), budget);
    return read && (read.Item ? readRoom(code, read.Item) : { revision: 0, room: null, receipts: {} });
  }

  return {
    load,
    write({ over, room: { code, ...room }, receipts, me, request }, budget) {
      const Item = {
        ...roomKey(code),
        formatVersion: { N: String(ROOM_VERSION) },
        revision: { N: String(over.revision === 0 ? room.touched : over.revision + 1) },
        // DynamoDB deletes the item some time after this, in seconds. Until then play takes it for gone.
        expires: { N: String(Math.ceil((room.touched + ROOM_LIFE_MS) / 1000)) },
        room: { S: JSON.stringify(room) },
        receipts: { S: JSON.stringify(receipts) },
      };
      const unchanged =
        over.revision === 0
          ? { ConditionExpression: 'attribute_not_exists(pk)' }
          : {
              ConditionExpression: 'revision = :seen',
              ExpressionAttributeValues: { ':seen': { N: String(over.revision) } },
            };
      const hasReceipt = (now: KeptRoom): boolean => Boolean(findReceipt(now.receipts[me] ?? [], request));
      const check = { revision: over.revision, read: () => load(code, budget), hasReceipt };
      return table.write({ Item, ...unchanged }, check, budget);
    },
  };
}

/** Made on first use, since most cold starts meet no room. */
let schemas: ReturnType<typeof makeSchemas> | undefined;

function makeSchemas(): {
  party: ReturnType<typeof partySchema>;
  times: v.GenericSchema<unknown, Pick<Room, 'opened' | 'touched'>>;
  receipts: v.GenericSchema<unknown, KeptRoom['receipts']>;
} {
  return {
    party: partySchema(),
    times: v.object({ opened: COUNT, touched: COUNT }),
    receipts: v.fallback(v.record(v.string(), RECEIPTS), {}),
  };
}

export function readRoom(code: string, item: Item): KeptRoom {
  const revision = Number(item.revision?.N) || -1;
  if (Number(item.formatVersion?.N) > ROOM_VERSION) return { revision, room: 'newer', receipts: {} };
  schemas ??= makeSchemas();
  const written = parsed(item.room?.S);
  const [party, times] = [v.safeParse(schemas.party, written), v.safeParse(schemas.times, written)];
  if (revision < 0 || !party.success || !times.success) return { revision, room: 'damaged', receipts: {} };
  const receipts = v.parse(schemas.receipts, parsed(item.receipts?.S));
  return { revision, room: { ...party.output, ...times.output, code }, receipts };
}

function parsed(text = ''): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

import { randomUUID } from 'node:crypto';
import { NEW_PLAYER, type Player } from '../play/player.ts';
import type { Budget } from './attempts.ts';
import type { Client } from './client.ts';
import { type Item, readItem, type Save, type Unreadable, writeItem } from './item.ts';
import { digest, findReceipt } from './receipts.ts';
import { createRooms, type Rooms } from './rooms.ts';
import { forWriting, openTable, type Put, type Written } from './table.ts';

export type Found = Save | Unreadable;

export interface Write {
  /** What was read. The write lands only if that is still what is there. */
  readonly over: Found;
  readonly save: Save;
  /** The fingerprint of the request, which `save` holds a receipt for. */
  readonly request: string;
}

export interface Store {
  /** Null when the database gave no answer, which says nothing of whether there is a save. */
  load(userId: string, budget: Budget): Promise<Found | null>;
  /** An unreadable item is copied aside before it is written over. */
  write(userId: string, write: Write, budget: Budget): Promise<Written<Found>>;
  /** Deletes every item of the player's. False if any may be left. */
  erase(userId: string, budget: Budget): Promise<boolean>;
  readonly rooms: Rooms;
  /** For tools. Throws if the database or the save cannot be read. */
  readPlayer(userId: string): Promise<Player>;
  /** For tools. Throws if the write is not known to have landed. */
  replacePlayer(userId: string, player: Player): Promise<void>;
}

export const NO_SAVE: Save = { kind: 'save', revision: 0, player: NEW_PLAYER, receipts: [] };

const SAVE_KEY = 'player';
const ASIDE_PREFIX = 'aside#';
/** The whole of a SHA-256, so that no two players can meet on one key. */
const KEY_LENGTH = 43;
const TOOL_PATIENCE_MS = 10_000;

export function createStore({ tableName, client }: { tableName: string; client: Client }): Store {
  const table = openTable(tableName, client);

  async function load(userId: string, budget: Budget): Promise<Found | null> {
    const read = await table.get(keyOf(userId), budget);
    return read && (read.Item ? readItem(read.Item) : NO_SAVE);
  }

  async function write(
    userId: string,
    { over, save, request }: Write,
    budget: Budget,
  ): Promise<Written<Found>> {
    if (over.kind !== 'save') {
      const sk = { S: ASIDE_PREFIX + digest(JSON.stringify(over.item), KEY_LENGTH) };
      if (!(await table.put({ Item: { ...over.item, sk } }, forWriting(budget))))
        return { outcome: 'failed' };
    }
    const input = { Item: { ...keyOf(userId), ...writeItem(save) }, ...unchangedSince(over) };
    const hasReceipt = (now: Found): boolean =>
      now.kind === 'save' && Boolean(findReceipt(now.receipts, request));
    return table.write(
      input,
      { revision: over.revision, read: () => load(userId, budget), hasReceipt },
      budget,
    );
  }

  async function loadForTool(userId: string): Promise<Found> {
    let cause = '';
    const found = await load(userId, { ...toolBudget(), onFailure: ({ name }) => (cause = name) });
    if (!found) throw new Error(`The table ${tableName} could not be read: ${cause}`);
    return found;
  }

  return {
    load,
    write,
    erase: (userId, budget) => table.clear(keyOf(userId).pk, budget),
    rooms: createRooms(table),
    async readPlayer(userId) {
      const found = await loadForTool(userId);
      if (found.kind === 'save') return found.player;
      throw new Error(found.kind === 'newer' ? 'The save is from a newer version' : 'The save is damaged');
    },
    async replacePlayer(userId, player) {
      const over = await loadForTool(userId);
      const request = randomUUID();
      const save: Save = { kind: 'save', revision: over.revision + 1, player, receipts: [request] };
      const { outcome } = await write(userId, { over, save, request }, toolBudget());
      if (outcome !== 'saved' && outcome !== 'found')
        throw new Error(`The save was not replaced: ${outcome}`);
    },
  };
}

/** A user id has no stated length and is personal, so the table holds only its hash. */
export function playerKey(userId: string): string {
  return digest(userId, KEY_LENGTH);
}

export function keyOf(userId: string): Item {
  return { pk: { S: playerKey(userId) }, sk: { S: SAVE_KEY } };
}

function unchangedSince(found: Found): Pick<Put, 'ConditionExpression' | 'ExpressionAttributeValues'> {
  const seen = found.kind === 'save' ? { N: String(found.revision) } : found.item.revision;
  if (!seen) return { ConditionExpression: 'attribute_not_exists(revision)' };
  const mayBeAbsent = found.kind === 'save' && found.revision === 0;
  return {
    ConditionExpression: `revision = :seen${mayBeAbsent ? ' OR attribute_not_exists(pk)' : ''}`,
    ExpressionAttributeValues: { ':seen': seen },
  };
}

function toolBudget(): Budget {
  return { deadline: performance.now() + TOOL_PATIENCE_MS, attemptMs: TOOL_PATIENCE_MS / 2 };
}

import { randomUUID } from 'node:crypto';
import {
  DeleteItemCommand,
  type DynamoDBClient,
  GetItemCommand,
  PutItemCommand,
  type PutItemCommandInput,
  QueryCommand,
} from '@aws-sdk/client-dynamodb';
import { NEW_PLAYER, type Player } from '../play/player.ts';
import { attempt, type Budget, type Failure } from './attempts.ts';
import { type Item, readItem, type Save, type Unreadable, writeItem } from './item.ts';
import { digest, findReceipt } from './receipts.ts';

export type Found = Save | Unreadable;

export interface Write {
  /** What was read. The write lands only if that is still what is there. */
  readonly over: Found;
  readonly save: Save;
  /** The fingerprint of the request, which `save` holds a receipt for. */
  readonly request: string;
}

export type Written =
  | { readonly outcome: 'saved' }
  /** This request's write is there, made by an earlier attempt or by a second delivery of the request. */
  | { readonly outcome: 'found'; readonly now: Save }
  | Unsaved;

export type Unsaved =
  /** Another request wrote first. */
  | { readonly outcome: 'overtaken'; readonly now: Found }
  /** `timed-out` is a write that a read did not find, but which may yet arrive. */
  | { readonly outcome: 'failed' | 'timed-out' | 'unconfirmed' };

export interface Store {
  /** Null when the database gave no answer, which says nothing of whether there is a save. */
  load(userId: string, budget: Budget): Promise<Found | null>;
  /** An unreadable item is copied aside before it is written over. */
  write(userId: string, write: Write, budget: Budget): Promise<Written>;
  /** Deletes every item of the player's. False if any may be left. */
  erase(userId: string, budget: Budget): Promise<boolean>;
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

export function createStore({ tableName, client }: { tableName: string; client: DynamoDBClient }): Store {
  /** False when the condition does not hold; null when the database gave no verdict. */
  function put(input: Omit<PutItemCommandInput, 'TableName'>, budget: Budget): Promise<boolean | null> {
    return attempt(budget, (abortSignal) =>
      client.send(new PutItemCommand({ TableName: tableName, ...input }), { abortSignal }).then(
        () => true,
        (error: Error) => (error.name === 'ConditionalCheckFailedException' ? false : Promise.reject(error)),
      ),
    );
  }

  async function load(userId: string, budget: Budget): Promise<Found | null> {
    const input = { TableName: tableName, Key: keyOf(userId), ConsistentRead: true };
    const read = await attempt(budget, (abortSignal) =>
      client.send(new GetItemCommand(input), { abortSignal }),
    );
    if (!read) return null;
    return read.Item ? readItem(read.Item) : NO_SAVE;
  }

  async function write(userId: string, { over, save, request }: Write, budget: Budget): Promise<Written> {
    // The end of the time is kept for finding out what became of a write that went unanswered.
    const reserve = Math.min(budget.attemptMs, (budget.deadline - performance.now()) / 2);
    const writing = { ...budget, deadline: budget.deadline - reserve };
    if (over.kind !== 'save') {
      const sk = { S: ASIDE_PREFIX + digest(JSON.stringify(over.item), KEY_LENGTH) };
      if (!(await put({ Item: { ...over.item, sk } }, writing))) return { outcome: 'failed' };
    }

    const failures = new Set<Failure['kind']>();
    const onFailure: Budget['onFailure'] = (failure) => {
      failures.add(failure.kind);
      budget.onFailure?.(failure);
    };
    const input = { Item: { ...keyOf(userId), ...writeItem(save) }, ...unchangedSince(over) };
    const landed = await put(input, { ...writing, onFailure });
    if (landed) return { outcome: 'saved' };
    const doubtful = failures.has('broken') || failures.has('unanswered');
    if (landed === null && !doubtful) return { outcome: 'failed' };

    // A failed condition may be a rival's doing, or that of this request's own earlier attempt or delivery.
    const now = await load(userId, budget);
    if (!now) return { outcome: 'unconfirmed' };
    if (now.kind === 'save' && findReceipt(now.receipts, request)) return { outcome: 'found', now };
    if (landed === false || now.revision !== over.revision) return { outcome: 'overtaken', now };
    return { outcome: failures.has('unanswered') ? 'timed-out' : 'failed' };
  }

  async function erase(userId: string, budget: Budget): Promise<boolean> {
    let ExclusiveStartKey: Item | undefined;
    do {
      const query = new QueryCommand({
        TableName: tableName,
        KeyConditionExpression: 'pk = :pk',
        ExpressionAttributeValues: { ':pk': keyOf(userId).pk },
        ProjectionExpression: 'pk, sk',
        ConsistentRead: true,
        ExclusiveStartKey,
      });
      const page = await attempt(budget, (abortSignal) => client.send(query, { abortSignal }));
      if (!page) return false;
      for (const Key of page.Items ?? []) {
        const deleted = await attempt(budget, (abortSignal) =>
          client.send(new DeleteItemCommand({ TableName: tableName, Key }), { abortSignal }),
        );
        if (!deleted) return false;
      }
      ExclusiveStartKey = page.LastEvaluatedKey;
    } while (ExclusiveStartKey);
    return true;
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
    erase,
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
export function keyOf(userId: string): Item {
  return { pk: { S: digest(userId, KEY_LENGTH) }, sk: { S: SAVE_KEY } };
}

function unchangedSince(
  found: Found,
): Pick<PutItemCommandInput, 'ConditionExpression' | 'ExpressionAttributeValues'> {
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

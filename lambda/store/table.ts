// The DynamoDB calls that players' items and rooms share.

import type { PutItemInput, QueryInput } from '@aws-sdk/client-dynamodb';
import { attempt, type Budget, type Failure } from './attempts.ts';
import type { Client } from './client.ts';
import type { Item } from './item.ts';

export type Put = Omit<PutItemInput, 'TableName'>;

/** `Now` is what a read found afterwards. */
export type Written<Now> =
  | { readonly outcome: 'saved' }
  /** This request's write is there, made by an earlier attempt or by a second delivery of the request. */
  | { readonly outcome: 'found'; readonly now: Now }
  | Unsaved<Now>;

export type Unsaved<Now> =
  /** Another request wrote first. */
  | { readonly outcome: 'overtaken'; readonly now: Now }
  /** `timed-out` is a write that a read did not find, but which may yet arrive. */
  | { readonly outcome: 'failed' | 'timed-out' | 'unconfirmed' };

/** How to find out what became of a write. */
export interface Check<Now> {
  /** The revision that the write was made over. */
  readonly revision: number;
  read(): Promise<Now | null>;
  hasReceipt(now: Now): boolean;
}

/** Each call gives null when the database gave no verdict. */
export interface Table {
  get(key: Item, budget: Budget): Promise<{ readonly Item?: Item } | null>;
  /** False when the condition does not hold. */
  put(input: Put, budget: Budget): Promise<boolean | null>;
  write<Now extends { readonly revision: number }>(
    input: Put,
    check: Check<Now>,
    budget: Budget,
  ): Promise<Written<Now>>;
  /** Deletes every item of one partition. False if any may be left. */
  clear(pk: Item[string], budget: Budget): Promise<boolean>;
}

/** The end of the time is kept for finding out what became of a write that went unanswered. */
export function forWriting(budget: Budget): Budget {
  const reserve = Math.min(budget.attemptMs, (budget.deadline - performance.now()) / 2);
  return { ...budget, deadline: budget.deadline - reserve };
}

export function openTable(TableName: string, client: Client): Table {
  const put: Table['put'] = (input, budget) =>
    attempt(budget, (abortSignal) =>
      client.send('PutItem', { TableName, ...input }, abortSignal).then(
        () => true,
        (error: Error) => (error.name === 'ConditionalCheckFailedException' ? false : Promise.reject(error)),
      ),
    );

  return {
    put,
    get: (Key, budget) =>
      attempt(budget, (abortSignal) =>
        client.send('GetItem', { TableName, Key, ConsistentRead: true }, abortSignal),
      ),
    async write(input, check, budget) {
      const failures = new Set<Failure['kind']>();
      const onFailure: Budget['onFailure'] = (failure) => {
        failures.add(failure.kind);
        budget.onFailure?.(failure);
      };
      const landed = await put(input, { ...forWriting(budget), onFailure });
      if (landed) return { outcome: 'saved' };
      const doubtful = failures.has('broken') || failures.has('unanswered');
      if (landed === null && !doubtful) return { outcome: 'failed' };

      // A failed condition may be a rival's doing, or that of this request's own earlier attempt or delivery.
      const now = await check.read();
      if (!now) return { outcome: 'unconfirmed' };
      if (check.hasReceipt(now)) return { outcome: 'found', now };
      if (landed === false || now.revision !== check.revision) return { outcome: 'overtaken', now };
      return { outcome: failures.has('unanswered') ? 'timed-out' : 'failed' };
    },
    async clear(pk, budget) {
      let ExclusiveStartKey: Item | undefined;
      do {
        const query: QueryInput = {
          TableName,
          KeyConditionExpression: 'pk = :pk',
          ExpressionAttributeValues: { ':pk': pk },
          ProjectionExpression: 'pk, sk',
          ConsistentRead: true,
          ExclusiveStartKey,
        };
        const page = await attempt(budget, (abortSignal) => client.send('Query', query, abortSignal));
        if (!page) return false;
        for (const Key of page.Items ?? []) {
          const deleted = await attempt(budget, (abortSignal) =>
            client.send('DeleteItem', { TableName, Key }, abortSignal),
          );
          if (!deleted) return false;
        }
        ExclusiveStartKey = page.LastEvaluatedKey;
      } while (ExclusiveStartKey);
      return true;
    },
  };
}

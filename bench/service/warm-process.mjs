// Plain JavaScript in a process of its own, so that the bundle runs as it does on Lambda, with no loader.
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { pathToFileURL } from 'node:url';
import { DynamoDBClient, GetItemCommand, PutItemCommand } from '@aws-sdk/client-dynamodb';

/** @type {import('./warm.ts').Job[]} */
const [{ bundle, cases, warmUp, runs }] = await once(process, 'message');
const { handler } = await import(pathToFileURL(bundle).href);
const client = new DynamoDBClient();
const TableName = process.env.TABLE_NAME;

/**
 * The least that any move could do. Writing the first item back also undoes the skill's move.
 * @param {import('./warm.ts').Case['item']} Item
 */
async function readAndWrite(Item) {
  const Key = { pk: Item.pk, sk: Item.sk };
  const { Item: found } = await client.send(new GetItemCommand({ TableName, Key, ConsistentRead: true }));
  const ExpressionAttributeValues = { ':seen': found?.revision ?? Item.revision };
  await client.send(
    new PutItemCommand({
      TableName,
      Item,
      ConditionExpression: 'revision = :seen',
      ExpressionAttributeValues,
    }),
  );
}

/** @type {import('./warm.ts').Samples[]} */
const samples = cases.map(() => ({ bare: [], skill: [], allocated: [] }));
for (let run = -warmUp; run < runs; run++) {
  for (const [index, { item, event }] of cases.entries()) {
    const request = { ...event.request, requestId: randomUUID() };
    const heap = process.memoryUsage().heapUsed;
    const started = performance.now();
    await handler({ ...event, request });
    const moved = performance.now();
    const allocated = process.memoryUsage().heapUsed - heap;
    const restarted = performance.now();
    await readAndWrite(item);
    if (run < 0) continue;
    samples[index].bare.push(performance.now() - restarted);
    samples[index].skill.push(moved - started);
    // The heap shrinks when the collector has run, and then says nothing of what was allocated.
    if (allocated > 0) samples[index].allocated.push(allocated);
  }
}
process.send?.(samples, () => process.exit());

import { setTimeout as sleep } from 'node:timers/promises';
import type { CreateTableInput, TableDescription } from '@aws-sdk/client-dynamodb';
import { type Client, type ClientConfig, createClient } from '../../lambda/store/client.ts';
import { createStore, type Store } from '../../lambda/store/store.ts';
import { causeOf, Failure } from '../failure.ts';

export interface Database {
  readonly store: Store;
  close(): Promise<void>;
}

export const DEFAULT_TABLE = 'spoken-solitaire';

/** A local database takes any region and keys. */
const SELF_CONTAINED: ClientConfig = {
  region: 'us-east-1',
  credentials: { accessKeyId: 'local', secretAccessKey: 'local' },
};

export const KEY = [
  { AttributeName: 'pk', KeyType: 'HASH' },
  { AttributeName: 'sk', KeyType: 'RANGE' },
] as const;

const CALL_MS = 10_000;
/** An embedded table is ready at the first look; a real one can take many seconds. */
const PAUSES_MS = [2, 10, 50, 200, ...Array<number>(60).fill(1000)];

/** Connects to a DynamoDB, and makes the table if it is missing. */
export async function clientFor(
  tableName: string,
  config: ClientConfig & { endpoint: string },
): Promise<Client> {
  const client = createClient({ ...SELF_CONTAINED, ...config });
  try {
    await ensureTable(client, tableName);
  } catch (error) {
    client.destroy();
    throw new Failure(
      'surroundings',
      `Cannot use the table ${tableName} at ${config.endpoint}: ${causeOf(error)}.`,
    );
  }
  return client;
}

export async function connect(tableName: string, config: Parameters<typeof clientFor>[1]): Promise<Database> {
  const client = await clientFor(tableName, config);
  return { store: createStore({ tableName, client }), close: async () => client.destroy() };
}

/** Connects with the table name, region and keys of the environment, where it has them. */
export function connectTo(endpoint: string): Promise<Database> {
  const { env } = process;
  const region = env.AWS_REGION || env.AWS_DEFAULT_REGION;
  const { AWS_ACCESS_KEY_ID: accessKeyId, AWS_SECRET_ACCESS_KEY: secretAccessKey } = env;
  const sessionToken = env.AWS_SESSION_TOKEN || undefined;
  return connect(env.TABLE_NAME || DEFAULT_TABLE, {
    endpoint,
    ...(region && { region }),
    ...(accessKeyId && secretAccessKey && { credentials: { accessKeyId, secretAccessKey, sessionToken } }),
  });
}

async function ensureTable(client: Client, name: string): Promise<void> {
  let table = await describeTable(client, name);
  if (!table) await createTable(client, name);
  for (const pause of PAUSES_MS) {
    if (table && table.TableStatus !== 'CREATING') return checkKey(table);
    await sleep(pause);
    table = await describeTable(client, name);
  }
  throw new Error('it is still being made');
}

function describeTable(client: Client, TableName: string): Promise<TableDescription | undefined> {
  return client
    .send('DescribeTable', { TableName }, AbortSignal.timeout(CALL_MS))
    .then(({ Table }) => Table, ignoring('ResourceNotFoundException'));
}

async function createTable(client: Client, TableName: string): Promise<void> {
  const table: CreateTableInput = {
    TableName,
    KeySchema: [...KEY],
    AttributeDefinitions: KEY.map(({ AttributeName }) => ({ AttributeName, AttributeType: 'S' })),
    BillingMode: 'PAY_PER_REQUEST',
  };
  // Another process may be making the same table.
  await client
    .send('CreateTable', table, AbortSignal.timeout(CALL_MS))
    .catch(ignoring('ResourceInUseException'));
}

function ignoring(name: string): (error: Error) => undefined {
  return (error) => {
    if (error.name !== name) throw error;
  };
}

function checkKey({ KeySchema = [] }: TableDescription): void {
  const matches = KEY.every((key) =>
    KeySchema.some(
      ({ AttributeName, KeyType }) => AttributeName === key.AttributeName && KeyType === key.KeyType,
    ),
  );
  if (!matches) throw new Error('its key must be pk, with the sort key sk');
}

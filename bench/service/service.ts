import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import type { RequestEnvelope } from 'ask-sdk-model';
import { createClient } from '../../lambda/store/client.ts';
import type { Item } from '../../lambda/store/item.ts';
import { keyOf, type Store } from '../../lambda/store/store.ts';
import { connect } from '../../local/database/connection.ts';
import { DEFAULT_LOCALE, hear } from '../../local/echo/ears.ts';
import {
  envelopeOf,
  newSession,
  type RequestBody,
  SKILL_ID,
  type Viewport,
} from '../../local/echo/envelope.ts';
import { bundleLambda } from '../../scripts/lambda-bundle.ts';
import type { Variables } from './lambda-process.ts';

/** A fresh bundle, and an in-memory dynalite in a process of its own. */
export interface Service {
  readonly bundle: string;
  /** What the bundle needs to reach the table. */
  readonly variables: Variables;
  readonly store: Store;
  itemOf(userId: string): Promise<Item>;
}

const TABLE_NAME = 'bench';

const DYNALITE = `
const server = require('dynalite')({ createTableMs: 0 });
server.keepAliveTimeout = 0;
server.listen(0, '127.0.0.1', 4096, () => process.send(server.address().port));
process.on('disconnect', () => process.exit());`;

export async function withService(work: (service: Service) => Promise<void>): Promise<void> {
  const folder = await mkdtemp(join(tmpdir(), 'spoken-solitaire-'));
  const database = spawn(process.execPath, ['-e', DYNALITE], {
    cwd: import.meta.dirname,
    stdio: ['ignore', 'ignore', 'inherit', 'ipc'],
  });
  try {
    const [port] = await once(database, 'message');
    const endpoint = `http://127.0.0.1:${port}`;
    const bundle = join(folder, 'index.mjs');
    await bundleLambda(bundle);
    const { store } = await connect(TABLE_NAME, { endpoint });
    const credentials = { accessKeyId: 'local', secretAccessKey: 'local' };
    const client = createClient({ endpoint, region: 'us-east-1', credentials });
    await work({
      bundle,
      variables: { TABLE_NAME, SKILL_ID, AWS_ENDPOINT_URL_DYNAMODB: endpoint },
      store,
      itemOf: async (userId) =>
        (await client.send('GetItem', { TableName: TABLE_NAME, Key: keyOf(userId) })).Item ?? {},
    });
  } finally {
    database.kill();
    await rm(folder, { recursive: true });
  }
}

/** One line, said in an open session. */
export function envelopeFor(
  userId: string,
  line: string,
  { attributes = {}, viewport }: { attributes?: Record<string, unknown>; viewport?: Viewport } = {},
): RequestEnvelope {
  const device = { skillId: SKILL_ID, userId, locale: DEFAULT_LOCALE, viewport };
  const body = { type: 'IntentRequest', intent: hear(DEFAULT_LOCALE, line).intent } as RequestBody;
  return envelopeOf(device, { ...newSession(), isNew: false, attributes }, body);
}

/** Names and values, as DynamoDB counts them to within a few bytes. */
export function bytesOf(item: Item): number {
  return Buffer.byteLength(Object.entries(item).reduce((all, [name, { S, N }]) => all + name + (S ?? N), ''));
}

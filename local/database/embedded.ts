// Several processes may use one data folder. Whichever has its lock runs the database, and the others call that one.
// When it ends, however it ends, the next to need the database takes over.

import { existsSync } from 'node:fs';
import { readFile, rename, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import type { Client } from '../../lambda/store/client.ts';
import { createStore } from '../../lambda/store/store.ts';
import { clientFor, type Database, DEFAULT_TABLE } from './connection.ts';
import { checkGames, failureIn, hold, isHeld } from './folder.ts';
import { type Address, LOOPBACK, startServer } from './server.ts';

interface Line {
  readonly client: Client;
  readonly address: Address;
  /** The database runs in this process. */
  readonly isOwn: boolean;
  close(): Promise<void>;
}

/** How long the holder of the lock may take to start answering, and how often it is tried meanwhile. */
const WAIT = { ms: 10_000, everyMs: 25 } as const;

/** A DynamoDB on loopback, kept in the folder or, with no folder, in memory. */
export async function openEmbedded(folder?: string, waitMs: number = WAIT.ms): Promise<Database> {
  if (folder === undefined) {
    const { client, close } = await start();
    return { store: createStore({ tableName: DEFAULT_TABLE, client }), close };
  }
  let line: Promise<Line> | undefined = reach(folder, waitMs);
  await line;

  async function send(...call: Parameters<Client['send']>): Promise<unknown> {
    line ??= reach(folder as string, waitMs);
    const used = line;
    try {
      return await (await used).client.send(...call);
    } catch (error) {
      // A refusal is an answer, and has no system code. The store calls again, and that call finds the database anew.
      const reached = await used.catch(() => undefined);
      const isLost = !reached || (!reached.isOwn && 'code' in Object(error));
      if (isLost && line === used) line = undefined;
      throw error;
    }
  }

  return {
    store: createStore({ tableName: DEFAULT_TABLE, client: { send } as Client }),
    close: async () => (await line?.catch(() => undefined))?.close(),
  };
}

async function reach(folder: string, waitMs: number): Promise<Line> {
  const until = performance.now() + waitMs;
  for (;;) {
    const lock = await hold(folder).catch((error) => {
      if (!isHeld(error) || performance.now() > until) throw failureIn(folder, error, `Cannot use ${folder}`);
    });
    const line = lock ? await host(folder, lock) : await call(folder);
    if (line) return line;
    await sleep(WAIT.everyMs);
  }
}

function addressFile(folder: string): string {
  return join(folder, 'address.json');
}

async function host(folder: string, lock: { close(): Promise<void> }): Promise<Line> {
  let line: Line | undefined;
  const close = async (): Promise<void> => {
    await rm(addressFile(folder), { force: true }).catch(() => undefined);
    await line?.close();
    await lock.close();
  };
  try {
    const games = join(folder, 'games');
    await (existsSync(games) ? checkGames(games) : create(games));
    line = await start(games);
    await writeFile(addressFile(folder), JSON.stringify(line.address), { mode: 0o600 });
    return { ...line, close };
  } catch (error) {
    await close();
    throw failureIn(folder, error, `Cannot open the games in ${folder}`);
  }
}

/** Undefined while the holder has yet to say where it listens, or has just gone. */
async function call(folder: string): Promise<Line | undefined> {
  try {
    const { port, key } = JSON.parse(await readFile(addressFile(folder), 'utf8'));
    const address = { port: Number(port), key: String(key) };
    const client = await clientAt(address);
    return { client, address, isOwn: false, close: async () => client.destroy() };
  } catch {
    return undefined;
  }
}

function clientAt({ port, key }: Address): Promise<Client> {
  const credentials = { accessKeyId: key, secretAccessKey: 'local' };
  return clientFor(DEFAULT_TABLE, { endpoint: `http://${LOOPBACK}:${port}`, credentials });
}

/** A table that dynalite was killed while making can be neither used nor deleted, so it is made aside. */
async function create(path: string): Promise<void> {
  const aside = `${path}.new`;
  await rm(aside, { recursive: true, force: true });
  await (await start(aside)).close();
  await rename(aside, path);
}

async function start(path?: string): Promise<Line> {
  const { stop, ...address } = await startServer(path);
  const client = await clientAt(address).catch(async (error) => {
    await stop();
    throw error;
  });
  const close = (): Promise<void> => {
    client.destroy();
    return stop();
  };
  return { client, address, isOwn: true, close };
}

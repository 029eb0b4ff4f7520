import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { rename, rm } from 'node:fs/promises';
import type { AddressInfo } from 'node:net';
import { join } from 'node:path';
import dynalite from 'dynalite';
import { connect, type Database, DEFAULT_TABLE } from './connect.ts';
import { checkGames, failureIn, hold } from './folder.ts';

const LOOPBACK = '127.0.0.1';

/** A DynamoDB in this process, kept in the folder or, with no folder, in memory. */
export async function openEmbedded(folder?: string): Promise<Database> {
  if (folder === undefined) return start();
  const lock = await hold(folder);
  try {
    const games = join(folder, 'games');
    await (existsSync(games) ? checkGames(games) : create(games));
    const database = await start(games);
    return { store: database.store, close: () => database.close().then(() => lock.close()) };
  } catch (error) {
    await lock.close();
    throw failureIn(folder, error, `Cannot open the games in ${folder}`);
  }
}

/** A table that dynalite was killed while making can be neither used nor deleted, so it is made aside. */
async function create(path: string): Promise<void> {
  const aside = `${path}.new`;
  await rm(aside, { recursive: true, force: true });
  await (await start(aside)).close();
  await rename(aside, path);
}

async function start(path?: string): Promise<Database> {
  const server = dynalite({ path, createTableMs: 0 });
  // A player may think for minutes, and a connection closed just as it is reused would fail the move.
  server.keepAliveTimeout = 0;
  await once(server.listen(0, LOOPBACK), 'listening');
  const stop = (): Promise<void> =>
    new Promise((resolve) => {
      server.close(() => resolve());
      server.closeAllConnections();
    });
  const endpoint = `http://${LOOPBACK}:${(server.address() as AddressInfo).port}`;
  const database = await connect(DEFAULT_TABLE, { endpoint }).catch(async (error) => {
    await stop();
    throw error;
  });
  return { store: database.store, close: () => database.close().then(stop) };
}

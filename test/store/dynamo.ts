import { spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import dynalite from 'dynalite';
import { createClient } from '../../lambda/store/client.ts';
import { createStore, keyOf } from '../../lambda/store/store.ts';
import { connect } from '../../local/database/connection.ts';

export async function listen(server, port = 0) {
  await once(server.listen(port, '127.0.0.1'), 'listening');
  return `http://127.0.0.1:${server.address().port}`;
}

export async function shut(server) {
  const closed = new Promise((resolve) => server.close(resolve));
  server.closeAllConnections?.();
  await closed;
}

export async function startDynalite() {
  const server = dynalite({ createTableMs: 0 });
  server.keepAliveTimeout = 0;
  return { endpoint: await listen(server), close: () => shut(server) };
}

const MOTO = process.env.MOTO_SERVER || 'moto_server';

/** How a version manager's shim says that it has no such program. */
const NOT_FOUND = 127;

/** Null if moto is not installed. */
export async function startMoto() {
  const probe = createServer();
  const endpoint = await listen(probe);
  await shut(probe);
  const moto = spawn(MOTO, ['-H', '127.0.0.1', '-p', new URL(endpoint).port], { stdio: 'ignore' });
  const exited = once(moto, 'exit').catch(() => undefined);
  const answers = () => fetch(`${endpoint}/moto-api/`).then(Boolean, () => false);
  while (!(await answers())) {
    if (moto.pid === undefined || moto.exitCode === NOT_FOUND) return null;
    if (moto.exitCode !== null) throw new Error(`${MOTO} ended with status ${moto.exitCode}`);
    await sleep(50);
  }
  return { endpoint, close: () => moto.kill('SIGKILL') && exited };
}

/** A new, empty table, with ways round the store to see and spoil its items. */
export async function newTable(endpoint) {
  const TableName = `games-${randomUUID()}`;
  await (await connect(TableName, { endpoint })).close();
  const client = createClient({ endpoint });
  const itemOf = async (user) =>
    (await client.send('GetItem', { TableName, Key: keyOf(user), ConsistentRead: true })).Item;
  const put = (user, item) => client.send('PutItem', { TableName, Item: { ...keyOf(user), ...item } });
  return {
    name: TableName,
    endpoint,
    store: createStore({ tableName: TableName, client }),
    itemOf,
    put,
    spoil: async (user, change) => put(user, { ...(await itemOf(user)), ...change }),
    itemsOf: async (user) =>
      (await client.send('Scan', { TableName })).Items.filter(({ pk }) => pk.S === keyOf(user).pk.S),
  };
}

import { randomBytes } from 'node:crypto';
import { once } from 'node:events';
import type { IncomingMessage, ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import dynalite from 'dynalite';

export const LOOPBACK = '127.0.0.1';

/** Where a database listens, and the access key that it answers to. */
export interface Address {
  readonly port: number;
  readonly key: string;
}

export interface Server extends Address {
  stop(): Promise<void>;
}

/** The longest that a closing server waits for the calls that other processes have begun. */
const DRAIN_MS = 2000;

/**
 * dynalite, on disk or with no path in memory. It hangs up on a call without its key, so a process that has an old
 * address never writes to another folder's database that has come to have the same port.
 */
export async function startServer(path?: string): Promise<Server> {
  const server = dynalite({ path, createTableMs: 0 });
  const key = randomBytes(12).toString('hex');
  const [answer] = server.listeners('request');
  const answering = new Set<ServerResponse>();
  let isOpen = true;
  server.removeAllListeners('request').on('request', (request: IncomingMessage, response: ServerResponse) => {
    if (!isOpen || !request.headers.authorization?.includes(`Credential=${key}/`))
      return request.socket.destroy();
    answering.add(response.once('close', () => answering.delete(response)));
    return answer(request, response);
  });
  // A player may think for minutes, and a connection closed just as it is reused would fail the move.
  server.keepAliveTimeout = 0;
  await once(server.listen(0, LOOPBACK), 'listening');
  return {
    key,
    port: (server.address() as AddressInfo).port,
    async stop() {
      isOpen = false;
      const signal = AbortSignal.timeout(DRAIN_MS);
      await Promise.allSettled([...answering].map((response) => once(response, 'close', { signal })));
      await new Promise((resolve) => {
        server.close(resolve);
        server.closeAllConnections();
      });
    },
  };
}

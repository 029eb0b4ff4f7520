import { once } from 'node:events';
import { networkInterfaces } from 'node:os';
import { Conversation } from '../conversation.ts';
import { causeOf, Failure } from '../failure.ts';
import { urlOf } from '../web/door.ts';
import { serve } from '../web/server.ts';
import { writeLine } from './lines.ts';
import { type TableFlags, withTable } from './table.ts';

interface ServeFlags extends TableFlags {
  readonly port: number;
  readonly host?: string;
  readonly guests?: boolean;
}

const LOOPBACK = /^(?:localhost|127(?:\.\d+){3}|::1)$/;

export function runServe({ port, host, guests, ...flags }: ServeFlags): Promise<void> {
  if (host && !guests && !LOOPBACK.test(host))
    throw new Failure(
      'input',
      `--host ${host} would let anyone who can reach it play your own games. Add --guests.`,
    );
  return withTable(flags, async (options, leaving) => {
    const server = await serve({
      port,
      host,
      guests,
      locale: options.locale,
      converse: (viewport, user = options.user) => new Conversation({ ...options, user, viewport }),
    }).catch((error) => {
      if (error.syscall === 'getaddrinfo' || error.code === 'EADDRNOTAVAIL')
        throw new Failure('surroundings', `Cannot listen on ${host}: it is not an address of this computer.`);
      if (error.syscall !== 'listen') throw error;
      throw new Failure(
        'surroundings',
        `Cannot listen on port ${port}: ${causeOf(error)}. Give another with --port.`,
      );
    });
    await writeLine(`Open ${server.url} in a browser to play. Ctrl-C stops the server.`);
    if (host === '0.0.0.0' || host === '::')
      for (const url of networkUrls(server.url)) await writeLine(`Friends on your network open ${url}`);
    if (!leaving.aborted) await once(leaving, 'abort');
    await server.close();
  });
}

function networkUrls(url: string): string[] {
  const addresses = Object.values(networkInterfaces()).flatMap((each) => each ?? []);
  return addresses.flatMap(({ address, family, internal }) =>
    internal || family !== 'IPv4' ? [] : urlOf(address, Number(new URL(url).port || 80)),
  );
}

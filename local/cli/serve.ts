import { once } from 'node:events';
import { Conversation } from '../conversation.ts';
import { causeOf, Failure } from '../failure.ts';
import { serve } from '../web/server.ts';
import { writeLine } from './lines.ts';
import { type TableFlags, withTable } from './table.ts';

export function runServe({ port, ...flags }: TableFlags & { readonly port: number }): Promise<void> {
  return withTable(flags, async (options, leaving) => {
    const server = await serve({
      port,
      locale: options.locale,
      converse: (viewport) => new Conversation({ ...options, viewport }),
    }).catch((error) => {
      if (error.syscall !== 'listen') throw error;
      throw new Failure(
        'surroundings',
        `Cannot listen on port ${port}: ${causeOf(error)}. Give another with --port.`,
      );
    });
    await writeLine(`Open ${server.url} in a browser to play. Ctrl-C stops the server.`);
    if (!leaving.aborted) await once(leaving, 'abort');
    await server.close();
  });
}

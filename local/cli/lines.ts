import type { Readable } from 'node:stream';
import { causeOf, Failure } from '../failure.ts';

/**
 * The lines of a stream, each cut to `longest` characters as it arrives, so that an endless line costs no
 * memory. Only a line feed ends a line: readline would also split at a lone carriage return.
 */
export async function* linesOf(stream: Readable, longest: number): AsyncGenerator<string> {
  // The decoder drops a byte-order mark, and joins a character that is split between two chunks.
  const decoder = new TextDecoder();
  let line = '';
  for await (const chunk of stream) {
    const pieces = decoder.decode(chunk, { stream: true }).split('\n');
    for (const [index, piece] of pieces.entries()) {
      line += piece.slice(0, longest - line.length);
      if (index === pieces.length - 1) break;
      yield line.replace(/\r$/, '');
      line = '';
    }
  }
  if (line !== '') yield line.replace(/\r$/, '');
}

/** Writes a line to standard output and waits until it has gone. False if nobody reads it any more. */
export function writeLine(line: string): Promise<boolean> {
  return new Promise((resolve, reject) => {
    process.stdout.write(`${line}\n`, (error?: NodeJS.ErrnoException | null) => {
      if (!error || error.code === 'EPIPE') resolve(!error);
      else reject(new Failure('surroundings', `Cannot write the output: ${causeOf(error)}.`));
    });
  });
}

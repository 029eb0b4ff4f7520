import type { Readable } from 'node:stream';
import { causeOf, Failure } from '../failure.ts';
import { textOf } from './text.ts';

/**
 * The lines of a stream, each cut to `longest` code units as it arrives, so that an endless line costs no
 * memory. Only a line feed ends a line: readline would also split at a lone carriage return.
 */
export async function* linesOf(stream: Readable, longest: number): AsyncGenerator<string> {
  let line = '';
  for await (const text of textOf(stream)) {
    const pieces = text.split('\n');
    for (const [index, piece] of pieces.entries()) {
      line += piece.slice(0, longest - line.length);
      if (index === pieces.length - 1) break;
      yield line.replace(/\r$/, '');
      line = '';
    }
  }
  if (line !== '') yield line.replace(/\r$/, '');
}

/** A value as one line of JSON. */
export function jsonLine(value: object): string {
  // Some line readers also split at these, which JSON leaves bare.
  return JSON.stringify(value).replace(
    /[\u0085\u2028\u2029]/g,
    (separator) => `\\u${separator.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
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

import type { Readable } from 'node:stream';
import { causeOf, Failure } from '../failure.ts';

const UTF_16_MARKS: Readonly<Record<string, string>> = { fffe: 'utf-16le', feff: 'utf-16be' };

/**
 * The text of a file or a pipe, as it arrives. It is UTF-8 unless a byte-order mark says UTF-16, as those
 * of Windows PowerShell and Notepad do.
 */
export async function* textOf(stream: AsyncIterable<Buffer>): AsyncGenerator<string> {
  // A decoder drops the mark, and joins a character that is split between two chunks.
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  let bytes = Buffer.alloc(0);
  for await (const chunk of stream) {
    bytes = Buffer.concat([bytes, chunk]);
    const opening = bytes.toString('hex', 0, 2);
    // Only half a mark is waited on: a first line of one byte must be answered at once.
    if (!decoder && ['', 'fe', 'ff'].includes(opening)) continue;
    decoder ??= new TextDecoder(UTF_16_MARKS[opening] ?? 'utf-8');
    yield decoder.decode(bytes, { stream: true });
    bytes = Buffer.alloc(0);
  }
  yield (decoder ?? new TextDecoder()).decode(bytes);
}

/** All of a stream's text, or its first `longest` code units, so that an endless one costs no memory. */
export async function wholeTextOf(stream: AsyncIterable<Buffer>, longest: number): Promise<string> {
  let text = '';
  for await (const piece of textOf(stream)) {
    text += piece;
    if (text.length > longest) return text.slice(0, longest);
  }
  return text.replace(/\r?\n$/, '');
}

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

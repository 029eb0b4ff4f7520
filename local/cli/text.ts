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

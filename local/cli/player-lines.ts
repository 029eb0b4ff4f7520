import { createInterface } from 'node:readline';
import { addAbortSignal } from 'node:stream';
import { LONGEST_LINE } from '../conversation.ts';
import { linesOf } from './lines.ts';

const HISTORY_SIZE = 500;
/** Enough of a line to tell that it is too long, whatever its characters. */
const KEPT_OF_A_LINE = 4 * LONGEST_LINE;

/** Lines typed at a prompt, with editing and history, until Ctrl-D or Ctrl-C. */
export async function* typedLines(leaving: AbortSignal): AsyncGenerator<string> {
  const editor = createInterface({
    input: process.stdin,
    output: process.stdout,
    historySize: HISTORY_SIZE,
    removeHistoryDuplicates: true,
    signal: leaving,
  });
  let open = true;
  editor.once('close', () => {
    open = false;
  });
  try {
    editor.prompt();
    for await (const line of editor) {
      // Keys typed ahead wait for the next prompt, and are not echoed into the reply.
      if (open) editor.pause();
      yield line;
      if (open) editor.prompt(true);
    }
    process.stdout.write('\n');
  } finally {
    editor.close();
  }
}

/** Lines from a pipe or a file, until it ends or the player leaves. */
export async function* pipedLines(leaving: AbortSignal): AsyncGenerator<string> {
  try {
    for await (const line of linesOf(addAbortSignal(leaving, process.stdin), KEPT_OF_A_LINE)) {
      if (leaving.aborted) return;
      yield line;
    }
  } catch (error) {
    if (!leaving.aborted) throw error;
  }
}

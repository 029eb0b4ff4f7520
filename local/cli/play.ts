import { createInterface } from 'node:readline';
import { addAbortSignal } from 'node:stream';
import { Conversation, type Exchange, LONGEST_LINE } from '../conversation.ts';
import { jsonLine, linesOf, writeLine } from './lines.ts';
import { type TableFlags, withTable } from './table.ts';
import { Voice } from './voice.ts';

const CLOSED_NOTE = '(The skill has closed. Type to open it again, or press Ctrl-D to leave.)';

export function runPlay(flags: TableFlags & { json?: boolean; speak?: boolean }): Promise<void> {
  const typing = process.stdin.isTTY && process.stdout.isTTY && !flags.json;
  const format = flags.json ? forProgram : typing ? forTerminal : ({ speech }: Exchange): string => speech;

  return withTable(flags, async (options, leaving) => {
    const conversation = new Conversation(options);
    const voice = flags.speak ? new Voice() : null;
    leaving.addEventListener('abort', () => voice?.hush());

    /** False once nobody is there to read. */
    async function tell(exchange: Exchange): Promise<boolean> {
      if (!(await writeLine(format(exchange))) || leaving.aborted) return false;
      const spoken = voice?.say(exchange.speech, exchange.ssml);
      // Someone at the keyboard may cut a reply short with their next line, as they could Alexa.
      if (!typing) await spoken;
      return !leaving.aborted;
    }

    if (await tell(await conversation.launch())) {
      for await (const line of typing ? typedLines(leaving) : pipedLines(leaving)) {
        if (!(await tell(await conversation.say(line)))) break;
      }
    }
    voice?.hush();
    await conversation.leave();
  });
}

function forProgram({ response: _, ...fields }: Exchange): string {
  return jsonLine(fields);
}

/** Breaks lines between words, where a terminal would break them in the middle of one. */
function forTerminal({ speech, endSession }: Exchange): string {
  const text = endSession ? `${speech}\n${CLOSED_NOTE}` : speech;
  const { columns } = process.stdout;
  return columns > 1
    ? text.replace(new RegExp(`(.{1,${columns - 1}})(?: |\\n|$)`, 'g'), '$1\n').trimEnd()
    : text;
}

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

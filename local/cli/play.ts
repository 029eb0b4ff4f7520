import { Conversation, type Exchange } from '../conversation.ts';
import { jsonLine, writeLine } from './lines.ts';
import { pipedLines, typedLines } from './player-lines.ts';
import { type TableFlags, withTable } from './table.ts';
import { Voice } from './voice.ts';

interface PlayFlags extends TableFlags {
  readonly json?: boolean;
  readonly speak?: boolean;
}

const CLOSED_NOTE = '(The skill has closed. Type to open it again, or press Ctrl-D to leave.)';

export function runPlay(flags: PlayFlags): Promise<void> {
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

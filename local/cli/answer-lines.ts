import { isRecord, PositionError } from '../position/fields.ts';
import { LONGEST_POSITION, parseJson } from '../position/position.ts';
import { linesOf, writeLine } from './lines.ts';

/** Answers each line of standard input with a line of JSON, at once. A line's `id` comes back with it. */
export async function answerLines(answer: (position: unknown) => object): Promise<void> {
  for await (const line of linesOf(process.stdin, LONGEST_POSITION + 1)) {
    if (!(await writeLine(JSON.stringify(answerLine(line, answer))))) return;
  }
}

function answerLine(line: string, answer: (position: unknown) => object): object {
  let id: unknown;
  try {
    const position = parseJson(line);
    if (isRecord(position)) id = position.id;
    return { id, ...answer(position) };
  } catch (error) {
    if (!(error instanceof PositionError)) throw error;
    return { id, error: error.message };
  }
}

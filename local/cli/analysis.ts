import type { Level } from '../../lambda/engine/games.ts';
import { formatMove } from '../../lambda/games/klondike/rules/moves.ts';
import { solve } from '../../lambda/games/klondike/strategy/solver.ts';
import { PositionError } from '../position/fields.ts';
import { knownKlondike, parseKlondike } from '../position/klondike.ts';
import { adviceFor, gameOf, KEPT_OF_A_POSITION, parseJson } from '../position/position.ts';
import { jsonLine, linesOf, writeLine } from './lines.ts';

/** The search stops this much early, to leave time for noticing the clock and writing the answer. */
const MARGIN = { mostMs: 5, share: 0.05 } as const;

export function runSolve({ budgetMs }: { budgetMs: number }): Promise<void> {
  const searchMs = budgetMs - Math.min(MARGIN.mostMs, budgetMs * MARGIN.share);
  return answerLines((position) => {
    const started = performance.now();
    if (gameOf(position) !== 'klondike')
      throw new PositionError('game', 'must be "klondike": only it has a solver');
    const result = solve(knownKlondike(parseKlondike(position)), { deadline: started + searchMs });
    const moves = result.verdict === 'winnable' ? result.moves.map(formatMove) : [];
    return { verdict: result.verdict, moves, ms: Number((performance.now() - started).toFixed(3)) };
  });
}

export function runAdvise({ level }: { level: Level }): Promise<void> {
  return answerLines((position) => ({ moves: adviceFor(position, level) }));
}

/** JSON is read at any depth, but writing it back takes stack for each level. */
const DEEPEST_ID = 1000;

/** Answers each line of standard input with a line of JSON, at once. A line's `id` comes back with it. */
export async function answerLines(answer: (position: unknown) => object): Promise<void> {
  for await (const line of linesOf(process.stdin, KEPT_OF_A_POSITION)) {
    if (!(await writeLine(jsonLine(answerLine(line, answer))))) return;
  }
}

function answerLine(line: string, answer: (position: unknown) => object): object {
  let id: unknown;
  try {
    const position = parseJson(line, '; write one position a line');
    if (isDeeperThan(DEEPEST_ID, position.id)) {
      throw new PositionError('id', `is nested over ${DEEPEST_ID.toLocaleString('en-US')} deep`);
    }
    id = position.id;
    return { id, ...answer(position) };
  } catch (error) {
    if (!(error instanceof PositionError)) throw error;
    return { id, error: error.message };
  }
}

function isDeeperThan(levels: number, value: unknown): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return levels === 0 || Object.values(value).some((inner) => isDeeperThan(levels - 1, inner));
}

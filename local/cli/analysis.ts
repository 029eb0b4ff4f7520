import { deadlineIn } from '../../lambda/engine/deadline.ts';
import type { Level } from '../../lambda/engine/games.ts';
import { chooseMoves, TURN_MS } from '../../lambda/games/cat-and-mouse/strategy/player.ts';
import { formatMove } from '../../lambda/games/klondike/rules/moves.ts';
import { HINT_MS, hint } from '../../lambda/games/klondike/strategy/hint.ts';
import { solve } from '../../lambda/games/klondike/strategy/solver.ts';
import { GAMES } from '../../lambda/play/games.ts';
import { catAndMouseView } from '../position/cat-and-mouse.ts';
import { PositionError } from '../position/fields.ts';
import { klondikeView, knownKlondike } from '../position/klondike.ts';
import { KEPT_OF_A_POSITION, parseDraft, parseJson } from '../position/position.ts';
import { jsonLine, linesOf, writeLine } from './lines.ts';

/** The search stops this much early, to leave time for noticing the clock and writing the answer. */
const MARGIN = { mostMs: 5, share: 0.05 } as const;

export function runSolve({ budgetMs }: { budgetMs: number }): Promise<void> {
  const searchMs = budgetMs - Math.min(MARGIN.mostMs, budgetMs * MARGIN.share);
  return answerLines((position) => {
    const started = performance.now();
    const { game, draft } = parseDraft(position);
    if (game !== 'klondike') throw new PositionError('game', 'must be "klondike": only it has a solver');
    const result = solve(knownKlondike(draft), { deadline: started + searchMs });
    const moves = result.verdict === 'winnable' ? result.moves.map(formatMove) : [];
    return { verdict: result.verdict, moves, ms: Number((performance.now() - started).toFixed(3)) };
  });
}

export function runAdvise({ level }: { level: Level }): Promise<void> {
  return answerLines((position) => {
    const { game, draft } = parseDraft(position);
    if (game === 'klondike') {
      const advice = hint(klondikeView(draft), deadlineIn(HINT_MS));
      return { moves: advice?.moves.map(GAMES[game].rules.formatMove) ?? [] };
    }
    const moves = chooseMoves(catAndMouseView(draft), level, deadlineIn(TURN_MS));
    return { moves: moves.map(GAMES[game].rules.formatMove) };
  });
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

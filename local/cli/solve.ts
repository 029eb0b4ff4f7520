import { formatMove } from '../../lambda/games/klondike/rules/moves.ts';
import { solve } from '../../lambda/games/klondike/strategy/solve.ts';
import { PositionError } from '../position/fields.ts';
import { knownKlondike } from '../position/klondike.ts';
import { parseDraft } from '../position/position.ts';
import { answerLines } from './answer-lines.ts';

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

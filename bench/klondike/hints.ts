import { deadlineIn } from '../../lambda/engine/deadline.ts';
import type { Move } from '../../lambda/games/klondike/rules/moves.ts';
import { deal, isWon, type Scoring, type Table, viewOf } from '../../lambda/games/klondike/rules/table.ts';
import { drawsOn } from '../../lambda/games/klondike/strategy/advice.ts';
import { drawOn, HINT_MS, hint } from '../../lambda/games/klondike/strategy/hint.ts';
import { type Benchmark, percentile, rate, report, sum } from '../report.ts';
import { DRAWS, forSeeds, played, spread } from './common.ts';

const GAMES = 60;
const ENDLESS = 1000;

interface Game {
  table: Table;
  recycles: number;
  readonly hintTimes: number[];
  readonly drawingTimes: number[];
}

export const HINTS = hintsWith('standard', 'hints');
export const VEGAS_HINTS = hintsWith('vegas', 'vegas-hints');

function hintsWith(scoring: Scoring, name: string): Benchmark {
  return {
    name,
    summary: `Random Klondike deals with ${scoring} scoring, played by "hint" and "do it" alone`,
    run(options) {
      for (const draw of DRAWS) {
        const label = `${name}, draw ${draw}`;
        const games = forSeeds(label, GAMES, options, (seed) => follow(deal(seed, draw, scoring)));
        const won = games.filter(({ table }) => isWon(table));
        report(`${label}: won`, rate(games.map(({ table }) => Number(isWon(table)))));
        report(`${label}: processor time of a hint`, spread(games.flatMap(({ hintTimes }) => hintTimes)));
        report(
          `${label}: processor time of drawing on`,
          spread(games.flatMap(({ drawingTimes }) => drawingTimes)),
        );
        if (won.length === 0) continue;
        report(`${label}: hints in a win`, typical(won.map(({ hintTimes }) => hintTimes.length)));
        report(`${label}: score of a win`, typical(won.map(({ table }) => table.score)));
        report(`${label}: recycles in a win`, typical(won.map(({ recycles }) => recycles)));
      }
    },
  };
}

/** Unlike the clock, this leaves out what other programs take. */
function metered<T>(work: () => T): { result: T; ms: number } {
  const start = process.cpuUsage();
  const result = work();
  const { user, system } = process.cpuUsage(start);
  return { result, ms: (user + system) / 1000 };
}

function typical(values: readonly number[]): string {
  return `median ${percentile(values, 50)}, mean ${(sum(values) / values.length).toFixed(1)}`;
}

function follow(start: Table): Game {
  const game: Game = { table: start, recycles: 0, hintTimes: [], drawingTimes: [] };
  const make = (move: Move): void => {
    if (move.kind === 'draw' && game.table.stock.length === 0) game.recycles++;
    game.table = played(game.table, move);
  };
  const keepDrawing = (): void => {
    const deadline = deadlineIn(HINT_MS);
    const next = (): Move | null => drawOn(viewOf(game.table), deadline);
    for (let move = next(); move; move = next()) make(move);
  };
  while (!isWon(game.table)) {
    const { result: advice, ms } = metered(() => hint(viewOf(game.table), deadlineIn(HINT_MS)));
    if (game.hintTimes.push(ms) > ENDLESS) throw new Error('The hints do not end');
    if (!advice) break;
    advice.moves.forEach(make);
    if (drawsOn(advice)) game.drawingTimes.push(metered(keepDrawing).ms);
  }
  return game;
}

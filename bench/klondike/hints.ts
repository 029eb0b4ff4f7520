import { deadlineIn } from '../../lambda/engine/deadline.ts';
import { deal, isWon, type Table, viewOf } from '../../lambda/games/klondike/rules/table.ts';
import { HINT_MS, hint } from '../../lambda/games/klondike/strategy/hint.ts';
import { type Benchmark, rate, report, sum } from '../report.ts';
import { DRAWS, forSeeds, played, spread, timed } from './common.ts';

const GAMES = 60;
const ENDLESS = 2000;

interface Game {
  won: boolean;
  moves: number;
  recycles: number;
  readonly times: number[];
}

export const HINTS: Benchmark = {
  name: 'hints',
  summary: 'Random Klondike deals won by following every hint',
  run(options) {
    for (const draw of DRAWS) {
      const label = `hints, draw ${draw}`;
      const games = forSeeds(label, GAMES, options, (seed) => follow(deal(seed, draw)));
      const won = games.filter((game) => game.won);
      const mean = (count: (game: Game) => number): string => (sum(won.map(count)) / won.length).toFixed(1);
      report(`${label}: won`, rate(games.map((game) => Number(game.won))));
      report(`${label}: time`, spread(games.flatMap(({ times }) => times)));
      if (won.length === 0) continue;
      report(
        `${label}: a won game takes`,
        `${mean(({ moves }) => moves)} moves, ${mean(({ recycles }) => recycles)} of them recycles`,
      );
    }
  },
};

function follow(start: Table): Game {
  const game: Game = { won: false, moves: 0, recycles: 0, times: [] };
  let table = start;
  while (!isWon(table)) {
    const view = viewOf(table);
    const { result: advice, ms } = timed(() => hint(view, deadlineIn(HINT_MS)));
    game.times.push(ms);
    if (!advice) return game;
    if (game.moves > ENDLESS) throw new Error('The hints do not end');
    for (const move of advice.moves) {
      game.moves++;
      if (move.kind === 'draw' && table.stock.length === 0) game.recycles++;
      table = played(table, move);
    }
  }
  return { ...game, won: true };
}

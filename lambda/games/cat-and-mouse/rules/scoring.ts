import { VIEWER } from '../../../engine/games.ts';
import type { Layout } from './table.ts';

const POINTS_A_CARD = 5;
const EMPTY_STOCK_BONUS = 25;

/** Each player's points for a round that ends with these stock sizes. */
export function roundPoints(stocks: readonly number[]): number[] {
  const lowest = Math.min(...stocks);
  const lead = stocks.reduce((sum, size) => sum + size - lowest, 0);
  const points = lead * POINTS_A_CARD + (lowest === 0 ? EMPTY_STOCK_BONUS : 0);
  return stocks.map((size) => (size === lowest ? points : 0));
}

export function scoresOf({ players }: Layout): number[] {
  return players.map(({ score }) => score);
}

/** The seats with the lowest stock. */
export function roundWinners(layout: Layout): number[] {
  return leaders(layout.players.map(({ stock }) => -stock.length));
}

/** The seats that won the whole game, or null while it goes on. Only a single round can be shared. */
export function gameWinners(layout: Layout): number[] | null {
  if (!layout.over) return null;
  if (layout.target === null) return roundWinners(layout);
  const scores = scoresOf(layout);
  const top = leaders(scores);
  return top.length === 1 && scores[top[0]] >= layout.target ? top : null;
}

function leaders(values: readonly number[]): number[] {
  const best = Math.max(...values);
  return values.flatMap((value, seat) => (value === best ? [seat] : []));
}

/** A tie is not a win. */
export function viewerAlone(winners: readonly number[]): boolean {
  return winners.length === 1 && winners[0] === VIEWER;
}

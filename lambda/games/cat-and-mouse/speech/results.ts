import { VIEWER } from '../../../engine/games.ts';
import type { Line } from '../../../speech/ssml.ts';
import { count, list, number, seatName } from '../../../speech/words.ts';
import type { RoundOver } from '../rules/apply.ts';
import { gameWinners, viewerAlone } from '../rules/scoring.ts';
import type { View } from '../rules/table.ts';

function nameOf(seat: number): string {
  return seat === VIEWER ? 'you' : seatName(seat);
}

/** "you forty, Mouse zero". */
export function bySeat(values: readonly number[]): string {
  return values.map((value, seat) => `${nameOf(seat)} ${number(value)}`).join(', ');
}

function wins(seats: readonly number[], what: string): string {
  if (seats.length > 1) return `${list(seats.map(nameOf))} tie for ${what}`;
  return `${nameOf(seats[0])} ${seats[0] === VIEWER ? 'win' : 'wins'} ${what}`;
}

export function scoreWords(scores: readonly number[], target: number | null): string {
  return `score: ${bySeat(scores)}${target === null ? '' : `, playing to ${number(target)}`}`;
}

export function resultLines({
  stocks,
  winners,
  points,
  scores,
  target,
  gameWinners: champions,
}: RoundOver): Line[] {
  const ending = stocks.includes(0) ? [] : ['no cards are left to deal', `stocks: ${bySeat(stocks)}`];
  const cheer: Line[] = viewerAlone(champions ?? winners) ? [{ sound: 'success' }] : [];
  const round = `${wins(winners, target === null ? 'the game' : 'the round')}, scoring ${count(points[winners[0]], 'point')}`;
  if (target === null) return [...ending, ...cheer, round];
  if (champions)
    return [...ending, round, scoreWords(scores, null), ...cheer, `${wins(champions, 'the match')}!`];
  return [
    ...ending,
    ...cheer,
    round,
    scoreWords(scores, target),
    Math.max(...scores) >= target ? 'a tie, so one more round' : '',
  ];
}

/** How an ended round stands, for a player who comes back to it. */
export function standingLines(view: View): string[] {
  const champions = gameWinners(view);
  const scores = view.players.map(({ score }) => score);
  const state = champions
    ? wins(champions, view.target === null ? 'the game' : 'the match')
    : 'the round is over';
  return [state, scoreWords(scores, champions ? null : view.target)];
}

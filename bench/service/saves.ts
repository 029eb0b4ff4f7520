import { NO_DEADLINE } from '../../lambda/engine/deadline.ts';
import type { GameId, MoveOf, TableOf } from '../../lambda/engine/games.ts';
import { deal as dealCatAndMouse, viewOf } from '../../lambda/games/cat-and-mouse/rules/table.ts';
import { chooseMoves } from '../../lambda/games/cat-and-mouse/strategy/player.ts';
import { DRAW } from '../../lambda/games/klondike/rules/moves.ts';
import { deal as dealKlondike } from '../../lambda/games/klondike/rules/table.ts';
import { solve, winnableDeal } from '../../lambda/games/klondike/strategy/solver.ts';
import { startFrom } from '../../lambda/play/deals.ts';
import { replay } from '../../lambda/play/history.ts';
import { NEW_PLAYER, type Player, type SavedGame, savedGame, withGame } from '../../lambda/play/player.ts';

/** About the moves of a won game of Klondike, and of a two-player round of Cat and Mouse. */
export const USUAL_GAME = 130;

function withMoves<G extends GameId>(player: Player, game: G, start: TableOf<G>, moves: MoveOf<G>[]): Player {
  const begun = startFrom(player, game, start);
  const steps = moves.map((move) => [move]);
  const saved = savedGame(begun, game) as SavedGame<G>;
  return withGame(begun, { ...saved, steps, table: replay({ ...saved, steps }), standing: 'played' });
}

/** A player half way through both games, whose next move in Klondike may be a draw. */
export function midGamePlayer(seed: number): Player {
  const round = dealCatAndMouse(seed, { scores: [0, 0], target: 500, reshuffle: true, quick: false });
  const turns: MoveOf<'cat-and-mouse'>[] = [];
  for (let table = round; !table.over && (turns.length < USUAL_GAME / 2 || table.turn !== 0); ) {
    const moves = chooseMoves(viewOf(table, table.turn), 'normal', NO_DEADLINE);
    turns.push(...moves);
    table = replay({ game: 'cat-and-mouse', seat: 0, start: table, steps: [moves] });
  }

  const start = winnableDeal(seed, 1, NO_DEADLINE);
  const solution = solve(start, { deadline: NO_DEADLINE });
  const win = solution.verdict === 'winnable' ? solution.moves : [];
  const lastDraw = win.findLastIndex(({ kind }, index) => kind === 'draw' && index <= USUAL_GAME / 2);
  const player = withMoves(NEW_PLAYER, 'cat-and-mouse', round, turns);
  return withMoves(player, 'klondike', start, win.slice(0, Math.max(0, lastDraw)));
}

/** A player who has done nothing but draw, which a game allows without end. */
export function drawingPlayer(seed: number, draws: number): Player {
  return withMoves(NEW_PLAYER, 'klondike', dealKlondike(seed, 1), Array(draws).fill(DRAW));
}

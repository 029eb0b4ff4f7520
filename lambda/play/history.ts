import type { EventOf, GameId, TableOf } from '../engine/games.ts';
import { applyAll, computerToAct, extend, type Seating, type Step, stepFrom } from '../engine/runner.ts';
import { GAMES } from './games.ts';
import type { SavedGame } from './player.ts';

/** The most moves kept for one deal, the computer's included. It bounds the size of a save. */
export const MOVE_LIMIT = 10_000;

type History<G extends GameId> = Pick<SavedGame<G>, 'game' | 'seat' | 'start' | 'steps'>;

function seatingOf<G extends GameId>({ game, seat }: History<G>): Seating<G> {
  return { rules: GAMES[game].rules, seat };
}

/** The table after all the steps. Throws if one of their moves is not legal. */
export function replay<G extends GameId>(history: History<G>): TableOf<G> {
  return applyAll(seatingOf(history), history.start, history.steps.flat()).table;
}

/** The game with only its first steps. */
export function rewound<G extends GameId>(saved: SavedGame<G>, stepsKept: number): SavedGame<G> {
  const shorter = { ...saved, steps: saved.steps.slice(0, stepsKept) };
  return { ...shorter, table: replay(shorter) };
}

/** 1 if the computers opened the deal. Undo stops after that step, or it would leave the person waiting. */
export function openingSteps<G extends GameId>(history: History<G>): number {
  return computerToAct(seatingOf(history), history.start) === undefined ? 0 : 1;
}

function stepsFrom<G extends GameId>(saved: SavedGame<G>, first: number): Step<G>[] {
  let { table } = rewound(saved, first);
  return saved.steps.slice(first).map((moves) => {
    const step = extend(seatingOf(saved), stepFrom<G>(table), moves);
    table = step.table;
    return step;
  });
}

/** What happened in each of the last steps, oldest first. */
export function recentEvents<G extends GameId>(
  saved: SavedGame<G>,
  count: number,
): (readonly EventOf<G>[])[] {
  return stepsFrom(saved, Math.max(0, saved.steps.length - count)).map(({ events }) => events);
}

/** The table at the start and after each step. */
export function tablesOf<G extends GameId>(saved: SavedGame<G>): TableOf<G>[] {
  return [saved.start, ...stepsFrom(saved, 0).map(({ table }) => table)];
}

export function moveCount(saved: SavedGame): number {
  return saved.steps.reduce((count, step) => count + step.length, 0);
}

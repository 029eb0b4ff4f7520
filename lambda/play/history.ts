import { type EventOf, type GameId, type MoveOf, RULES, type TableOf } from '../engine/games.ts';
import type { Applied } from '../engine/outcome.ts';
import type { SavedGame } from './player.ts';

/** The most moves kept for one deal, the computer's included. It bounds the size of a save. */
export const MOVE_LIMIT = 10_000;

type Steps<G extends GameId> = readonly (readonly MoveOf<G>[])[];

/** The table after these steps. Throws if one of their moves is not legal. */
export function replay<G extends GameId>(game: G, start: TableOf<G>, steps: Steps<G>): TableOf<G> {
  let table = start;
  for (const step of steps) for (const move of step) table = applied(game, table, move).table;
  return table;
}

function applied<G extends GameId>(
  game: G,
  table: TableOf<G>,
  move: MoveOf<G>,
): Applied<TableOf<G>, EventOf<G>> {
  const outcome = RULES[game].apply(table, move);
  if ('refused' in outcome)
    throw new Error(`Illegal move ${RULES[game].formatMove(move)}: ${outcome.refused.cause}`);
  return outcome;
}

/** Makes moves that are known to be legal, and gives the events that the person sees. */
export function advance<G extends GameId>(
  game: G,
  from: TableOf<G>,
  moves: readonly MoveOf<G>[],
): Applied<TableOf<G>, EventOf<G>> {
  const events: EventOf<G>[] = [];
  let table = from;
  for (const move of moves) {
    const outcome = applied(game, table, move);
    table = outcome.table;
    events.push(...outcome.events);
  }
  return { table, events: RULES[game].seen(events) };
}

/** The game with only its first steps. */
export function rewound<G extends GameId>(saved: SavedGame<G>, stepsKept: number): SavedGame<G> {
  const steps = saved.steps.slice(0, stepsKept);
  return { ...saved, steps, table: replay(saved.game, saved.start, steps) };
}

/** What happened in each of the last steps, oldest first. */
export function recentEvents<G extends GameId>(
  saved: SavedGame<G>,
  count: number,
): (readonly EventOf<G>[])[] {
  const first = Math.max(0, saved.steps.length - count);
  let { table } = rewound(saved, first);
  return saved.steps.slice(first).map((step) => {
    const next = advance(saved.game, table, step);
    table = next.table;
    return next.events;
  });
}

export function moveCount(saved: SavedGame): number {
  return saved.steps.reduce((count, step) => count + step.length, 0);
}

/** The table at the start and after each step. */
export function tablesOf<G extends GameId>({ game, start, steps }: SavedGame<G>): TableOf<G>[] {
  const tables = [start];
  for (const step of steps) tables.push(advance(game, tables[tables.length - 1], step).table);
  return tables;
}

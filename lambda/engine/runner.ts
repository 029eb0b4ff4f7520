import { type Deadline, within } from './deadline.ts';
import type { Applied, Bot, EventOf, GameId, Level, MoveOf, Rules, TableOf } from './games.ts';

/** A game from one person's seat. */
export interface Seating<G extends GameId> {
  readonly rules: Rules<G>;
  readonly seat: number;
  /** The seats of any other people. Computers have the rest. */
  readonly people?: readonly number[];
}

/** Moves made from some table, with the table after them and the events that the person saw. */
export interface Step<G extends GameId> extends Applied<TableOf<G>, EventOf<G>> {
  readonly moves: readonly MoveOf<G>[];
}

export function stepFrom<G extends GameId>(table: TableOf<G>): Step<G> {
  return { table, moves: [], events: [] };
}

export function computerToAct<G extends GameId>(seating: Seating<G>, table: TableOf<G>): number | undefined {
  const actor = actorAt(seating, table);
  return actor === seating.seat ? undefined : actor;
}

/** Who makes the next move: a computer before the person, and never another person. */
export function actorAt<G extends GameId>(seating: Seating<G>, table: TableOf<G>): number | undefined {
  const { rules, seat, people } = seating;
  const toAct = rules.toAct(table);
  return (
    toAct.find((other) => other !== seat && !people?.includes(other)) ?? toAct.find((each) => each === seat)
  );
}

/**
 * Makes moves, and throws if one is not legal. The events are all that happened, hidden or not. Where several
 * seats may act the computers go first, so a list of moves needs no seats to be replayed.
 */
export function applyAll<G extends GameId>(
  seating: Seating<G>,
  from: TableOf<G>,
  moves: readonly MoveOf<G>[],
): Applied<TableOf<G>, EventOf<G>> {
  const { rules } = seating;
  const events: EventOf<G>[] = [];
  let table = from;
  for (const move of moves) {
    const seat = actorAt(seating, table);
    const outcome =
      seat === undefined ? { refused: { cause: 'out-of-turn' } } : rules.apply(table, move, seat);
    if ('refused' in outcome)
      throw new Error(`Illegal move ${rules.formatMove(move)}: ${outcome.refused.cause}`);
    table = outcome.table;
    events.push(...outcome.events);
  }
  return { table, events };
}

/** Adds moves to a step. */
export function extend<G extends GameId>(
  seating: Seating<G>,
  step: Step<G>,
  moves: readonly MoveOf<G>[],
): Step<G> {
  const { table, events } = applyAll(seating, step.table, moves);
  return {
    table,
    moves: [...step.moves, ...moves],
    events: [...step.events, ...seating.rules.seen(events, seating.seat, table)],
  };
}

/** Lets the computers play until the person must act or the deal is over. */
export function withComputers<G extends GameId>(
  seating: Seating<G>,
  from: Step<G>,
  bot: Bot<G>,
  level: Level,
  deadline: Deadline,
): Step<G> {
  const backstop = within(bot.ms, deadline);
  let step = from;
  for (;;) {
    const seat = computerToAct(seating, step.table);
    if (seat === undefined) return step;
    step = extend(seating, step, bot.choose(seating.rules.view(step.table, seat), level, backstop));
  }
}

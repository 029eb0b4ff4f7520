// The tables and events that a party's log comes to.

import type { EventOf, GameId, MoveOf, TableOf } from '../../engine/games.ts';
import { actorAt, applyAll, type Seating } from '../../engine/runner.ts';
import { GAMES } from '../games.ts';
import { fromStored, readSteps, type SavedGame, writeSteps } from '../player.ts';
import { isRace, NOTES, type Party, peopleIn } from './party.ts';

declare module '../../engine/games.ts' {
  interface Rules<G extends GameId> {
    /** The same table with this seat to act, in a game whose own deals do not move the first turn on. */
    withTurn?(table: TableOf<G>, seat: number): TableOf<G>;
  }
}

/** One entry's moves, made. The events are all that happened, hidden or not. */
export interface Made<G extends GameId> {
  /** Its place in the log. */
  readonly at: number;
  readonly entry: string;
  readonly seat: number;
  readonly table: TableOf<G>;
  readonly events: readonly EventOf<G>[];
}

export interface Deal<G extends GameId> {
  /** Its place in the log. */
  readonly at: number;
  readonly dealt: SavedGame<G>;
  readonly made: readonly Made<G>[];
  readonly table: TableOf<G>;
}

export function isMove(entry: string): boolean {
  return entry[0] <= '9';
}

/** The last replay of each deal, by lane in a race, so that a request makes no move twice. */
const replays = new WeakMap<object, Map<number, { log: Party['log']; deal: Deal<GameId> }>>();

/** The latest deal, or one before it, as far as this seat plays it. Throws if the log cannot be read. */
export function dealOf<G extends GameId>(party: Party<G>, seat: number, back = 0): Deal<G> {
  const { game, log, starts, dropped } = party;
  const start = starts.at(-1 - back) as object;
  const lane = isRace(party) ? seat : -1;
  const lanes = replays.get(start) ?? new Map();
  const last: { log: Party['log']; deal: Deal<G> } | undefined = lanes.get(lane);
  if (last?.log === log) return last.deal;

  const dealt = last?.deal.dealt ?? fromStored(game, start);
  if (!dealt) throw new Error('The deal cannot be read');
  const { rules, codec } = GAMES[game];
  const people = [...party.seats.keys()];
  const marks = log.flatMap((entry, index) => (entry[0] === NOTES.dealt ? index : []));
  const [first, end] = [marks.at(-1 - back) ?? 0, back > 0 ? (marks.at(-back) ?? 0) : log.length];
  const made: Made<G>[] = [];
  let known = last?.deal.made ?? [];
  let { table } = dealt;
  for (let index = first; index < end; index++) {
    const entry = log[index];
    const at = dropped + index;
    const mover = Number(entry[0]);
    if (!isMove(entry) || (lane >= 0 && mover !== lane)) continue;
    let step = known[made.length];
    if (step?.entry !== entry || step.at !== at) {
      const [moves] = readSteps(codec, `${entry.slice(1)} `);
      const applied = applyAll({ rules, seat: lane < 0 ? mover : 0, people }, table, moves);
      step = { at, entry, seat: mover, table: applied.table, events: applied.events };
      known = [];
    }
    made.push(step);
    ({ table } = step);
  }
  const deal = { at: dropped + first, dealt, made, table };
  replays.set(start, lanes.set(lane, { log, deal }));
  return deal;
}

export function seatingOf<G extends GameId>(party: Party<G>, seat: number): Seating<G> {
  const { rules } = GAMES[party.game];
  return isRace(party) ? { rules, seat: 0 } : { rules, seat, people: peopleIn(party) };
}

/** What one seat may know of these moves. */
export function seenBy<G extends GameId>(
  party: Party<G>,
  viewer: number,
  made: readonly Made<G>[],
): EventOf<G>[] {
  const { rules, seat } = seatingOf(party, viewer);
  return made.flatMap(({ events, table }) => rules.seen(events, seat, table));
}

/** Logs the moves of one step: this seat's own, and those of the computers, each under its seat. */
export function withMoves<G extends GameId>(
  party: Party<G>,
  seat: number,
  moves: readonly MoveOf<G>[],
): Party<G> {
  const seating = seatingOf(party, seat);
  const runs: { actor: number; moves: MoveOf<G>[] }[] = [];
  let { table } = dealOf(party, seat);
  for (const move of moves) {
    const actor = isRace(party) ? seat : (actorAt(seating, table) as number);
    if (runs.at(-1)?.actor !== actor) runs.push({ actor, moves: [] });
    runs[runs.length - 1].moves.push(move);
    ({ table } = applyAll(seating, table, [move]));
  }
  const entries = runs.map((run) => run.actor + writeSteps(GAMES[party.game].codec, [run.moves]).trimEnd());
  return { ...party, log: [...party.log, ...entries] };
}

/** The table as a game of this seat's own, with no past. Out of turn it is as if the turn had come, for questions. */
export function gameAt<G extends GameId>(party: Party<G>, viewer: number): SavedGame<G> {
  const { rules, seat, people } = seatingOf(party, viewer);
  const { dealt, table: real } = dealOf(party, viewer);
  const toAct = rules.toAct(real);
  const table = toAct.length > 0 && !toAct.includes(seat) ? (rules.withTurn?.(real, seat) ?? real) : real;
  return { ...dealt, seat, people, start: table, table, standing: 'decided' };
}

/** Whether a member has such a note since the last deal. */
export function isNoted({ log }: Party, note: 'won' | 'gave-up', member: number): boolean {
  return log.lastIndexOf(`${NOTES[note]}${member}`) > log.findLastIndex((entry) => entry[0] === NOTES.dealt);
}

/** Whether a seat was already to act at this place in the log, as several are at once in some games. */
export function wasToAct<G extends GameId>(party: Party<G>, seat: number, place: number): boolean {
  const { at, dealt, made } = dealOf(party, seat);
  const table = made.findLast((each) => each.at < place)?.table ?? dealt.table;
  return at < place && GAMES[party.game].rules.toAct(table).includes(seat);
}

import type { Deadline } from '../../../engine/deadline.ts';
import { type CardMove, type Move, placeOf } from '../rules/moves.ts';
import { type Table, viewOf } from '../rules/table.ts';
import { type Advice, LOAD, loadOf, MOST_LOAD, passesEnd, reasonFor } from './advice.ts';
import { finishingMoves } from './finish.ts';
import { Unpacker } from './search/unpacker.ts';
import { solve, turningPoint, workFor } from './solver.ts';

// Looking back sees every card, so whoever speaks of it must say so.

const LINE_MILLISECONDS = 2000;

export type Review =
  | { readonly verdict: 'still-winnable' | 'never-winnable' | 'unknown' }
  | {
      readonly verdict: 'thrown-away';
      /** The losing move, the index of the step that it was part of, and the table that it was made on. */
      readonly move: Move;
      readonly step: number;
      readonly table: Table;
      /** The start of a win from that table. */
      readonly instead: Advice;
    };

export function winFrom(
  table: Table,
  deadline: Deadline,
  work = workFor(LINE_MILLISECONDS),
): ReturnType<typeof solve> {
  return solve(table, { work, deadline });
}

/** The start of a win, told as a hint is. It ends where a card turns, or is as long as can be said. */
export function leadOf(table: Table, line: readonly Move[]): Advice {
  const finish = finishingMoves(viewOf(table));
  if (finish) return { moves: finish, reason: { kind: 'finish' } };
  const game = new Unpacker(table);
  for (let count = 1; ; count++) {
    const move = line[count - 1];
    const before = game.table;
    game.play(move);
    if (move.kind === 'draw' || isShift(before, move)) continue;
    const moves = line.slice(0, count);
    const reason = reasonFor(move, before, viewOf(before));
    const next = line[count];
    // A shift only bares the card that moves after it, so the two are told together.
    const more = next?.kind === 'draw' ? LOAD.drawing : next && isShift(game.table, next) ? LOAD.card : 0;
    // A recycle has a price to tell, so a step holds one at most, before its first card.
    const draws = line.slice(count).findIndex(({ kind }) => kind === 'move');
    const isFull = passesEnd(game.table, draws) || loadOf(moves) + LOAD.card + more > MOST_LOAD;
    if (!next || reason.kind === 'turns-card' || isFull) return { moves, reason };
  }
}

function isShift(table: Table, { card, to }: CardMove): boolean {
  const from = placeOf(table, card);
  return to !== 'foundation' && typeof from === 'number' && table.columns[from].up[0] !== card;
}

/** The move that lost a game. It is named only when the table before it is proved winnable, and the one after lost. */
export function review(
  start: Table,
  steps: readonly (readonly Move[])[],
  deadline: Deadline,
  work?: number,
): Review {
  const made = steps.flatMap((moves, step) => moves.map((move) => ({ move, step })));
  const game = new Unpacker(start);
  const tables = [start];
  for (const { move } of made) {
    game.play(move);
    tables.push(game.table);
  }
  const { won, lost } = turningPoint(tables, deadline, work);
  if (won + 1 < lost) return { verdict: 'unknown' };
  if (won < 0) return { verdict: 'never-winnable' };
  if (won === made.length) return { verdict: 'still-winnable' };
  const line = winFrom(tables[won], deadline, work);
  if (line.verdict !== 'winnable') return { verdict: 'unknown' };
  return {
    verdict: 'thrown-away',
    ...made[won],
    table: tables[won],
    instead: leadOf(tables[won], line.moves),
  };
}

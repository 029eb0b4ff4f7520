import type { Deadline } from '../../../engine/deadline.ts';
import { DRAW, type Move } from '../rules/moves.ts';
import { type View, viewOf } from '../rules/table.ts';
import { type Advice, drawsOn, LOAD, loadOf, MOST_LOAD, passesEnd } from './advice.ts';
import { finishingMoves } from './finish.ts';
import { nextIdea } from './hints/idea.ts';
import { Knowledge } from './hints/knowledge.ts';
import { Unpacker } from './search/unpacker.ts';

/** The backstop for one hint. Its work takes a small part of this. */
export const HINT_MS = 1500;

/**
 * The best plan, from the seen cards alone: one idea after another, until a new card shows, the game can
 * finish itself or there is too much to say. Null only when no move can help.
 *
 * `effort` scales the sampling, and below 1 the network looks no card ahead. Less gives weaker hints that keep every other promise.
 */
export function hint(start: View, deadline: Deadline, effort = 1): Advice | null {
  const finish = finishingMoves(start);
  if (finish) return finish.length > 0 ? { moves: finish, reason: { kind: 'finish' } } : null;
  return afterFreeRecycle(start, deadline, effort) ?? planFrom(start, deadline, effort);
}

/**
 * At the end of a cheap look in draw one, the waste is turned back before anything scores, so that those
 * points are kept. It is not if the plan would then only draw back to here.
 */
function afterFreeRecycle(view: View, deadline: Deadline, effort: number): Advice | null {
  if (view.draw === 3 || view.stock.length > 0) return null;
  const knowledge = new Knowledge(view);
  if (!knowledge.isLookCheap) return null;
  const idea = nextIdea(new Knowledge(viewAfter([DRAW], knowledge)), deadline, effort);
  if (!idea) return null;
  const moves =
    drawsIn(idea) < view.waste.length
      ? [DRAW, ...idea.moves]
      : idea.moves.filter(({ kind }) => kind === 'move');
  return { ...idea, moves };
}

function planFrom(start: View, deadline: Deadline, effort: number): Advice | null {
  let plan = null as Advice | null;
  for (let view = start; ; ) {
    const knowledge = new Knowledge(view);
    const idea = nextIdea(knowledge, deadline, effort);
    if (!idea) return plan;
    const moves = [...(plan?.moves ?? []), ...idea.moves];
    // A look or a recycle has a price to tell, so it is a hint of its own.
    const hasPrice = idea.reason.kind === 'look-first' || passesEnd(view, drawsIn(idea));
    if (plan && (hasPrice || loadOf(moves) > MOST_LOAD)) return plan;
    if (drawsOn(idea)) return { moves, reason: (plan ?? idea).reason };
    plan = { moves, reason: idea.reason };
    if (hasPrice || idea.reason.kind === 'turns-card') return plan;
    view = viewAfter(idea.moves, knowledge);
    // A full plan has room only for drawing on to an unseen card.
    if (finishingMoves(view) || (loadOf(moves) + LOAD.card > MOST_LOAD && !view.stock.includes(null)))
      return plan;
  }
}

/** The next move of drawing on: a draw, as long as that is all that a hint would say. */
export function drawOn(view: View, deadline: Deadline, effort = 1): Move | null {
  const idea = view.stock.includes(null) && nextIdea(new Knowledge(view), deadline, effort);
  return idea && drawsOn(idea) ? DRAW : null;
}

function drawsIn({ moves }: Advice): number {
  return moves.filter(({ kind }) => kind === 'draw').length;
}

/** For moves that show no new card. */
function viewAfter(moves: readonly Move[], { view, standIn }: Knowledge): View {
  const unpacker = new Unpacker(standIn);
  for (const move of moves) unpacker.play(move);
  const { stock } = unpacker.table;
  return {
    ...viewOf(unpacker.table),
    stock: view.stock.includes(null) ? view.stock.slice(-stock.length) : stock,
  };
}

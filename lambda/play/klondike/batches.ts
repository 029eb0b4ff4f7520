import { apply, type Event, recycleCost } from '../../engine/klondike/apply.ts';
import { type CardMove, DRAW, type Move, misfitOf, placeOf, TARGETS } from '../../engine/klondike/moves.ts';
import { isWon, type Table, topsOfPass, type View, viewOf } from '../../engine/klondike/table.ts';
import { finishingMoves } from '../../strategy/klondike/finish.ts';
import { isSafeUp } from '../../strategy/klondike/safe.ts';
import type { ClearBatch, Plan, Progress, Proposal } from '../game.ts';
import type { Settings } from '../settings.ts';
import { cardMoves, turnsCard, usefulMoves, wasteMove } from './choices.ts';
import { refuse } from './explain.ts';
import type { Fact, Hindrance } from './facts.ts';
import { recyclesIn } from './recycles.ts';

const NOTHING_TO_DRAW: Fact = { kind: 'refused', refusal: { cause: 'nothing-to-draw' } };

function cannot(because: Hindrance): Fact {
  return { kind: 'cannot', because };
}

function inOrder(list: readonly Move[], idle: Fact): Plan<'klondike'> {
  return { policy: ({ moves }) => list[moves.length] ?? null, idle };
}

export function plan(view: View, batch: ClearBatch, confirmed: boolean): Plan<'klondike'> {
  const canDraw = view.stock.length + view.waste.length > 0;
  switch (batch.kind) {
    case 'draw':
      if ((batch.count === 1 || batch.count === 3) && batch.count !== view.draw) {
        const command = { kind: 'new-game', choice: { draw: batch.count } } as const;
        return { proposal: { doubt: { about: 'switch-draw', draw: batch.count }, command } };
      }
      return inOrder(Array<Move>(canDraw ? drawsFor(view, batch) : 0).fill(DRAW), NOTHING_TO_DRAW);
    case 'recycle':
      return view.stock.length > 0
        ? refuse(cannot('stock-not-empty'))
        : inOrder(canDraw ? [DRAW] : [], NOTHING_TO_DRAW);
    case 'draw-until':
      return canDraw ? drawUntil(view, confirmed) : refuse(NOTHING_TO_DRAW);
    case 'all-up':
      return { policy: ({ view: now }) => foundationMoves(now)[0] ?? null, idle: cannot('nothing-goes-up') };
    case 'keep-going':
      return { policy: obviousMove, idle: cannot('nothing-obvious') };
    case 'finish':
      return inOrder(finishingMoves(view) ?? [], cannot('cannot-finish'));
    case 'run': {
      // A run moves with its highest card.
      const { first, last, to } = batch;
      return { phrase: { card: Number(first.rank) > Number(last.rank) ? first : last, to } };
    }
  }
}

/** "Draw three" in draw three is one draw. Any other count is of draws, and never runs on past the stock's end. */
function drawsFor({ draw, stock }: View, { count, times }: { count?: number; times?: number }): number {
  const wanted = times ?? (count === draw ? 1 : count) ?? 1;
  return Math.max(1, Math.min(wanted, Math.ceil(stock.length / draw)));
}

function drawUntil(view: View, confirmed: boolean): Plan<'klondike'> {
  if (view.stock.length === 0 && !confirmed) {
    const tops = topsOfPass(view.waste, view.draw);
    if (!tops.some((card) => TARGETS.some((to) => !misfitOf(view, card, to))))
      return refuse(cannot('nothing-in-stock'));
    return {
      proposal: { doubt: { about: 'recycle', cost: recycleCost(view) }, command: { kind: 'draw-until' } },
    };
  }
  const stops = (now: View): boolean => now.stock.length === 0 || wasteMove(now) !== undefined;
  return {
    policy: ({ view: now, moves }) => (moves.length > 0 && stops(now) ? null : DRAW),
    idle: NOTHING_TO_DRAW,
  };
}

function foundationMoves(view: View): CardMove[] {
  return cardMoves(view).filter(({ to }) => to === 'foundation');
}

/** Never from the waste in draw three, where it changes what the next pass shows, and never a card just brought down. */
function safeMove(view: View, events: readonly Event[]): CardMove | undefined {
  const broughtDown = events.flatMap((event) =>
    event.kind === 'moved' && event.from === 'foundation' ? event.cards : [],
  );
  return foundationMoves(view).find(
    ({ card }) =>
      isSafeUp(view, card) &&
      !broughtDown.includes(card) &&
      (view.draw === 1 || placeOf(view, card) !== 'waste'),
  );
}

/** A safe card, or else the one card whose move turns another, if it has just one kind of place. */
function obviousMove({ view, events }: Progress<'klondike'>): Move | null {
  const turning = usefulMoves(view).filter((move) => turnsCard(view, move));
  const [first] = turning;
  const choices = new Set(
    turning.map(({ card, to }) => `${card} ${to === 'foundation' ? to : view.columns[to].up.at(-1)}`),
  );
  return safeMove(view, events) ?? (choices.size === 1 ? first : null);
}

function playOut(from: Table, next: (view: View) => Move | undefined): { table: Table; moves: Move[] } {
  const moves: Move[] = [];
  let table = from;
  for (let move = next(viewOf(table)); move; move = next(viewOf(table))) {
    const outcome = apply(table, move);
    if ('refused' in outcome) break;
    table = outcome.table;
    moves.push(move);
  }
  return { table, moves };
}

/** Safe cards, if the player has asked for that, and then the finish once every card is face up and can go straight up. */
export function followUp(from: Table, events: readonly Event[], { safeUp }: Settings): Move[] {
  const { table, moves } = playOut(from, (view) => (safeUp ? safeMove(view, events) : undefined));
  if (table.stock.length > 0 || table.columns.some(({ down }) => down.length > 0)) return moves;
  const finish = playOut(table, (view) => foundationMoves(view)[0]);
  return isWon(finish.table) ? [...moves, ...finish.moves] : moves;
}

export function propose(view: View): Proposal<'klondike'> | null {
  const moves = finishingMoves(view);
  return (
    moves && {
      doubt: { about: 'finish', recycles: recyclesIn(view, moves).length },
      command: { kind: 'finish' },
    }
  );
}

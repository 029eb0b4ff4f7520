import { type Card, PACK } from '../../../engine/cards.ts';
import type { ClearBatch, Plan, Progress, Proposal } from '../../../play/contract.ts';
import { type CardName, matches } from '../../../play/names.ts';
import type { Settings } from '../../../play/settings.ts';
import { type Event, recycleCost } from '../rules/apply.ts';
import { type CardMove, DRAW, type Move, misfitOf, placeOf, refusalOf } from '../rules/moves.ts';
import { isWon, TARGETS, type Table, topsOfPass, type View, viewOf } from '../rules/table.ts';
import { isSafeUp } from '../strategy/advice.ts';
import { finishingMoves } from '../strategy/finish.ts';
import { Unpacker } from '../strategy/search/unpacker.ts';
import { locate } from './enquiries.ts';
import type { Fact, Recycle } from './facts.ts';
import { cardMoves, turnsCard, usefulMoves, wasteMove } from './plays.ts';
import { cannot, refuse } from './refusals.ts';

export function plan(view: View, batch: ClearBatch, confirmed: boolean): Plan<'klondike'> {
  switch (batch.kind) {
    case 'draw':
    case 'recycle':
    case 'draw-until':
      return planDraws(view, batch, confirmed);
    case 'all-up':
      return { policy: ({ view: now }) => foundationMoves(now)[0] ?? null, idle: cannot('nothing-goes-up') };
    case 'keep-going':
      return { policy: obviousMove, idle: cannot('nothing-obvious') };
    case 'finish': {
      const finish = finishingMoves(view) ?? [];
      return { policy: ({ moves }) => finish[moves.length] ?? null, idle: cannot('cannot-finish') };
    }
    case 'run': {
      // A run moves with its highest card.
      const { first, last, to } = batch;
      return { phrase: { card: Number(first.rank) > Number(last.rank) ? first : last, to } };
    }
  }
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

function playOut(game: Unpacker, next: (view: View) => Move | undefined): Move[] {
  for (let move = next(viewOf(game.table)); move; move = next(viewOf(game.table))) game.play(move);
  return [...game.moves];
}

/** Safe cards, if the player has asked for that, and then the finish once every card is face up and can go straight up. */
export function followUp(from: Table, events: readonly Event[], { safeUp }: Settings): Move[] {
  const game = new Unpacker(from);
  const safe = playOut(game, (view) => (safeUp ? safeMove(view, events) : undefined));
  if (game.table.stock.length > 0 || game.table.columns.some(({ down }) => down.length > 0)) return safe;
  const all = playOut(game, (view) => foundationMoves(view)[0]);
  return isWon(game.table) ? all : safe;
}

export function propose(view: View): Proposal<'klondike'> | null {
  const moves = finishingMoves(view);
  return (
    moves && {
      doubt: { about: 'finish', recycles: recyclesIn(view, moves) },
      command: { kind: 'finish' },
    }
  );
}

type Draws = Extract<ClearBatch, { kind: 'draw' | 'recycle' | 'draw-until' }>;

const NOTHING_TO_DRAW: Fact = { kind: 'refused', refusal: { cause: 'nothing-to-draw' } };

export function planDraws(view: View, batch: Draws, confirmed: boolean): Plan<'klondike'> {
  if (batch.kind === 'draw' && (batch.count === 1 || batch.count === 3) && batch.count !== view.draw) {
    const command = { kind: 'new-game', choice: { draw: batch.count } } as const;
    return { proposal: { doubt: { about: 'switch-draw', draw: batch.count }, command } };
  }
  const refusal = refusalOf(view, DRAW);
  if (refusal) return refuse({ kind: 'refused', refusal });
  switch (batch.kind) {
    case 'draw':
      return draws(drawsFor(view, batch));
    case 'recycle':
      return view.stock.length > 0 ? refuse(cannot('stock-not-empty')) : draws(1);
    case 'draw-until':
      return batch.card ? drawTo(view, batch.card, confirmed) : drawUntilable(view, confirmed);
  }
}

function draws(count: number): Plan<'klondike'> {
  return {
    policy: ({ moves }) => (moves.filter(({ kind }) => kind === 'draw').length < count ? DRAW : null),
    idle: NOTHING_TO_DRAW,
  };
}

/** "Draw three" in draw three is one draw. Any other count is of draws, and never runs on past the stock's end. */
function drawsFor({ draw, stock }: View, { count, times }: { count?: number; times?: number }): number {
  const wanted = times ?? (count === draw ? 1 : count) ?? 1;
  return Math.max(1, Math.min(wanted, Math.ceil(stock.length / draw)));
}

/** After another move of the same utterance, it may stop before any draw. */
function drawUntil(stops: (now: View) => boolean): Plan<'klondike'> {
  return {
    policy: ({ view, moves }) => (moves.length > 0 && stops(view) ? null : DRAW),
    idle: NOTHING_TO_DRAW,
  };
}

function askToRecycle(view: View, card?: CardName): Plan<'klondike'> {
  return {
    proposal: { doubt: { about: 'recycle', cost: recycleCost(view) }, command: { kind: 'draw-until', card } },
  };
}

function drawUntilable(view: View, confirmed: boolean): Plan<'klondike'> {
  if (view.stock.length > 0 || confirmed)
    return drawUntil((now) => now.stock.length === 0 || wasteMove(now) !== undefined);
  const tops = topsOfPass(view.waste, view.draw);
  const helps = tops.some((card) => TARGETS.some((to) => !misfitOf(view, card, to)));
  return helps ? askToRecycle(view) : refuse(cannot('nothing-in-stock'));
}

/** An unseen card is looked for to the end of the stock. A seen one is drawn to only if a pass brings it to the top. */
function drawTo(view: View, name: CardName, confirmed: boolean): Plan<'klondike'> {
  const isIt = (card: Card | null | undefined): boolean => Boolean(card && matches(card, name));
  const onTop = (now: View): boolean => isIt(now.waste.at(-1));
  const mayBeAhead =
    view.stock.includes(null) && PACK.some((card) => isIt(card) && placeOf(view, card) === null);
  if (mayBeAhead || topsOfPass(view.stock, view.draw).some(isIt))
    return drawUntil((now) => onTop(now) || now.stock.length === 0);
  const talon = [...view.waste, ...view.stock];
  if (!onTop(view) && view.recyclesLeft !== 0 && topsOfPass(talon, view.draw).some(isIt))
    return confirmed ? drawUntil(onTop) : askToRecycle(view, name);
  return refuse(...locate(view, name), ...(talon.some(isIt) && !onTop(view) ? [cannot('out-of-reach')] : []));
}

/** Where a plan would turn the waste back, and at what cost, which a player should hear of first. */
export function recyclesIn(layout: View | Table, moves: readonly Move[]): Recycle[] {
  // A plan ends where an unseen card shows, so any card can stand in for those.
  const filled = (cards: readonly (Card | null)[]): Card[] => cards.map((card) => card ?? PACK[0]);
  const columns = layout.columns.map(({ down, up }) => ({ down: filled(down), up }));
  const game = new Unpacker({ ...layout, columns, stock: filled(layout.stock), stockSeen: false });
  return moves.flatMap((move, at) => {
    const before = game.table;
    game.play(move);
    return move.kind === 'draw' && before.stock.length === 0 ? { at, cost: recycleCost(before) } : [];
  });
}

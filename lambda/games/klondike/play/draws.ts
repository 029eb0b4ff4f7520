import { type Card, PACK } from '../../../engine/cards.ts';
import type { ClearBatch, Plan } from '../../../play/contract.ts';
import { type CardName, matches } from '../../../play/names.ts';
import { recycleCost } from '../rules/apply.ts';
import { DRAW, misfitOf, placeOf, refusalOf, TARGETS } from '../rules/moves.ts';
import { topsOfPass, type View } from '../rules/table.ts';
import { wasteMove } from './choices.ts';
import { locate } from './enquiries.ts';
import type { Fact } from './facts.ts';
import { cannot, refuse } from './refusals.ts';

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
      return batch.card ? drawTo(view, batch.card, confirmed) : drawUntilPlayable(view, confirmed);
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

function drawUntilPlayable(view: View, confirmed: boolean): Plan<'klondike'> {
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

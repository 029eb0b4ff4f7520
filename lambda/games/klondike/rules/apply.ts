import { ACE, type Card, cardOf, rankOf, suitOf } from '../../../engine/cards.ts';
import type { Applied, Outcome } from '../../../engine/games.ts';
import { type CardMove, type Move, placeOf, type Refusal, refusalOf } from './moves.ts';
import { isWon, type Layout, type Place, scoringOf, type Table, type Target, withRecycles } from './table.ts';

export interface Moved {
  readonly kind: 'moved';
  /** The named card first, then the run that lay on it. */
  readonly cards: readonly Card[];
  readonly from: Place;
  readonly to: Target;
  /** The face-up card that is now on top where these came from. */
  readonly uncovered: Card | null;
}

export type Event =
  | Moved
  | { readonly kind: 'drew'; readonly cards: readonly Card[]; readonly leftInStock: number }
  | { readonly kind: 'recycled'; readonly pointsLost: number }
  | { readonly kind: 'turned'; readonly card: Card; readonly column: number }
  | { readonly kind: 'emptied'; readonly column: number }
  | { readonly kind: 'won'; readonly score: number };

const POINTS = {
  standard: { toFoundation: 10, wasteToColumn: 5, turned: 5, fromFoundation: -15, least: 0 },
  vegas: {
    toFoundation: 5,
    wasteToColumn: 0,
    turned: 0,
    fromFoundation: -5,
    least: Number.NEGATIVE_INFINITY,
  },
} as const;
const RECYCLE_COST = { 1: 100, 3: 20 } as const;

/** The points that turning the waste back would take now: a standard score never goes below zero. */
export function recycleCost(layout: Layout): number {
  return scoringOf(layout) === 'vegas' ? 0 : Math.min(layout.score, RECYCLE_COST[layout.draw]);
}

export function apply(table: Table, move: Move): Outcome<Table, Event, Refusal> {
  const refused = refusalOf(table, move);
  if (refused) return { refused };
  if (move.kind === 'move') return moveCard(table, move);
  return table.stock.length > 0 ? turnStock(table) : recycle(table);
}

/** Every request replays a whole game, and this copies a table several times faster than a spread does. */
function changed(table: Table, change: Partial<Omit<Table, 'draw'>>): Table {
  const { score = table.score, columns = table.columns, foundations = table.foundations } = change;
  const { stock = table.stock, waste = table.waste, stockSeen = table.stockSeen } = change;
  const next = { draw: table.draw, score, columns, foundations, stock, waste, stockSeen };
  return withRecycles(next, change.recyclesLeft ?? table.recyclesLeft);
}

function turnStock(table: Table): Applied<Table, Event> {
  const cards = table.stock.slice(0, table.draw);
  const stock = table.stock.slice(cards.length);
  return {
    table: changed(table, { stock, waste: [...table.waste, ...cards] }),
    events: [{ kind: 'drew', cards, leftInStock: stock.length }],
  };
}

function recycle(table: Table): Applied<Table, Event> {
  const pointsLost = recycleCost(table);
  return {
    table: changed(table, {
      stock: table.waste,
      waste: [],
      stockSeen: true,
      score: table.score - pointsLost,
      recyclesLeft: table.recyclesLeft && table.recyclesLeft - 1,
    }),
    events: [{ kind: 'recycled', pointsLost }],
  };
}

function moveCard(table: Table, { card, to }: CardMove): Applied<Table, Event> {
  const from = placeOf(table, card) as Place;
  const columns = [...table.columns];
  const foundations = { ...table.foundations };
  const aftermath: Event[] = [];
  let { waste } = table;
  const scale = POINTS[scoringOf(table)];
  let points = to === 'foundation' ? scale.toFoundation : 0;
  let cards: readonly Card[] = [card];
  let uncovered: Card | null;

  if (from === 'waste') {
    if (to !== 'foundation') points += scale.wasteToColumn;
    waste = waste.slice(0, -1);
    uncovered = waste.at(-1) ?? null;
  } else if (from === 'foundation') {
    points += scale.fromFoundation;
    foundations[suitOf(card)] -= 1;
    uncovered = rankOf(card) === ACE ? null : cardOf(rankOf(card) - 1, suitOf(card));
  } else {
    const { down, up } = columns[from];
    const left = up.slice(0, up.indexOf(card));
    cards = up.slice(left.length);
    uncovered = left.at(-1) ?? null;
    const turned = uncovered ? undefined : down.at(-1);
    columns[from] = turned ? { down: down.slice(0, -1), up: [turned] } : { down, up: left };
    if (turned) {
      points += scale.turned;
      aftermath.push({ kind: 'turned', card: turned, column: from });
    } else if (!uncovered) {
      aftermath.push({ kind: 'emptied', column: from });
    }
  }

  if (to === 'foundation') foundations[suitOf(card)] += 1;
  else columns[to] = { down: columns[to].down, up: [...columns[to].up, ...cards] };

  const next = changed(table, {
    columns,
    foundations,
    waste,
    score: Math.max(scale.least, table.score + points),
  });
  if (isWon(next)) aftermath.push({ kind: 'won', score: next.score });
  return { table: next, events: [{ kind: 'moved', cards, from, to, uncovered }, ...aftermath] };
}

import { type Card, cardOf, isCard, KING, rankOf, SUITS, stacksOn, suitOf } from '../../../engine/cards.ts';
import { isEmpty, isWon, type Layout, type Place, TARGETS, type Target } from './table.ts';

export interface CardMove {
  readonly kind: 'move';
  readonly card: Card;
  readonly to: Target;
}

/** A draw on an empty stock turns the waste back. */
export type Move = { readonly kind: 'draw' } | CardMove;

export const DRAW: Move = { kind: 'draw' };

export type Refusal =
  | { readonly cause: 'game-over' | 'nothing-to-draw' | 'no-more-passes' }
  | { readonly cause: 'not-showing'; readonly card: Card }
  | { readonly cause: 'already-there' | 'only-king'; readonly card: Card; readonly to: Target }
  | { readonly cause: 'covered'; readonly card: Card; readonly by: Card }
  | { readonly cause: 'wrong-colour' | 'wrong-rank'; readonly card: Card; readonly onto: Card }
  | { readonly cause: 'foundation-needs'; readonly card: Card; readonly needs: Card };

/** Where a card lies face up, covered or not. */
export function placeOf(layout: Layout, card: Card): Place | null {
  if (rankOf(card) <= layout.foundations[suitOf(card)]) return 'foundation';
  if (layout.waste.includes(card)) return 'waste';
  const column = layout.columns.findIndex(({ up }) => up.includes(card));
  return column < 0 ? null : column;
}

/** The rules of moving, all in one place: why a move is not allowed, or null when it is. */
export function refusalOf(layout: Layout, move: Move): Refusal | null {
  if (isWon(layout)) return { cause: 'game-over' };
  if (move.kind === 'draw') {
    if (layout.stock.length > 0) return null;
    if (layout.waste.length === 0) return { cause: 'nothing-to-draw' };
    return layout.recyclesLeft === 0 ? { cause: 'no-more-passes' } : null;
  }
  const { card, to } = move;
  const from = placeOf(layout, card);
  if (from === null) return { cause: 'not-showing', card };
  if (from === to) return { cause: 'already-there', card, to };
  const by = coverOf(layout, card, from);
  const movesAsRun = typeof from === 'number' && to !== 'foundation';
  if (by && !movesAsRun) return { cause: 'covered', card, by };
  return misfitOf(layout, card, to);
}

/** Why a target would not take a card, wherever that card may be now; null when it would. */
export function misfitOf(layout: Layout, card: Card, to: Target): Refusal | null {
  if (to === 'foundation') {
    const next = layout.foundations[suitOf(card)] + 1;
    if (rankOf(card) < next) return { cause: 'already-there', card, to };
    return rankOf(card) === next
      ? null
      : { cause: 'foundation-needs', card, needs: cardOf(next, suitOf(card)) };
  }
  const onto = layout.columns[to].up.at(-1);
  if (!onto)
    return isEmpty(layout.columns[to]) && rankOf(card) === KING ? null : { cause: 'only-king', card, to };
  if (stacksOn(card, onto)) return null;
  return { cause: rankOf(card) + 1 === rankOf(onto) ? 'wrong-colour' : 'wrong-rank', card, onto };
}

/** The card that lies directly on this one. */
export function coverOf(layout: Layout, card: Card, place: Place): Card | undefined {
  if (place === 'foundation') {
    return rankOf(card) < layout.foundations[suitOf(card)]
      ? cardOf(rankOf(card) + 1, suitOf(card))
      : undefined;
  }
  const pile = place === 'waste' ? layout.waste : layout.columns[place].up;
  return pile[pile.indexOf(card) + 1];
}

function foundationTops(layout: Layout): Card[] {
  return SUITS.filter((suit) => layout.foundations[suit] > 0).map((suit) =>
    cardOf(layout.foundations[suit], suit),
  );
}

/** A card's moves come in the order of its best place: its foundation, then the columns from the lowest. */
export function legalMoves(layout: Layout): Move[] {
  const cards = [
    ...layout.waste.slice(-1),
    ...layout.columns.flatMap(({ up }) => up),
    ...foundationTops(layout),
  ];
  const moves: Move[] = [];
  for (const card of cards) {
    for (const to of TARGETS) if (!misfitOf(layout, card, to)) moves.push({ kind: 'move', card, to });
  }
  return [...moves, DRAW].filter((move) => refusalOf(layout, move) === null);
}

/** `draw`, `9H column5` or `9H foundation`. */
export function formatMove(move: Move): string {
  if (move.kind === 'draw') return 'draw';
  return `${move.card} ${move.to === 'foundation' ? move.to : `column${move.to + 1}`}`;
}

export function parseMove(text: string): Move | null {
  if (text === 'draw') return DRAW;
  const [, card, column] = /^(..) (?:foundation|column([1-7]))$/.exec(text) ?? [];
  if (!card || !isCard(card)) return null;
  return { kind: 'move', card, to: column ? Number(column) - 1 : 'foundation' };
}

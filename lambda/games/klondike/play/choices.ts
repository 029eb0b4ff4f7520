import { type Card, KING, rankOf } from '../../../engine/cards.ts';
import { type CardMove, legalMoves, misfitOf, placeOf } from '../rules/moves.ts';
import type { View } from '../rules/table.ts';

export function cardMoves(view: View): CardMove[] {
  return legalMoves(view).filter((move) => move.kind === 'move');
}

/** Each card's first move, which is its best place. */
export function bestPlaces(moves: readonly CardMove[]): CardMove[] {
  return moves.filter((move, index) => moves.findIndex(({ card }) => card === move.card) === index);
}

export function headsColumn(view: View, card: Card): boolean {
  return rankOf(card) === KING && view.columns.some(({ down, up }) => down.length === 0 && up[0] === card);
}

export function turnsCard(view: View, { card }: CardMove): boolean {
  return view.columns.some(({ down, up }) => down.length > 0 && up[0] === card);
}

export function comesDown(view: View, { card }: CardMove): boolean {
  return placeOf(view, card) === 'foundation';
}

/** A move between columns that gains nothing: a king to another empty column, or a run to the twin of the card it lies on. */
export function isIdle(view: View, { card, to }: CardMove): boolean {
  const from = placeOf(view, card);
  if (to === 'foundation' || typeof from !== 'number') return false;
  const { up } = view.columns[from];
  const under = up[up.indexOf(card) - 1];
  return under ? misfitOf(view, under, 'foundation') !== null : headsColumn(view, card);
}

/** The moves worth mentioning, those that turn a card first. */
export function usefulMoves(view: View): CardMove[] {
  const moves = cardMoves(view).filter((move) => !isIdle(view, move) && !comesDown(view, move));
  return moves.toSorted((a, b) => Number(turnsCard(view, b)) - Number(turnsCard(view, a)));
}

export function wasteMove(view: View): CardMove | undefined {
  return cardMoves(view).find(({ card }) => card === view.waste.at(-1));
}

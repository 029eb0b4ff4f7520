import { type Card, KING, rankOf, suitOf } from '../../../engine/cards.ts';
import { allowsIndex, type PileName, pileName } from '../../../play/names.ts';
import { type CardMove, legalMoves, misfitOf, placeOf } from '../rules/moves.ts';
import { COLUMNS, type Place, type View } from '../rules/table.ts';

export function pileAt(place: Place, card?: Card): PileName {
  if (typeof place === 'number') return pileName('column', place);
  return place === 'foundation' && card ? { ...pileName(place), suit: suitOf(card) } : pileName(place);
}

/** The part of a Klondike table that a pile's name points to. */
export function areaOf({ pile, number }: PileName): 'stock' | 'waste' | 'foundation' | 'column' {
  if (pile === 'stock' || pile === 'deck') return 'stock';
  if (pile === 'waste' || pile === 'discard' || pile === 'hand') return 'waste';
  return pile === 'foundation' || (pile === 'build' && number === undefined) ? 'foundation' : 'column';
}

/** The places that a name allows; none for a column that is not there. A card "from the stock" is the one turned from it. */
export function placesOf(name: PileName): Place[] {
  const area = areaOf(name);
  if (area !== 'column') return [area === 'stock' ? 'waste' : area];
  return COLUMNS.filter((index) => allowsIndex(name, index));
}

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

import { type Card, suitOf } from '../../../engine/cards.ts';
import { allowsIndex, type PileName, pileName } from '../../../play/names.ts';
import type { Place } from '../rules/moves.ts';
import { COLUMNS } from '../rules/table.ts';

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

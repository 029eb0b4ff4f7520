import { VIEWER } from '../../../engine/games.ts';
import { type CardName, pileName, type Spot } from '../../../play/names.ts';
import { type Card, WILD } from '../rules/cards.ts';
import { cardAt, formatSource, legalMoves, type Play, type Source } from '../rules/moves.ts';
import { needOf, PILES, type View } from '../rules/table.ts';

/** The person's card at a source that is known to have one. */
export function cardFrom(view: View, from: Source): Card {
  return cardAt(view.players[VIEWER], from) as Card;
}

export function legalPlays(view: View): Play[] {
  return legalMoves(view).filter((move) => move.kind === 'play');
}

/** The plays that spend no wild from the hand or a discard pile. */
export function naturalPlays(view: View): Play[] {
  return legalPlays(view).filter(({ from }) => from.pile === 'stock' || cardFrom(view, from) !== WILD);
}

export function distinctBy<T>(items: readonly T[], key: (item: T) => unknown): T[] {
  return items.filter((item, index) => items.findIndex((other) => key(other) === key(item)) === index);
}

/** One play for each source: builds that need the same card come to the same thing. */
export function oneEach(plays: readonly Play[]): Play[] {
  return distinctBy(plays, ({ from }) => formatSource(from));
}

export function needAt(view: View, build: number): number {
  return needOf(view.builds[build]);
}

export function buildNeeding(
  view: View,
  rank: CardName['rank'],
  among: readonly number[] = PILES,
): number | undefined {
  return among.find((build) => needAt(view, build) === rank);
}

export function nameOf(card: Card): CardName {
  return { kind: 'card', rank: card === WILD ? 'wild' : card };
}

export function spotOf(from: Source): Spot {
  if (from.pile === 'hand') return { pile: pileName('hand'), card: nameOf(from.card) };
  return { pile: from.pile === 'stock' ? pileName('stock') : pileName('discard', from.index) };
}

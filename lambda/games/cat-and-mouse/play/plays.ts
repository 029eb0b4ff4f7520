import { VIEWER } from '../../../engine/games.ts';
import { type CardName, pileName, type Spot } from '../../../play/names.ts';
import type { Event } from '../rules/apply.ts';
import { type Card, HIGHEST, WILD } from '../rules/cards.ts';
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

/** What the person can tell of the table after a play, before making it: whatever it would show stays unknown. */
export function foresee(view: View, { from, build }: Play): View {
  const seat = view.players[VIEWER];
  const after = {
    ...seat,
    stock: from.pile === 'stock' ? seat.stock.slice(0, -1) : seat.stock,
    hand: from.pile === 'hand' ? seat.hand.toSpliced(seat.hand.indexOf(from.card), 1) : seat.hand,
    discards: seat.discards.map((pile, index) =>
      from.pile === 'discard' && from.index === index ? pile.slice(0, -1) : pile,
    ),
  };
  const pile = needAt(view, build) === HIGHEST ? [] : [...view.builds[build], cardFrom(view, from)];
  return { ...view, builds: view.builds.with(build, pile), players: view.players.with(VIEWER, after) };
}

/** The view without the stock card or the hand that these events showed. */
export function veil(view: View, events: readonly Event[]): View {
  const newStock = events.some((event) => event.kind === 'played' && event.from.pile === 'stock');
  const newHand = events.some((event) => event.kind === 'dealt' && event.midTurn);
  if (!newStock && !newHand) return view;
  const seat = view.players[VIEWER];
  const stock = newStock ? seat.stock.map(() => null) : seat.stock;
  const hand = newHand ? seat.hand.map(() => null) : seat.hand;
  return { ...view, players: view.players.with(VIEWER, { ...seat, stock, hand }) };
}

/**
 * Up to `most` cards in a row on one build, with no wild, from the cards that the person can see.
 * Each comes from the stock, the hand or a discard pile, in that order, unless another choice goes further.
 */
export function longestRun(view: View, build: number, most: number): Play[] {
  if (most === 0) return [];
  let longest: Play[] = [];
  for (const play of legalPlays(view)) {
    if (play.build !== build || cardFrom(view, play.from) === WILD) continue;
    const run = [play, ...longestRun(foresee(view, play), build, most - 1)];
    if (run.length > longest.length) longest = run;
    if (longest.length === most) break;
  }
  return longest;
}

export function nameOf(card: Card): CardName {
  return { kind: 'card', rank: card === WILD ? 'wild' : card };
}

export function spotOf(from: Source): Spot {
  if (from.pile === 'hand') return { pile: pileName('hand'), card: nameOf(from.card) };
  return { pile: from.pile === 'stock' ? pileName('stock') : pileName('discard', from.index) };
}

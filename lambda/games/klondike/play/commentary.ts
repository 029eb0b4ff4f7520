import type { Card } from '../../../engine/cards.ts';
import type { FactOf, Lesson } from '../../../play/contract.ts';
import { type ClearPhrase, nameOf, phraseFor } from '../../../play/names.ts';
import { type Event, recycleCost } from '../rules/apply.ts';
import { type CardMove, DRAW, type Move, placeOf, refusalOf } from '../rules/moves.ts';
import type { View } from '../rules/table.ts';
import type { Fact, LESSONS } from './facts.ts';
import { pileAt, usefulMoves, wasteMove } from './plays.ts';

/** The card that an event brought to the top of a pile. */
function shownBy(event: Event): Card | undefined {
  if (event.kind === 'drew') return event.cards.at(-1);
  if (event.kind === 'turned') return event.card;
  return event.kind === 'moved' && event.from !== 'foundation' ? (event.uncovered ?? undefined) : undefined;
}

/** The card last spoken of, if it is still in play. */
function lastShown(view: View, events: readonly Event[]): Card | undefined {
  return events.map(shownBy).findLast((card) => card && placeOf(view, card) !== 'foundation');
}

/** The card that the telling of these events ends on, where that is sure. */
function lastSaid(view: View, events: readonly Event[]): Card | undefined {
  const moves = events.filter((event) => event.kind === 'moved');
  const onWaste = events.findLast(
    (event) => event.kind === 'drew' || (event.kind === 'moved' && event.from === 'waste'),
  );
  // What a move leaves on the waste is told last of all.
  if (onWaste?.kind === 'moved') return view.waste.at(-1);
  const last = events[events.length - 1];
  // Of several cards that go up, what each uncovers is not told.
  return last.kind === 'moved' && moves.length > 1 ? undefined : shownBy(last);
}

/** Says where the card that has just come to light can go, and the card drawn if others have moved since. */
export function remarks(view: View, events: readonly Event[]): Fact[] {
  const drawn = events.some(({ kind }) => kind === 'drew') ? view.waste.at(-1) : undefined;
  const said = lastSaid(view, events);
  // The card that can be called "it" goes first, before another is named.
  const cards = [...new Set([lastShown(view, events), drawn])]
    .filter((card) => card !== undefined)
    .sort((a, b) => Number(b === said) - Number(a === said));
  const useful = cards.length > 0 ? usefulMoves(view) : [];
  return cards.flatMap((card): Fact[] => {
    const move = useful.find((each) => each.card === card);
    return move ? [{ kind: 'fits', move, named: said !== card }] : [];
  });
}

export function mentions(fact: FactOf<'klondike'>, view: View): ClearPhrase | undefined {
  const card = (each: Card | undefined): ClearPhrase | undefined => each && { card: nameOf(each) };
  switch (fact.kind) {
    case 'happened':
      return card(lastShown(view, fact.events));
    case 'recap':
    case 'undone':
      return card(view.waste.at(-1));
    case 'summary':
      return fact.of === 'waste' ? card(view.waste.at(-1)) : undefined;
    case 'column':
      return card(view.columns[fact.index].up.at(-1));
    case 'fits':
      return phraseOf(fact.move);
    case 'moves':
      return card(fact.moves.length === 1 ? fact.moves[0].card : undefined);
    case 'wants':
      return fact.ready.length === 1 ? phraseOf({ card: fact.ready[0], to: fact.target }) : undefined;
    case 'elsewhere':
      return card(fact.card);
    case 'whereabouts':
      return card(fact.cards.length === 1 ? fact.cards[0].card : undefined);
    case 'browsed':
    case 'held':
      return phraseFor(fact.spot);
    default:
      return undefined;
  }
}

export function listed(fact: FactOf<'klondike'>): ClearPhrase[] {
  return fact.kind === 'moves' ? fact.moves.map(phraseOf) : [];
}

export function phraseOf({ card, to }: Pick<CardMove, 'card' | 'to'>): ClearPhrase {
  return { card: nameOf(card), to: pileAt(to) };
}

export function example(view: View): Move | undefined {
  return usefulMoves(view)[0] ?? (refusalOf(view, DRAW) ? undefined : DRAW);
}

/** With this many cards ready to go up, one command for all is worth knowing. */
const SEVERAL = 2;

export function lessons(view: View, events: readonly Event[]): Lesson<'klondike'>[] {
  const drew = events.at(-1)?.kind === 'drew';
  const useful: Record<(typeof LESSONS)[number], boolean> = {
    'klondike-start': events.length === 0,
    recycle: drew && view.stock.length === 0 && recycleCost(view) > 0,
    'play-it': drew && wasteMove(view) !== undefined,
    'draw-until': drew && view.stock.length > 0 && wasteMove(view) === undefined,
    'klondike-ask': events.some(({ kind }) => kind === 'turned'),
    'all-up':
      events.length > 0 && usefulMoves(view).filter(({ to }) => to === 'foundation').length >= SEVERAL,
  };
  const names = Object.keys(useful) as (keyof typeof useful)[];
  return names
    .filter((name) => useful[name])
    .map((name) => ({ name, fact: { kind: 'lesson', lesson: name } }));
}

import { ACE, type Card, cardOf, KING, PACK, SUITS, stacksOn, suitOf } from '../../../engine/cards.ts';
import type { ClearQuery, FactOf } from '../../../play/contract.ts';
import { type CardName, type ClearPhrase, matches, type PileName } from '../../../play/names.ts';
import { misfitOf, placeOf } from '../rules/moves.ts';
import type { Target, View } from '../rules/table.ts';
import type { Fact, Summary, Whereabouts } from './facts.ts';
import { areaOf, bestPlaces, cardMoves, placesOf, usefulMoves } from './plays.ts';
import { interpret } from './readings.ts';
import { cannot } from './refusals.ts';

function summary(of: Summary): Fact[] {
  return [{ kind: 'summary', of }];
}

export function answer(view: View, query: ClearQuery): FactOf<'klondike'>[] {
  switch (query.about) {
    case 'mine':
      return [{ kind: 'recap' }];
    case 'game':
      return [{ kind: 'title' }];
    case 'under':
      return under(view, query.card);
    case 'table':
    case 'tops':
    case 'face-down':
    case 'coming':
    case 'score':
      return summary(query.about);
    case 'moves':
      return [{ kind: 'moves', moves: bestPlaces(usefulMoves(view)) }];
    case 'opponent':
      return [cannot('no-opponents')];
    case 'pile':
      return describePile(query.pile, query.detail);
    case 'where':
      return locate(view, query.card);
    case 'goes-on':
      return query.target.kind === 'card'
        ? wantedOnCard(view, query.target)
        : wantedOnPile(view, query.target);
    case 'fits':
      return fits(view, query.phrase);
  }
}

function fits(view: View, phrase: ClearPhrase): FactOf<'klondike'>[] {
  const reading = interpret(view, phrase);
  if ('refused' in reading) return [...reading.refused];
  if (!('part' in reading)) {
    const move = 'move' in reading ? reading.move : reading.guess;
    return move.kind === 'move' ? [{ kind: 'fits', move, named: true }] : [];
  }
  const { doubt } = reading;
  const cards = doubt?.about === 'card' ? doubt.cards : doubt?.about === 'target' && [doubt.card];
  const moves = cards ? cardMoves(view).filter(({ card }) => cards.includes(card)) : usefulMoves(view);
  return [{ kind: 'moves', moves: bestPlaces(moves) }];
}

function describePile(pile: PileName, detail: 'count' | 'cards' | undefined): Fact[] {
  const area = areaOf(pile);
  if (area === 'stock') return summary(detail === 'cards' ? 'seen-stock' : 'stock');
  if (area === 'waste') return summary(detail === 'count' ? 'waste-count' : detail ? 'whole-waste' : 'waste');
  if (area === 'foundation') return summary('foundations');
  if (pile.empty) return summary('empty-columns');
  const columns = placesOf(pile).filter((place) => typeof place === 'number');
  if (columns.length === 0) return [{ kind: 'no-such-pile', pile }];
  if (columns.length > 1 && !detail) return summary('tops');
  return columns.map((index) => ({ kind: 'column', index, detail }));
}

export function locate(view: View, name: CardName): Fact[] {
  if (name.rank === 'wild') return [cannot('no-wilds')];
  const cards = PACK.filter((card) => matches(card, name)).map((card) => whereabouts(view, card));
  if (cards.length <= SUITS.length) return [{ kind: 'whereabouts', cards }];
  // Of a whole suit or colour, only the cards in the columns are worth the time.
  const showing = cards.filter(({ at }) => typeof at === 'number');
  return [showing.length > 0 ? { kind: 'whereabouts', cards: showing } : { kind: 'not-showing', name }];
}

function under(view: View, name: CardName): Fact[] {
  const facts = [view.waste, ...view.columns.map(({ up }) => up)].flatMap((pile, index) =>
    pile.flatMap((card, depth): Fact[] => {
      if (!matches(card, name) || (index === 0 && depth < pile.length - view.draw)) return [];
      const faceDown = index === 0 ? 0 : view.columns[index - 1].down.length;
      return [
        { kind: 'under', card, below: pile[depth - 1] ?? view.faces?.[index - 1]?.at(-1) ?? null, faceDown },
      ];
    }),
  );
  return facts.length > 0 ? facts : locate(view, name);
}

function whereabouts(view: View, card: Card): Whereabouts {
  const at = placeOf(view, card);
  if (at === 'foundation') return { card, at };
  if (at !== null) {
    const pile = at === 'waste' ? view.waste : view.columns[at].up;
    return { card, at, depth: pile.length - 1 - pile.indexOf(card) };
  }
  if (view.stock.includes(card)) return { card, at: 'stock', depth: view.stock.indexOf(card) };
  const column = view.faces?.findIndex((down) => down.includes(card)) ?? -1;
  if (view.faces && column >= 0) {
    const above = view.faces[column].length - 1 - view.faces[column].indexOf(card);
    return { card, at: column, depth: above + view.columns[column].up.length };
  }
  return { card, at: view.stock.includes(null) ? 'unseen' : 'face-down' };
}

function wants(view: View, target: Target, takes: (card: Card) => boolean): Fact {
  const cards = PACK.filter(takes);
  const ready = cardMoves(view).flatMap(({ card, to }) =>
    to === target && cards.includes(card) ? card : [],
  );
  return { kind: 'wants', target, cards, ready };
}

function wantedOnPile(view: View, pile: PileName): Fact[] {
  const targets = placesOf(pile).filter((place) => place !== 'waste');
  if (targets.length === 0) {
    return [areaOf(pile) === 'column' ? { kind: 'no-such-pile', pile } : cannot('not-a-destination')];
  }
  const asked = targets.filter(
    (to) => !pile.empty || to === 'foundation' || view.columns[to].up.length === 0,
  );
  if (asked.length === 0) return [cannot('no-empty-column')];
  return asked.map((to) =>
    wants(view, to, (card) => !misfitOf(view, card, to) && (pile.suit ?? suitOf(card)) === suitOf(card)),
  );
}

function wantedOnCard(view: View, name: CardName): Fact[] {
  const onColumns = view.columns.flatMap(({ up }, index) =>
    up
      .slice(-1)
      .filter((top) => matches(top, name))
      .map((top) => wants(view, index, (card) => stacksOn(card, top))),
  );
  const onFoundations = SUITS.filter((suit) => {
    const height = view.foundations[suit];
    return height >= ACE && height < KING && matches(cardOf(height, suit), name);
  }).map((suit) => wants(view, 'foundation', (card) => card === cardOf(view.foundations[suit] + 1, suit)));
  const facts = [...onColumns, ...onFoundations];
  return facts.length > 0
    ? facts
    : [{ kind: 'no-such-top', name }, ...(name.rank && name.suit ? locate(view, name) : [])];
}

import { VIEWER } from '../../../engine/games.ts';
import type { ClearQuery, FactOf } from '../../../play/contract.ts';
import { type CardName, type ClearPhrase, type PileName, pileName } from '../../../play/names.ts';
import type { Card } from '../rules/cards.ts';
import { sameSource } from '../rules/moves.ts';
import { PILES, type View } from '../rules/table.ts';
import type { Fact, Summary } from './facts.ts';
import { areaOf, cardNamed, faultInCard, faultInPile, sourcesMeant } from './names.ts';
import { legalPlays, oneEach } from './plays.ts';
import { buildsMeant, interpret } from './readings.ts';

type Facts = readonly FactOf<'cat-and-mouse'>[];

function summary(of: Summary): Fact[] {
  return [{ kind: 'summary', of }];
}

export function answer(view: View, query: ClearQuery): Facts {
  switch (query.about) {
    case 'table':
    case 'mine':
    case 'score':
    case 'game':
      return summary(query.about);
    case 'under':
    case 'where': {
      const card = cardNamed(query.card) as Card;
      const fault = faultInCard(query.card);
      if (fault) return fault.refused;
      return query.about === 'under'
        ? under(view, card, query.seat ?? VIEWER)
        : [{ kind: 'whereabouts', card }];
    }
    case 'tops':
      return [...summary('builds'), ...summary('discards')];
    case 'coming':
      return summary('deck');
    case 'face-down':
      return summary('stocks');
    case 'moves':
      return [{ kind: 'plays', plays: view.over ? [] : oneEach(legalPlays(view)) }];
    case 'opponent':
      return opponents(view, query);
    case 'pile':
      return describePile(query.pile, query.detail);

    case 'goes-on':
      return goesOn(view, query.target);
    case 'fits':
      return view.over ? summary('stocks') : fits(view, query.phrase);
  }
}

function describePile(pile: PileName, detail?: 'count' | 'cards'): Facts {
  const area = areaOf(pile, 'build');
  if (area !== 'build' && area !== 'discard') return summary(area);
  const fault = faultInPile(pile);
  if (fault) return fault.refused;
  if (pile.number === undefined) {
    if (area === 'build') return summary('builds');
    return detail
      ? PILES.map((index) => ({ kind: 'discard-pile', seat: VIEWER, index }))
      : summary('discards');
  }
  const index = pile.number - 1;
  return [area === 'build' ? { kind: 'build', index } : { kind: 'discard-pile', seat: VIEWER, index }];
}

function opponents(
  view: View,
  { seat: named, pile, detail }: Extract<ClearQuery, { about: 'opponent' }>,
): Facts {
  const seats = [...view.players.keys()].filter((seat) => seat !== VIEWER && (named ?? seat) === seat);
  if (seats.length === 0) return [{ kind: 'cannot', because: 'no-such-opponent' }];
  const area = pile && areaOf(pile, 'discard');
  if (area === 'build') return summary('builds');
  if (area === 'discard' && pile?.number !== undefined) {
    const index = pile.number - 1;
    return faultInPile(pile)?.refused ?? seats.map((seat) => ({ kind: 'discard-pile', seat, index }));
  }
  if (area === 'discard' && detail) {
    const piles = seats.flatMap((seat) =>
      PILES.filter((index) => view.players[seat].discards[index].length > 0).map(
        (index) => ({ kind: 'discard-pile', seat, index }) as const,
      ),
    );
    if (piles.length > 0) return piles;
  }
  const part = area === 'discard' ? 'discards' : area === 'deck' ? 'stock' : area;
  return seats.map((seat) => ({ kind: 'opponent', seat, part }));
}

function under(view: View, card: Card, seat: number): Facts {
  if (!view.players[seat]) return [{ kind: 'cannot', because: 'no-such-opponent' }];
  const piles = PILES.filter((index) => view.players[seat].discards[index].includes(card));
  if (piles.length > 0) return piles.map((index) => ({ kind: 'discard-pile', seat, index }));
  return seat === VIEWER ? [{ kind: 'whereabouts', card }] : [{ kind: 'opponent', seat }];
}

function goesOn(view: View, target: CardName | PileName): Facts {
  if (target.kind === 'pile' && target.pile === 'stock' && !view.over) return summary('way-to-stock');
  if (target.kind === 'pile' && areaOf(target, 'build') !== 'build') return describePile(target);
  const builds = (target.kind === 'card' && faultInCard(target)) || buildsMeant(view, target);
  if ('refused' in builds) return builds.refused;
  return describePile(pileName('build', builds.length === 1 ? builds[0] : undefined));
}

function fits(view: View, phrase: ClearPhrase): Facts {
  const reading = interpret(view, phrase);
  const isStock = !phrase.to && phrase.card && sourcesMeant(view, phrase)[0]?.pile === 'stock';
  if ('refused' in reading) return isStock ? summary('way-to-stock') : reading.refused;
  if ('perhaps' in reading) return reading.because;
  if ('move' in reading)
    return [
      reading.move.kind === 'play'
        ? { kind: 'fits', play: reading.move }
        : { kind: 'can-discard', discard: reading.move },
    ];
  const sources = sourcesMeant(view, phrase);
  const plays = legalPlays(view).filter(({ from }) => sources.some((source) => sameSource(source, from)));
  return [{ kind: 'plays', plays: oneEach(plays) }];
}

import { type Card, PACK } from '../../../engine/cards.ts';
import type { Refused } from '../../../play/contract.ts';
import { type CardName, type ClearPhrase, matches, type PileName } from '../../../play/names.ts';
import { type CardMove, coverOf, misfitOf, placeOf, type Refusal, refusalOf } from '../rules/moves.ts';
import type { Place, View } from '../rules/table.ts';
import type { Fact, Hindrance } from './facts.ts';
import { cardMoves, comesDown, headsColumn, isIdle, placesOf } from './plays.ts';

export function refuse(...facts: Fact[]): Refused<'klondike'> {
  return { refused: facts };
}

export function cannot(because: Hindrance): Fact {
  return { kind: 'cannot', because };
}

/** Why a phrase names no face-up card. It never tells a card in the stock from one face down. */
export function explainNoCard(view: View, { card, from }: ClearPhrase): Refused<'klondike'> {
  const [place] = from ? placesOf(from) : (['waste'] as const);
  if (from?.showing) return refuse({ kind: 'no-such-top', name: from.showing });
  if (from?.cards)
    return refuse(
      typeof place === 'number' ? { kind: 'column', index: place, detail: 'count' } : cannot('one-at-a-time'),
    );
  if (!card) return refuse({ kind: 'empty-pile', place });
  const showing = PACK.filter((each) => matches(each, card) && placeOf(view, each) !== null);
  const elsewhere = showing.find((each) => !isBuried(view, each)) ?? showing[0];
  if (!elsewhere) return refuse({ kind: 'not-showing', name: card });
  return refuse({ kind: 'elsewhere', card: elsewhere, place: placeOf(view, elsewhere) as Place });
}

/** Under another card in the waste or on a foundation. */
function isBuried(view: View, card: Card): boolean {
  const place = placeOf(view, card) as Place;
  return typeof place !== 'number' && coverOf(view, card, place) !== undefined;
}

/** The causes of refusal, from the nearest miss to the furthest. */
const NEARNESS: readonly Refusal['cause'][] = [
  'wrong-colour',
  'foundation-needs',
  'only-king',
  'wrong-rank',
  'covered',
  'already-there',
];

/** Why none of the moves that a phrase could mean is legal: the nearest miss, and what the card can do instead. */
export function explainMiss(
  view: View,
  phrase: ClearPhrase,
  meant: readonly Card[],
  tried: readonly CardMove[],
): Refused<'klondike'> {
  const { card, from, to } = phrase;
  const inPlay = meant.filter((each) => !isBuried(view, each) && placeOf(view, each) !== 'foundation');
  const cards = inPlay.length > 0 ? inPlay : meant;

  const onlyCovered = tried.find(
    (move) =>
      placeOf(view, move.card) !== 'foundation' &&
      (card || from) &&
      refusalOf(view, move)?.cause === 'covered' &&
      !misfitOf(view, move.card, move.to),
  );
  if (onlyCovered) return refuse({ kind: 'refused', refusal: refusalOf(view, onlyCovered) as Refusal });
  const allUp = meant.every((each) => placeOf(view, each) === 'foundation');
  const fromFoundation = from !== undefined && allUp && meant.some((each) => !isBuried(view, each));
  // "Ace up" does not mean the ace that is up already.
  if (allUp && !from && card && !(card.rank && card.suit))
    return refuse({ kind: 'not-showing', name: card, other: true });
  if (!to)
    return fromFoundation
      ? refuse({ kind: 'no-place', cards: meant.filter((each) => !isBuried(view, each)) })
      : explainNoPlace(view, cards, inPlay.length > 0);
  if (!card && !from) return refuse(cannot('nothing-fits-there'));

  // Of a whole column, the top card is the one meant for a foundation, and the whole run for a column.
  const spokenOf = (move: CardMove): boolean => {
    const place = placeOf(view, move.card);
    if (card || from?.cards || typeof place !== 'number') return cards.includes(move.card);
    return move.card === view.columns[place].up.at(move.to === 'foundation' ? -1 : 0);
  };
  const misses = tried.filter(spokenOf).flatMap((move) => refusalOf(view, move) ?? []);
  const [refusal] = misses.toSorted((a, b) => NEARNESS.indexOf(a.cause) - NEARNESS.indexOf(b.cause));
  const instead = cardMoves(view).find(
    (move) => cards.includes(move.card) && !isIdle(view, move) && !comesDown(view, move),
  );
  const otherwise: Fact[] = instead ? [{ kind: 'fits', move: instead, named: true }] : [];
  if (refusal) return refuse({ kind: 'refused', refusal }, ...otherwise);
  if (to.kind === 'card') return refuse(explainNoTop(view, to), ...otherwise);
  if (to.showing) return refuse(explainNotThere(view, to, to.showing), ...otherwise);
  return refuse(cannot(to.suit ? 'wrong-foundation' : 'no-empty-column'), ...otherwise);
}

function explainNoPlace(view: View, cards: readonly Card[], inPlay: boolean): Refused<'klondike'> {
  const card = cards.find((each) => placeOf(view, each) === 'waste') ?? cards[0];
  const place = placeOf(view, card) as Place;
  if (inPlay) {
    return refuse(
      cards.length === 1 && headsColumn(view, card) && !coverOf(view, card, place)
        ? { kind: 'king-stays', card }
        : { kind: 'no-place', cards },
    );
  }
  if (place === 'foundation')
    return refuse({ kind: 'refused', refusal: { cause: 'already-there', card, to: place } });
  return refuse({
    kind: 'refused',
    refusal: { cause: 'covered', card, by: coverOf(view, card, place) as Card },
  });
}

/** The pile that was named does not end in the card that it was said to. */
function explainNotThere(view: View, pile: PileName, name: CardName): Fact {
  const [place, ...others] = placesOf(pile);
  if (place === 'foundation') return { kind: 'summary', of: 'foundations' };
  return typeof place === 'number' && others.length === 0
    ? { kind: 'column', index: place }
    : explainNoTop(view, name);
}

function explainNoTop(view: View, name: CardName): Fact {
  for (const { up } of view.columns) {
    const index = up.slice(0, -1).findIndex((card) => matches(card, name));
    if (index >= 0)
      return { kind: 'refused', refusal: { cause: 'covered', card: up[index], by: up[index + 1] } };
  }
  return { kind: 'no-such-top', name };
}

import { VIEWER } from '../../../engine/games.ts';
import type { Refused } from '../../../play/contract.ts';
import { allowsIndex, type CardName, type ClearPhrase, type PileName } from '../../../play/names.ts';
import { type Card, isCard, WILD } from '../rules/cards.ts';
import { type Source, sourcesOf } from '../rules/moves.ts';
import { PILES, type View } from '../rules/table.ts';
import type { Fact, Hindrance } from './facts.ts';
import { cardFrom } from './plays.ts';

export function refuse(...facts: Fact[]): Refused<'cat-and-mouse'> {
  return { refused: facts };
}

export function cannot(because: Hindrance): Refused<'cat-and-mouse'> {
  return refuse({ kind: 'cannot', because });
}

/** The part of the table that a pile's name points to. A plain "pile two" is a build to play on, and a discard pile to play from. */
export function areaOf(
  { pile }: PileName,
  plain: 'build' | 'discard',
): 'stock' | 'deck' | 'hand' | 'build' | 'discard' {
  if (pile === 'any' || pile === 'column') return plain;
  if (pile === 'waste') return 'discard';
  return pile === 'foundation' ? 'build' : pile;
}

export function cardNamed({ rank }: CardName): Card | undefined {
  const card = rank === 'wild' ? WILD : rank;
  return isCard(card) ? card : undefined;
}

export function faultInCard(name: CardName): Refused<'cat-and-mouse'> | undefined {
  if (name.suit || name.colour) return cannot('no-suits');
  return cardNamed(name) ? undefined : cannot('no-such-rank');
}

export function faultInPile(pile: PileName): Refused<'cat-and-mouse'> | undefined {
  const exists = PILES.some((index) => allowsIndex(pile, index));
  return exists ? undefined : refuse({ kind: 'no-such-pile', pile });
}

/** The person's sources that a phrase allows: the stock first, then the hand, then the discard piles. */
export function sourcesMeant(view: View, { card, from }: ClearPhrase): Source[] {
  return sourcesOf(view.players[VIEWER]).filter((source) => {
    if (card && cardFrom(view, source) !== cardNamed(card)) return false;
    if (!from) return true;
    if (from.showing && cardFrom(view, source) !== cardNamed(from.showing)) return false;
    if (areaOf(from, 'discard') !== source.pile) return false;
    return source.pile !== 'discard' || allowsIndex(from, source.index);
  });
}

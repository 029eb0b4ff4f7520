import {
  bareNumber,
  type CardName,
  type It,
  type MovePhrase,
  type PileName,
  pileName,
  UNCLEAR,
  type Unclear,
} from '../../play/names.ts';
import type { MeaningOf } from '../../speech/vocabulary/slots/index.ts';

/** What a slot that takes cards, piles or both may mean; null when it was not understood. */
export type Named = MeaningOf<'thing'> | null;

/** What is to move: a card, the top of a pile, or a card in a pile. */
export function subject(named: Named): MovePhrase {
  switch (named?.kind) {
    case 'pile':
      return { from: named };
    case 'card-in-pile':
      return { card: named.card, from: named.pile };
    case 'wild-as':
      return { card: named.card, as: named.as };
    case 'card':
    case 'it':
      return { card: named };
    default:
      return { card: UNCLEAR };
  }
}

/** What is to move when the rest of the phrase has a pile in it, so that "the top card" needs no name. */
export function subjectBesidePile(named: Named): MovePhrase {
  return named?.kind === 'any-card' ? {} : subject(named);
}

export function destination(named: Named): PileName | CardName | Unclear {
  return named?.kind === 'pile' || named?.kind === 'card' ? named : UNCLEAR;
}

export function cardName(named: Named): CardName | Unclear {
  return named?.kind === 'card' ? named : UNCLEAR;
}

export function cardOrIt(named: Named): CardName | It | Unclear {
  return named?.kind === 'it' ? named : cardName(named);
}

/** A card named by a number and nothing else, which might as well be a pile's. */
export function cardNumber(named: Named): number | null {
  return named?.kind === 'card' ? (bareNumber(named) ?? null) : null;
}

export function numbered(pile: PileName['pile'], number: number): PileName {
  return pileName(pile, number - 1);
}

export function isPile(named: Named | MovePhrase['to'], ...kinds: PileName['pile'][]): named is PileName {
  return named?.kind === 'pile' && kinds.includes(named.pile);
}

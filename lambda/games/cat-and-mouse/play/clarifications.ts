import {
  bareNumber,
  type CardName,
  type MovePhrase,
  type Part,
  type PileName,
  pileName,
} from '../../../play/names.ts';
import { PILES, type View } from '../rules/table.ts';
import { buildNeeding, nameOf } from './choices.ts';
import type { Doubt } from './facts.ts';
import { areaOf, cardNamed } from './names.ts';
import { takesCards } from './readings.ts';

/** Puts an answer into the phrase that raised the question: "two", "hand", "the nine". */
export function refine(
  view: View,
  phrase: MovePhrase,
  part: Part,
  name: CardName | PileName,
): MovePhrase | null {
  const number = bareNumber(name);
  const isPile = number !== undefined && number <= PILES.length;
  if (part === 'as')
    return name.kind === 'card' ? { ...phrase, as: name } : { ...phrase, as: undefined, to: name };
  if (part === 'to' && phrase.to?.kind === 'unclear' && phrase.to.discard) {
    if (name.kind === 'card' && name.other)
      return { ...phrase, to: { ...pileName('discard'), showing: name } };
    if (number !== undefined) return { ...phrase, to: pileName('discard', number - 1) };
    return name.kind === 'pile' && takesCards(name) ? { ...phrase, to: name } : null;
  }
  if (part === 'to') {
    if (isPile) return { ...phrase, to: pileName('any', number - 1) };
    if (name.kind === 'card' && name.other) return { ...phrase, to: name };
    if (name.kind === 'pile') return takesCards(name) ? { ...phrase, to: name } : null;
    // The builds were offered by what they need, so a higher number is what a wild should count as.
    const wanted = buildNeeding(view, number);
    return wanted === undefined ? null : { ...phrase, to: pileName('build', wanted) };
  }
  const card = phrase.card?.kind === 'card' ? phrase.card : undefined;
  if (name.kind === 'pile')
    return areaOf(name, 'discard') === 'build' ? null : { ...phrase, card, from: name };
  if (part === 'from') return isPile ? { ...phrase, from: pileName('discard', number - 1) } : null;
  return cardNamed(name) ? { ...phrase, card: name } : null;
}

export function choices(doubt: Doubt): (CardName | PileName)[] {
  if (doubt.about === 'card') return doubt.cards.map(nameOf);
  return doubt.about === 'source' ? doubt.piles.map((index) => pileName('discard', index)) : [];
}

import { PACK } from '../../../engine/cards.ts';
import {
  bareNumber,
  type CardName,
  type MovePhrase,
  matches,
  nameOf,
  type Part,
  type PileName,
  pileName,
} from '../../../play/names.ts';
import { COLUMNS, type View } from '../rules/table.ts';
import type { Doubt } from './facts.ts';
import { pileAt } from './names.ts';

/** Puts an answer into the phrase that raised the question: "clubs", "the red one", "column two", "seven". */
export function refine(
  view: View,
  phrase: MovePhrase,
  part: Part,
  name: CardName | PileName,
): MovePhrase | null {
  const number = bareNumber(name);
  const column =
    number !== undefined && number <= COLUMNS.length ? pileName('column', number - 1) : undefined;
  if (part === 'to') {
    const asked = phrase.to?.kind === 'card' ? phrase.to : undefined;
    if (name.kind === 'pile' || !asked) return { ...phrase, to: name };
    if (column) return { ...phrase, to: column };
    return agree(name, asked) ? { ...phrase, to: { ...asked, ...defined(name) } } : null;
  }
  const asked = phrase.card?.kind === 'card' ? phrase.card : undefined;
  if (name.kind === 'pile') return { ...phrase, card: asked, from: name };
  if (part === 'from') return column ? { ...phrase, from: column } : null;
  if (!asked?.rank) return { ...phrase, card: { ...asked, ...defined(name) } };
  if (column && view.columns[(number as number) - 1].up.some((card) => matches(card, asked)))
    return { ...phrase, from: column };
  return agree(name, asked) ? { ...phrase, card: { ...asked, ...defined(name) } } : null;
}

function agree(one: CardName, other: CardName): boolean {
  return PACK.some((card) => matches(card, one) && matches(card, other));
}

/** Without the fields that were not said, so that it can be laid over an earlier name. */
function defined({ rank, suit, colour }: CardName): CardName {
  return { kind: 'card', ...(rank && { rank }), ...(suit && { suit }), ...(colour && { colour }) };
}

export function choices(doubt: Doubt): (CardName | PileName)[] {
  if (doubt.about === 'card') return doubt.cards.map(nameOf);
  return doubt.about === 'target' ? doubt.targets.map((target) => pileAt(target)) : [];
}

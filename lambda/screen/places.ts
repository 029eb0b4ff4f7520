// A place is a pile (`stock`, `column3`, `foundationH`), then the exact card if there is a choice (`hand:W`).

import { cardOf, isCard, rankOf, type Suit, suitOf } from '../engine/cards.ts';
import {
  type Call,
  type CardName,
  type PileKind,
  type PileName,
  pileName,
  type Spot,
} from '../play/names.ts';

const WILD = 'W';

export function placeOf({ pile: { pile, number, suit }, card }: Spot): string {
  const face =
    card?.rank === 'wild' ? WILD : card?.rank && (card.suit ? cardOf(card.rank, card.suit) : card.rank);
  return `${pile}${number ?? suit ?? ''}${face ? `:${face}` : ''}`;
}

export function spotOf(place: string): Spot | null {
  const [name, face, ...rest] = place.split(':');
  const pile = pileOf(name);
  if (!pile || rest.length > 0) return null;
  if (face === undefined) return { pile };
  const card = cardIn(pile.pile, face);
  return card && { pile, card };
}

export function formatCall(call: Call): string {
  return `${call.verb}${('tricks' in call && call.tricks) || ('suit' in call && call.suit) || ''}`;
}

/** Reads what a button of the board reports: `pass`, `keep`, `draw`, `bid7`, `suitH`. */
export function callOf(text: string): Call | null {
  if (text === 'pass' || text === 'keep' || text === 'draw') return { verb: text };
  if (/^bid\d\d?$/.test(text)) return { verb: 'bid', tricks: Number(text.slice(3)) };
  return /^suit[SHDC]$/.test(text) ? { verb: 'suit', suit: text.slice(4) as Suit } : null;
}

export function pileOf(name: string): PileName | null {
  if (/^(stock|deck|hand|waste|foundation)$/.test(name)) return pileName(name as PileKind);
  const [kind, last] = [name.slice(0, -1) as PileKind, name.slice(-1)];
  if (/^(column[1-7]|(build|discard)[1-4])$/.test(name)) return pileName(kind, Number(last) - 1);
  return /^foundation[SHDC]$/.test(name) ? { ...pileName(kind), suit: last as Suit } : null;
}

function cardIn(pile: PileKind, face: string): CardName | null {
  if (pile === 'hand' && face === WILD) return { kind: 'card', rank: 'wild' };
  if (pile === 'hand' && /^(0?[1-9]|1[0-2])$/.test(face)) return { kind: 'card', rank: Number(face) };
  const holdsSuits = ['hand', 'column', 'waste', 'foundation'].includes(pile);
  return holdsSuits && isCard(face) ? { kind: 'card', rank: rankOf(face), suit: suitOf(face) } : null;
}

// What the taught deals of plain games are made with.

import { type Card, PACK, without } from '../engine/cards.ts';
import type { Move } from '../engine/moves.ts';
import { ownHand, type Series } from '../engine/series.ts';
import { sentence } from '../speech/words.ts';
import { bySuit } from './speech/cards.ts';

/** "QS 2C". */
export function cardsFrom(text: string): Card[] {
  return text.split(' ') as Card[];
}

export function withHands<Table extends Series>(table: Table, hands: readonly string[]): Table {
  return {
    ...table,
    players: table.players.map((player, seat) => ({ ...player, hand: cardsFrom(hands[seat]) })),
  };
}

/** A stock that starts with `first`, and goes on with every card that is not in use. */
export function stockFrom(first: string, used: readonly string[]): Card[] {
  return [...cardsFrom(first), ...without(PACK, [first, ...used].flatMap(cardsFrom))];
}

export function playWhere(legal: readonly Move[], isWanted: (card: Card) => unknown): Move | undefined {
  return legal.find((move) => move.kind === 'play' && isWanted(move.card));
}

export function handWords(view: Series): string {
  return bySuit(ownHand(view), 'your').map(sentence).join(' ');
}

import { VIEWER } from '../../../engine/games.ts';
import type { Style } from '../../../speech/wording.ts';
import { number, runsOf } from '../../../speech/words.ts';
import { type Card, sorted, WILD } from '../rules/cards.ts';
import { cardAt, type Move, type Source } from '../rules/moves.ts';
import type { View } from '../rules/table.ts';

export function cardWord(card: Card | null | undefined): string {
  if (!card) return 'empty';
  return card === WILD ? 'wild' : number(card);
}

/** Sorted and grouped: "two fives", "nine", "wild". */
export function grouped(cards: readonly Card[]): string[] {
  return runsOf(sorted(cards), (before, card) => before === card).map(({ 0: card, length }) =>
    length === 1 ? cardWord(card) : `${number(length)} ${cardWord(card)}${card === 6 ? 'es' : 's'}`,
  );
}

export function buildName(index: number): string {
  return `build ${number(index + 1)}`;
}

export function discardName(index: number): string {
  return `discard ${number(index + 1)}`;
}

export function whose(seat: number, { names }: Style): string {
  return seat === VIEWER ? 'your' : `${names[seat]}'s`;
}

/** "stock nine", "seven", "nine from discard two". */
export function sourced(card: Card | null, from: Source): string {
  if (from.pile === 'hand') return cardWord(card);
  return from.pile === 'stock'
    ? `stock ${cardWord(card)}`
    : `${cardWord(card)} from ${discardName(from.index)}`;
}

export function sourceWords(view: View, from: Source): string {
  return sourced(cardAt(view.players[VIEWER], from), from);
}

export function moveWords(move: Move, view: View): string {
  if (move.kind === 'discard') return `discard the ${cardWord(move.card)} on pile ${number(move.pile + 1)}`;
  // A card named alone is taken from the stock before the hand.
  const isTwin = move.from.pile === 'hand' && move.from.card === view.players[VIEWER].stock.at(-1);
  return `${sourceWords(view, move.from)}${isTwin ? ' from hand' : ''} on ${buildName(move.build)}`;
}

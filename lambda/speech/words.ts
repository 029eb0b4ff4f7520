import { type Card, rankOf, type Suit, suitOf } from '../engine/cards.ts';
import { number } from './numbers.ts';

export { number };

/** "one card", "two cards", "no cards". */
export function count(value: number, noun: string): string {
  return `${value === 0 ? 'no' : number(value)} ${noun}${value === 1 ? '' : 's'}`;
}

export function times(value: number): string {
  return ['once', 'twice'][value - 1] ?? count(value, 'time');
}

/** "a seven", "an eight". */
export function a(words: string): string {
  return `${/^(?:a|e)/.test(words) ? 'an' : 'a'} ${words}`;
}

/** "x, y and z". */
export function list(items: readonly string[], joiner: 'and' | 'or' = 'and'): string {
  return items.length < 2 ? items.join('') : `${items.slice(0, -1).join(', ')} ${joiner} ${items.at(-1)}`;
}

export function capitalised(text: string): string {
  return `${text[0].toUpperCase()}${text.slice(1)}`;
}

/** A clause with its capital and its closing mark. */
export function sentence(clause: string): string {
  return `${capitalised(clause)}${/[.?!:]$/.test(clause) ? '' : '.'}`;
}

/** Splits a list wherever two neighbours do not belong together. */
export function runsOf<T>(items: readonly T[], together: (before: T, item: T) => boolean): T[][] {
  const runs: T[][] = [];
  for (const [index, item] of items.entries()) {
    if (index > 0 && together(items[index - 1], item)) runs[runs.length - 1].push(item);
    else runs.push([item]);
  }
  return runs;
}

export const SUIT_WORDS: Readonly<Record<Suit, string>> = {
  S: 'spades',
  H: 'hearts',
  D: 'diamonds',
  C: 'clubs',
};

const COURT: Readonly<Record<number, string>> = { 1: 'ace', 11: 'jack', 12: 'queen', 13: 'king' };

export function rankWord(rank: number): string {
  return COURT[rank] ?? number(rank);
}

export function cardWords(card: Card): string {
  return `${rankWord(rankOf(card))} of ${SUIT_WORDS[suitOf(card)]}`;
}

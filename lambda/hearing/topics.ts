// Guesses what a sentence is about from its words, however they are arranged, with a linear model.

import { partOf, sensesOf } from './classes.ts';
import type { Moves } from './moves.ts';
import { chancesOf, rowOf, TOPICS, UNIT } from './weights.ts';

/** How likely each topic is, the likeliest first. A topic is named as in the phrasing files: "hint", "ask score". */
export type Guess = readonly { readonly topic: string; readonly chance: number }[];

const STEM_LENGTH = 4;
export const UNKNOWN = '?';
/** Where a question or a request may begin, after some talk. */
const OPENS = ['ASK', 'TELL', 'SO'];

export function isKnown(word: string): boolean {
  return rowOf('rows', word) !== undefined;
}

/** Each classed word, its stem and sense, each pair of neighbours, the last clause, and how the grammar takes each move. */
export function featuresOf(
  words: readonly string[],
  moves: readonly Moves[],
  hands: boolean,
  knows: (word: string) => boolean = isKnown,
): string[] {
  const known = words.map((word) => (knows(word) ? word : UNKNOWN));
  const parts = words.map(partOf);
  const unknown = known.filter((word) => word === UNKNOWN).length;
  const clause = parts.findLastIndex((part, at) => OPENS.includes(part) && at < parts.length - 1);
  const own = [
    ...known,
    ...sensesOf(words),
    ...['^', ...known].map((word, at) => `${word} ${known[at] ?? '$'}`),
    ...moves.map(({ mood, form, whole }) => `@${mood} ${form}${whole ? ' whole' : ''}`),
  ];
  return [
    ...new Set([
      `@${Math.ceil((5 * unknown) / (words.length || 1))}`,
      ...own,
      ...words.flatMap((word) => (word.length > STEM_LENGTH ? `${word.slice(0, STEM_LENGTH)}~` : [])),
      ...['^', ...parts].map((part, at) => `${part} ${parts[at] ?? '$'}`),
      ...known.slice(Math.max(0, clause)).map((word) => `>${word}`),
      // What a word means in a game of hands is what it means anywhere, and a difference that is learnt apart.
      ...(hands ? ['#', ...own.map((feature) => `#${feature}`)] : []),
    ]),
  ];
}

export function ranked(topics: readonly string[], scores: readonly number[]): Guess {
  return chancesOf(scores)
    .map((chance, at) => ({ topic: topics[at], chance }))
    .sort((a, b) => b.chance - a.chance);
}

export function guess(features: readonly string[]): Guess {
  const scores = TOPICS.map(() => 0);
  for (const feature of features) {
    const row = rowOf('rows', feature) ?? [];
    // A row has pairs: how many topics to move on, and the weight for the topic reached.
    for (let at = 0, topic = 0; at < row.length; at += 2) {
      topic += row[at];
      scores[topic] += row[at + 1] * UNIT;
    }
  }
  return ranked(TOPICS, scores);
}

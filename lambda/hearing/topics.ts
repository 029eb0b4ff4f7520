// Guesses what a sentence is about from its words, however they are arranged. The weights are those of a
// linear model, which bench/understanding/fit.ts fits to labelled phrasings.

import type { Moves } from './moves.ts';
import { type Pattern, replace, type Text, wordsOf } from './patterns.ts';
import type { Ear } from './vocabulary.ts';
import WEIGHTS from './weights.json' with { type: 'json' };
import { DIGITS, FACE, NUMBER, ORDINAL, PERSON_NAME, SUIT } from './words.ts';

/** How likely each topic is, the likeliest first. A topic is named as in the phrasing files: "hint", "ask score". */
export type Guess = readonly { readonly topic: string; readonly chance: number }[];

/** Words that count alike, so that what is learnt of one holds for all. */
const CLASSES: Readonly<Record<string, Pattern>> = {
  rank: `{!one} ${NUMBER}|${FACE}|wild`,
  number: DIGITS,
  suit: SUIT,
  colour: 'red|black',
  nth: ORDINAL,
  rival: PERSON_NAME,
};
const STEM_LENGTH = 4;
export const UNKNOWN = '?';
/** The weights are kept as whole numbers of this. */
export const UNIT = 0.1;

export function classedWords(text: Text, games: Pattern): readonly string[] {
  const classes = Object.entries({ ...CLASSES, gamename: games });
  return wordsOf(classes.reduce((sofar, [name, pattern]) => replace(sofar, pattern, name), text));
}

/** Each word, its stem, each pair of neighbours, and how the grammar takes each move among them. */
export function featuresOf(
  words: readonly string[],
  moves: readonly Moves[],
  isKnown: (word: string) => boolean,
  hands: boolean,
): string[] {
  const known = words.map((word) => (isKnown(word) ? word : UNKNOWN));
  const unknown = known.filter((word) => word === UNKNOWN).length;
  const features = [
    ...new Set([
      `@${Math.ceil((5 * unknown) / (words.length || 1))}`,
      ...known,
      ...words.flatMap((word) => (word.length > STEM_LENGTH ? `${word.slice(0, STEM_LENGTH)}~` : [])),
      ...['^', ...known].map((word, at) => `${word} ${known[at] ?? '$'}`),
      ...moves.map(({ mood, form, whole }) => `@${mood} ${form}${whole ? ' whole' : ''}`),
    ]),
  ];
  // What a word means in a game of hands is what it means anywhere, and a difference that is learnt apart.
  return hands ? [...features, '#', ...features.map((feature) => `#${feature}`)] : features;
}

export function chancesOf(scores: readonly number[]): number[] {
  const best = Math.max(...scores);
  const odds = scores.map((score) => Math.exp(score - best));
  const sum = odds.reduce((a, b) => a + b);
  return odds.map((each) => each / sum);
}

/** Each topic's index and weight in turn, or undefined for a feature that is not known. */
function rowOf(feature: string): string | undefined {
  // The rows are sorted, and are searched where they lie, so that a cold start need not read them all.
  const { rows } = WEIGHTS;
  for (let [low, high] = [0, rows.length]; low < high; ) {
    const start = rows.lastIndexOf(';', (low + high - 1) >> 1);
    const end = rows.indexOf(';', start + 1);
    if (end < 0) return undefined;
    const colon = rows.indexOf(':', start);
    const name = rows.slice(start + 1, colon);
    if (name === feature) return rows.slice(colon + 1, end);
    if (name < feature) low = end;
    else high = start;
  }
  return undefined;
}

export function guess(text: Text, moves: readonly Moves[], { games, hands }: Ear): Guess {
  const scores = WEIGHTS.topics.map(() => 0);
  for (const feature of featuresOf(
    classedWords(text, games),
    moves,
    (word) => rowOf(word) !== undefined,
    hands,
  )) {
    const row = rowOf(feature)?.split(' ').map(Number) ?? [];
    for (let at = 1; at < row.length; at += 2) scores[row[at - 1]] += row[at] * UNIT;
  }
  return chancesOf(scores)
    .map((chance, at) => ({ topic: WEIGHTS.topics[at], chance }))
    .sort((a, b) => b.chance - a.chance);
}

// Which rows make up each word's vector. A word shares rows with its kin in kin.txt and with its stem, so that
// what is learnt of one holds for the others, even for one that no phrasing has.

import { readFileSync } from 'node:fs';
import { wordsOf } from '../../lambda/hearing/patterns.ts';
import { inputOf, stemmed, UNKNOWN } from '../../lambda/hearing/weights.ts';
import type { Word } from './learner.ts';
import type { Line } from './lines.ts';

/** A word has a row of its own once this many lines have it. */
const LEAST_COUNT = 3;

export class Lexicon {
  readonly #rows = new Map<string, number>();
  readonly #groups = new Map<string, string[]>();
  /** Words that are known only by their groups. */
  readonly #alike = new Set<string>();
  readonly #words = new Map<string, Word>();
  /** In how many lines each word stands. A line's own variations count for nothing more. */
  readonly #counts = new Map<string, number>();

  constructor(lines: readonly Line[]) {
    const counted = new Set<string>();
    for (const { text, ear, file, line } of lines) {
      for (const word of inputOf(wordsOf(text), ear)) {
        const key = `${word} ${file && `${file} ${line}`}`;
        if (!counted.has(key)) this.#counts.set(word, (this.#counts.get(word) ?? 0) + 1);
        counted.add(key);
      }
    }
    for (const line of readFileSync(new URL('kin.txt', import.meta.url), 'utf8').split('\n')) {
      const [, groups, sign, words] = /^([a-z -]+)([:=]) (.+)/.exec(line) ?? [];
      for (const word of words?.split(' ') ?? []) {
        const all = [
          ...(this.#groups.get(word) ?? []),
          ...groups
            .trim()
            .split(' ')
            .map((each) => `#${each}`),
        ];
        this.#groups.set(word, [...new Set(all)]);
        if (sign === '=') this.#alike.add(word);
      }
    }
  }

  get size(): number {
    return this.#rows.size;
  }

  rowOf(name: string): number {
    if (!this.#rows.has(name)) this.#rows.set(name, this.#rows.size);
    return this.#rows.get(name) as number;
  }

  #own(word: string): string[] {
    return (this.#counts.get(word) ?? 0) >= LEAST_COUNT && !this.#alike.has(word) ? [word] : [];
  }

  #isKnown = (word: string): boolean => this.#groups.has(word) || this.#own(word).length > 0;

  #namesOf(word: string): string[] {
    const [stem, ...ending] = stemmed(word, this.#isKnown);
    const kin =
      this.#groups.get(word) ?? (stem === UNKNOWN ? [stem, ...ending] : [...this.#namesOf(stem), ...ending]);
    return [...this.#own(word), ...kin];
  }

  wordOf(word: string): Word {
    const known = this.#words.get(word);
    if (known) return known;
    const [rows, asUnknown] = [this.#namesOf(word), stemmed(word, () => false)].map((names) =>
      names.map((name) => this.rowOf(name)),
    );
    const count = this.#alike.has(word) ? Number.POSITIVE_INFINITY : (this.#counts.get(word) ?? 0);
    // The commonest words have meanings of their own, which their kin cannot stand in for.
    const asRare = count < 150 ? rows.slice(this.#own(word).length) : rows;
    return this.#words
      .set(word, { rows, asRare, asUnknown, strangeness: 2 / (count + 12) })
      .get(word) as Word;
  }

  /** The rows that the reader is to have, as sums of those that were fitted. */
  entries(): [name: string, rows: readonly number[]][] {
    const words = [...new Set([...this.#counts.keys(), ...this.#groups.keys()])].filter(this.#isKnown);
    const fitted = (names: readonly string[]): number[] =>
      names.flatMap((name) => this.#rows.get(name) ?? []);
    const others = [...this.#rows.keys()].filter((name) => /^[-?@<>=+]/.test(name));
    return [
      ...words.map((word): [string, number[]] => [word, fitted(this.#namesOf(word))]),
      ...others.map((name): [string, number[]] => [name, fitted([name])]),
    ]
      .filter(([, rows]) => rows.length > 0)
      .sort(([a], [b]) => (a < b ? -1 : 1));
  }
}

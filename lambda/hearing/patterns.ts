// Ways to look for a pattern in a sentence.

import { choiceOf, matchAt, mayMatch, NONE, type Pattern } from './matcher.ts';

export type { Pattern };

const joined = new WeakMap<TemplateStringsArray, Pattern>();

/** For a pattern of constant parts inside a function, which would otherwise be joined and hashed on every call. */
export function once(texts: TemplateStringsArray, ...parts: Pattern[]): Pattern {
  let pattern = joined.get(texts);
  if (pattern === undefined) {
    pattern = String.raw(texts, ...parts);
    joined.set(texts, pattern);
  }
  return pattern;
}

/** Words, each with a space before it. */
export type Text = string;

export function textOf(words: readonly string[]): Text {
  return words.length > 0 ? ` ${words.join(' ')}` : '';
}

let lastSplit: { text: Text; words: readonly string[] } = { text: '', words: [] };

/** The same text is split many times running, so the last is kept. */
export function wordsOf(text: Text): readonly string[] {
  if (text !== lastSplit.text) lastSplit = { text, words: text.split(' ').slice(1) };
  return lastSplit.words;
}

/** The words from `start` up to, but not including, `end`. */
export interface Stretch {
  readonly start: number;
  readonly end: number;
}

export function has(text: Text, pattern: Pattern): boolean {
  const [choice, words] = [choiceOf(pattern), wordsOf(text)];
  for (let at = 0; at <= words.length; at++) if (matchAt(choice, words, at) !== NONE) return true;
  return false;
}

/** Each match of at least one word, from left to right and without overlap. */
export function stretches(text: Text, pattern: Pattern): Stretch[] {
  const words = wordsOf(text);
  if (!mayMatch(pattern, words)) return [];
  const choice = choiceOf(pattern);
  const found: Stretch[] = [];
  for (let start = 0; start < words.length; ) {
    const end = matchAt(choice, words, start);
    if (end > start) found.push({ start, end });
    start = Math.max(end, start + 1);
  }
  return found;
}

/** The first phrase that matches, without its leading space. */
export function find(text: Text, pattern: Pattern): string | undefined {
  const [first] = stretches(text, pattern);
  return first && wordsOf(text).slice(first.start, first.end).join(' ');
}

export function replace(text: Text, pattern: Pattern, by: string | ((phrase: string) => string)): Text {
  const found = stretches(text, pattern);
  if (found.length === 0) return text;
  const words = [...wordsOf(text)];
  for (const { start, end } of found) {
    const phrase = words.slice(start, end).join(' ');
    words.fill('', start, end)[start] = typeof by === 'string' ? by : by(phrase);
  }
  return textOf(words.filter(Boolean));
}

/** A place in a sentence, which moves on as phrases are taken. */
export class Cursor {
  readonly #words: readonly string[];
  /** How many words lie behind it. */
  at: number;

  constructor(text: Text, at = 0) {
    this.at = at;
    this.#words = wordsOf(text);
  }

  get done(): boolean {
    return this.at >= this.#words.length;
  }

  peek(pattern: Pattern): string | undefined {
    const end = matchAt(choiceOf(pattern), this.#words, this.at);
    return end > this.at ? this.#words.slice(this.at, end).join(' ') : undefined;
  }

  take(pattern: Pattern): string | undefined {
    const phrase = this.peek(pattern);
    if (phrase) this.at += phrase.split(' ').length;
    return phrase;
  }

  /** Takes the first of these patterns that comes next, and gives its name. */
  choose<Name extends string>(patterns: Partial<Record<Name, Pattern>>): Name | undefined {
    return (Object.keys(patterns) as Name[]).find((name) => this.take(patterns[name] as Pattern));
  }

  /** All that a reader finds, from here to the end. */
  all<T>(read: () => T | undefined): T[] {
    const found: T[] = [];
    while (!this.done) {
      const next = this.attempt(read);
      if (next) found.push(next);
      else this.at++;
    }
    return found;
  }

  /** Runs a reader, and goes back to where it began if that finds nothing. */
  attempt<T>(read: () => T | undefined | false | ''): T | undefined {
    const { at } = this;
    const found = read();
    if (!found) this.at = at;
    return found || undefined;
  }
}

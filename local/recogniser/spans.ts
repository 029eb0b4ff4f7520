import { ARTICLES, POINTERS, ROLES } from './english.ts';
import type { ModelType, ModelValue } from './model.ts';
import { split, type Word } from './words.ts';

/** Words `start` up to `end` of a line, taken as a slot's value. No `values` means that the type lists none such. */
export interface Span {
  readonly start: number;
  readonly end: number;
  readonly values: readonly ModelValue[];
}

/** One slot type's values, by the words that name them. */
export interface Lexicon {
  readonly phrases: ReadonlyMap<string, readonly ModelValue[]>;
  readonly words: ReadonlySet<string>;
  readonly longest: number;
}

const LONGEST_UNLISTED = 5;

export function lexiconOf(type: ModelType): Lexicon {
  const phrases = new Map<string, ModelValue[]>();
  const words = new Set<string>();
  let longest = 0;
  for (const value of type.values) {
    for (const phrase of [value.name.value, ...(value.name.synonyms ?? [])]) {
      const texts = split(phrase);
      const key = keyOf(texts);
      const values = phrases.get(key);
      if (!values) phrases.set(key, [value]);
      else if (!values.includes(value)) values.push(value);
      for (const text of texts) words.add(text);
      longest = Math.max(longest, texts.length);
    }
  }
  // One more for an article that the listed phrase does without.
  return { phrases, words, longest: longest + 1 };
}

/** An article counts for nothing after a preposition ("top of the list"), but elsewhere it starts a new phrase. */
function keyOf(texts: readonly string[]): string {
  const afterPreposition = (at: number): boolean => texts[at - 1] === 'of' || ROLES.has(texts[at - 1]);
  return texts.filter((text, at) => !(ARTICLES.has(text) && afterPreposition(at))).join(' ');
}

/** Every stretch of the line that is a listed value, in order of their starts. */
export function listedSpans(words: readonly Word[], lexicon: Lexicon): Span[] {
  const texts = words.map((word) => word.text);
  const spans: Span[] = [];
  for (let start = 0; start < words.length; start++) {
    if (!lexicon.words.has(texts[start].split(' ')[0])) continue;
    // "That one" points, and is no number.
    if (texts[start] === 'one' && POINTERS.has(texts[start - 1])) continue;
    for (let end = start + 1; end <= Math.min(words.length, start + lexicon.longest); end++) {
      if (ARTICLES.has(texts[end - 1])) continue;
      const values = lexicon.phrases.get(keyOf(texts.slice(start, end)));
      if (values) spans.push({ start, end, values });
    }
  }
  return spans;
}

/** Stretches that could be a value which the type does not list: Alexa passes those on as they were heard. */
export function unlistedSpans(words: readonly Word[], mayBeValue: (word: Word) => boolean): Span[] {
  const spans: Span[] = [];
  for (let start = 0; start < words.length; start++) {
    for (let end = start + 1; end <= Math.min(words.length, start + LONGEST_UNLISTED); end++) {
      const last = words[end - 1];
      const joins = last.text === 'of' || (last.text === 'and' && words[end - 2]?.text === 'hundred');
      if (joins && end > start + 1) continue;
      if (!mayBeValue(last)) break;
      spans.push({ start, end, values: [] });
    }
  }
  return spans;
}

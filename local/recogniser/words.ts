import {
  ARTICLES,
  ASKING,
  ASKING_LEAVE,
  AUXILIARIES,
  BEFORE_NO_TAG,
  CLOSERS,
  COMMANDING_AUXILIARIES,
  CONTRACTIONS,
  CORRECTING,
  CORRECTIONS,
  DOUBTFUL_OPENERS,
  EQUIVALENTS,
  EXCLAMATIONS,
  FILLERS,
  GREETED,
  HEDGES,
  LEAVE_WORDS,
  MUSING,
  OPEN_WORDS,
  OPENERS,
  QUESTION_WORDS,
  REMARKS,
  SEQUELS,
  SUBJECTS,
  TAGS,
  TAKES_IS,
} from './english.ts';
import { spellDigits } from './numbers.ts';

export interface Word {
  readonly text: string;
  /** The text without its ending, so that "cards" can meet "card". */
  readonly stem: string;
  /** An article or a filler: it decides only between readings that are otherwise alike. */
  readonly padding: boolean;
}

/** One article is as good as another. */
export const ARTICLE_STEM = 'the';

const SHORT_FORMS: Readonly<Record<string, string>> = {
  ll: 'will',
  d: 'would',
  m: 'am',
  re: 'are',
  ve: 'have',
};

/** Most of a model is like this, and needs no more than cutting at its spaces. */
const PLAIN = /^[a-z]+(?: [a-z]+)*$/;

/** Lower-case words with no punctuation, contractions or digits. */
export function split(line: string): string[] {
  const spaced = PLAIN.test(line) ? line.split(' ') : null;
  if (spaced?.every((piece) => !CONTRACTIONS.has(piece))) return spaced;
  const pieces = line
    .toLowerCase()
    .replace(/[‘’]/g, "'")
    .replace(/&/g, ' and ')
    .replace(/(\d),(?=\d{3})/g, '$1')
    .match(/\{\w+\}|[\p{L}\p{N}]+(?:'\p{L}+)?/gu);
  return (pieces ?? []).flatMap(spellOut);
}

function spellOut(piece: string): string[] {
  const known = CONTRACTIONS.get(piece);
  if (known) return known.split(' ');
  if (piece.endsWith("n't")) return [piece.slice(0, -"n't".length), 'not'];
  if (!piece.includes("'")) return spellDigits(piece);
  const [head, tail] = piece.split("'");
  if (tail === 's') return TAKES_IS.has(head) ? [head, 'is'] : spellDigits(head);
  return Object.hasOwn(SHORT_FORMS, tail) ? [head, SHORT_FORMS[tail]] : [piece];
}

/** Phrases by their first word, longest first. */
type Phrases = ReadonlyMap<string, readonly string[][]>;

function index(phrases: readonly string[]): Phrases {
  const byFirst = new Map<string, string[][]>();
  for (const words of phrases.map((phrase) => phrase.split(' ')).sort((a, b) => b.length - a.length)) {
    byFirst.set(words[0], [...(byFirst.get(words[0]) ?? []), words]);
  }
  return byFirst;
}

const ANYWHERE = index([...FILLERS, ...HEDGES]);
const AT_START = index([...FILLERS, ...HEDGES, ...OPENERS]);
const HEDGE = index(HEDGES);
const REMARK = index(REMARKS);
const TAG = index(TAGS);
const CORRECTION = index(CORRECTIONS);
const DOUBTFUL = index(DOUBTFUL_OPENERS);
const SEQUEL = index(SEQUELS);
const AT_END = index(CLOSERS);

function lengthAt(phrases: Phrases, texts: readonly string[], at: number): number {
  return (
    phrases.get(texts[at])?.find((words) => words.every((word, i) => texts[at + i] === word))?.length ?? 0
  );
}

function onlyFillersFrom(texts: readonly string[], at: number): boolean {
  let next = at;
  while (lengthAt(ANYWHERE, texts, next) > 0) next += lengthAt(ANYWHERE, texts, next);
  return next === texts.length;
}

/** The same text without a first phrase that may have been padding; null if it has none such. */
export function withoutDoubtfulOpener(texts: readonly string[]): string[] | null {
  let at = 0;
  while (lengthAt(DOUBTFUL, texts, at) === 0 && lengthAt(AT_START, texts, at) > 0)
    at += lengthAt(AT_START, texts, at);
  const length = lengthAt(DOUBTFUL, texts, at);
  return length > 0 && lengthAt(REMARK, texts, at) === 0 ? texts.slice(at + length) : null;
}

/** The words of a line or a sample, with each filler phrase as one word and a question marked as such. */
export function wordsOf(texts: readonly string[]): Word[] {
  const words: Word[] = [];
  let begun = false;
  for (let at = 0; at < texts.length; ) {
    const correction = begun ? 0 : lengthAt(CORRECTION, texts, at);
    if (correction > 0) {
      const isFirst = words.every((word) => word.padding);
      if (isFirst) words.push(markOf(CORRECTING));
      at += correction;
      continue;
    }
    let filler = lengthAt(begun ? ANYWHERE : AT_START, texts, at);
    if (isMusing(texts, at, !begun, filler)) words.push(markOf(MUSING));
    const closer = begun ? lengthAt(AT_END, texts, at) : 0;
    if (filler === 0 && closer > 0 && onlyFillersFrom(texts, at + closer)) filler = closer;
    if (filler > 0) {
      const text = texts.slice(at, at + filler).join(' ');
      words.push({ text, stem: text, padding: true });
      at += filler;
      continue;
    }
    // "On the first, then" names the first of something.
    const sequel =
      begun && !(texts[at] === 'first' && ARTICLES.has(texts[at - 1])) ? lengthAt(SEQUEL, texts, at) : 0;
    const text = sequel > 0 ? 'then' : texts[at];
    at += Math.max(1, sequel);
    const mark = begun ? null : questionMark(text, texts[at]);
    if (mark) words.push(markOf(mark));
    begun = true;
    words.push({ text, stem: stemOf(EQUIVALENTS.get(text) ?? text), padding: ARTICLES.has(text) });
  }
  return words;
}

function markOf(text: string): Word {
  return { text, stem: text, padding: false };
}

function isMusing(texts: readonly string[], at: number, atStart: boolean, filler: number): boolean {
  if (lengthAt(HEDGE, texts, at) > 0) return true;
  if (!atStart) return false;
  return lengthAt(REMARK, texts, at) > filler || (EXCLAMATIONS.has(texts[at]) && GREETED.has(texts[at + 1]));
}

/** A heard line's words. It is also a question if it ends as one does: "undo what", "in box two, right". */
export function heardWordsOf(texts: readonly string[]): Word[] {
  const tag = texts.findIndex((_, at) => at > 1 && at + lengthAt(TAG, texts, at) === texts.length);
  const isTagged = tag > 0 && !BEFORE_NO_TAG.has(texts[tag - 1]) && !QUESTION_WORDS.has(texts[tag - 1]);
  const words = wordsOf(isTagged ? texts.slice(0, tag) : texts);
  const endsAsking = QUESTION_WORDS.has(texts[texts.length - 1]) && texts.at(-2) !== 'me';
  const isMarked = words.some(({ text }) => text === ASKING);
  // In a question, only "or not" and its like add nothing: "what time is it" has no tag.
  if (isMarked) return texts[tag] === 'or' ? words : wordsOf(texts);
  return isTagged || endsAsking ? [markOf(ASKING), ...words] : words;
}

/** Whether a word makes its line a question or a guess. */
export function isInquiring({ text }: Word): boolean {
  return [ASKING, ASKING_LEAVE, MUSING].includes(text) || QUESTION_WORDS.has(text) || OPEN_WORDS.has(text);
}

function questionMark(first: string, second: string): string | null {
  if (LEAVE_WORDS.has(first) && second === 'i') return ASKING_LEAVE;
  const inverted = AUXILIARIES.has(first) || (COMMANDING_AUXILIARIES.has(first) && SUBJECTS.has(second));
  return inverted || QUESTION_WORDS.has(first) ? ASKING : null;
}

export function stemOf(text: string): string {
  if (ARTICLES.has(text)) return ARTICLE_STEM;
  if (text.length <= 3 || !/(?:[seg]|pp|tt)$/.test(text)) return text;
  return text
    .replace(/(?<=[^isu])s$/, '')
    .replace(/(?<=[aeiouy].*)(?<!th)ing$/, '')
    .replace(/(?<=...)e$/, '')
    .replace(/([pt])\1$/, '$1');
}

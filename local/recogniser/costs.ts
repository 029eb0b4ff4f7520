import { ASKING, LIGHT_WORDS, NEGATIONS, QUESTION_WORDS } from './english.ts';
import type { Grammar, IntentGrammar, Manner } from './grammar.ts';
import { isNumberWord } from './numbers.ts';
import type { Word } from './words.ts';

/** What each difference between a line and a sample costs. A telling word is worth about 1. */
export const COST = {
  padding: 0.01,
  /** Another ending, or another word of the same role. */
  variant: 0.04,
  /** On the other side of a slot. */
  displaced: 0.08,
  reordered: 0.02,
  light: 0.12,
  /** A word left over that other samples of the same intent use. */
  familiar: 0.22,
  unknown: 0.55,
  /** A word left over that belongs to other intents, on top of its weight. */
  foreign: 0.15,
  value: 1.1,
  /** No preposition between two slots. */
  terse: 0.3,
  /** Each slot, so that a sample's own words beat a value that reads the same. */
  slot: 0.005,
  unlistedValue: 0.3,
  /** A word of an unlisted value that none of the type's values has. */
  strangeWord: 0.05,
} as const;

const NEVER = Number.POSITIVE_INFINITY;
const LEAST_WEIGHT = 0.4;
export const SLOT_WEIGHT = 0.8;

/** A match may cost `base`, and `share` of the weight of all that matched. */
const ALLOWANCE: Readonly<Record<Manner, { base: number; share: number }>> = {
  question: { base: 0.25, share: 0.6 },
  request: { base: 0.2, share: 0.5 },
  order: { base: 0.6, share: 0.3 },
};

export function allowance(manner: Manner, matched: number): number {
  return ALLOWANCE[manner].base + ALLOWANCE[manner].share * matched;
}

/** How much a word tells of the intent. */
export function weightOf(word: Word, grammar: Grammar): number {
  if (word.padding) return COST.padding;
  if (LIGHT_WORDS.has(word.text) || word.text === ASKING) return COST.light;
  return LEAST_WEIGHT + (1 - LEAST_WEIGHT) * (grammar.rarity.get(word.stem) ?? 1);
}

/** The cost of a heard word that the sample does not have. */
export function leftOverCost(word: Word, { manner, stems }: IntentGrammar, grammar: Grammar): number {
  if (word.padding) return COST.padding;
  if (NEGATIONS.has(word.text)) return NEVER;
  const familiar = stems.has(word.stem);
  if (word.text === ASKING || QUESTION_WORDS.has(word.text)) {
    if (word.text === ASKING && (familiar || manner === 'question')) return COST.light;
    if (familiar) return COST.familiar;
    return manner === 'question' ? COST.unknown : NEVER;
  }
  const isValue = grammar.valueWords.has(word.text);
  if (manner === 'order') return familiar && (!isValue || LIGHT_WORDS.has(word.text)) ? COST.familiar : NEVER;
  if (LIGHT_WORDS.has(word.text)) return COST.light;
  if (isNumberWord(word.text)) return familiar ? COST.unknown : NEVER;
  if (familiar) return COST.familiar;
  if (isValue) return manner === 'question' ? COST.value : NEVER;
  return grammar.rarity.has(word.stem) ? COST.foreign + weightOf(word, grammar) : COST.unknown;
}

/** The cost of a sample's word that was not heard. */
export function missingCost(word: Word, manner: Manner, grammar: Grammar): number {
  if (word.padding) return COST.padding;
  if (LIGHT_WORDS.has(word.text)) return COST.light;
  return manner === 'question' && !NEGATIONS.has(word.text) ? weightOf(word, grammar) : NEVER;
}

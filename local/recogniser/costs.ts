import {
  AGAIN,
  ARTICLES,
  ASKING,
  ASKING_LEAVE,
  CORRECTING,
  LIGHT_WORDS,
  LIMIT,
  MUSING,
  NEGATIONS,
  PAST,
  QUESTION_WORDS,
  SPEAKER,
} from './english.ts';
import type { Grammar, IntentGrammar, Manner } from './grammar.ts';
import { isNumberWord } from './numbers.ts';
import type { Word } from './words.ts';

/** What each difference between a line and a sample costs. A telling word is worth about 1. */
export const COST = {
  /** Enough to tell "what is a pear" from "what is the pear", and "a second" from "the second". */
  otherArticle: 0.012,
  filler: 0.004,
  article: 0.015,
  /** Another ending, or another word of the same role. */
  variant: 0.04,
  /** On the other side of a slot. */
  displaced: 0.08,
  reordered: 0.02,
  light: 0.12,
  /** A word left over that other samples of the same intent use. */
  familiar: 0.22,
  /** A word in place of another that the intent's samples swap it with. */
  swapped: 0.25,
  unknown: 0.55,
  /** More than a one-word request is allowed, so that its verb with a strange object is not taken for it. */
  unknownInRequest: 0.72,
  /** A word left over that belongs to other intents, on top of its weight. */
  foreign: 0.15,
  value: 1.1,
  /** "And" or "then" left over in a request, which may have a second command behind it. */
  sequel: 0.5,
  /** A first phrase that was taken for padding, though it could be a verb. */
  doubtfulOpener: 0.2,
  /** No preposition between two slots. */
  terse: 0.3,
  /** Each slot, so that a sample's own words beat a value that reads the same. */
  slot: 0.01,
  /** A value that is one small word, which outside an order more often means what it says. */
  smallValue: 0.08,
  unlistedValue: 0.3,
  /** A word of an unlisted value that none of the type's values has. */
  strangeWord: 0.05,
} as const;

export const NEVER = Number.POSITIVE_INFINITY;
const LEAST_WEIGHT = 0.4;
export const SLOT_WEIGHT = 0.8;

/** A match may cost `base`, and `share` of the weight of all that matched. */
const ALLOWANCE: Readonly<Record<Manner, { base: number; share: number }>> = {
  question: { base: 0.4, share: 0.6 },
  request: { base: 0.2, share: 0.5 },
  order: { base: 0.6, share: 0.3 },
};

export function allowance(manner: Manner, matched: number): number {
  return ALLOWANCE[manner].base + ALLOWANCE[manner].share * matched;
}

/** An order's differences count this much more, so that one in doubt loses to a question that is as near. */
const ORDER_DOUBT = 1.5;

/** An order in doubt is not believed at all if it takes only part of a longer value: the "two" of "box two". */
export function withDoubt(cost: number, manner: Manner, cutsValue: boolean): number {
  if (manner !== 'order' || cost < COST.familiar) return cost;
  return cutsValue ? NEVER : cost * ORDER_DOUBT;
}

function paddingCost(word: Word): number {
  return ARTICLES.has(word.text) ? COST.article : COST.filler;
}

/** How much a word tells of the intent. */
export function weightOf(word: Word, grammar: Grammar): number {
  if (word.padding) return paddingCost(word);
  if (word.text === ASKING || word.text === ASKING_LEAVE || word.text === MUSING) return COST.variant;
  if (LIGHT_WORDS.has(word.text)) return COST.light;
  return LEAST_WEIGHT + (1 - LEAST_WEIGHT) * (grammar.rarity.get(word.stem) ?? 1);
}

function isReporting(text: string): boolean {
  return text === 'is' || text.endsWith('ed');
}

/** The cost of a heard word that the sample does not have. */
export function leftOverCost(word: Word, { manner, stems }: IntentGrammar, grammar: Grammar): number {
  if (manner === 'order' && AGAIN.has(word.text)) return NEVER;
  if (word.padding) return paddingCost(word);
  if (NEGATIONS.has(word.text)) return NEVER;
  if (word.text === CORRECTING) return manner === 'order' ? NEVER : COST.variant;
  if (word.text === MUSING) return manner === 'order' ? NEVER : COST.variant;
  const familiar = stems.has(word.stem);
  if (word.text === LIMIT && !familiar && manner !== 'question') return NEVER;
  if (word.text === ASKING_LEAVE) return familiar || manner === 'question' ? COST.variant : NEVER;
  if (word.text === ASKING) return manner === 'question' ? COST.variant : NEVER;
  if (QUESTION_WORDS.has(word.text)) {
    if (manner !== 'question') return NEVER;
    return familiar ? COST.familiar : COST.unknown;
  }
  if (SPEAKER.has(word.text)) return manner === 'order' && word.text === 'am' ? COST.variant : COST.light;
  // "Box two is on top", "I packed the pear": a report, though an order's samples may have the same words.
  if (manner === 'order' && isReporting(word.text)) return NEVER;
  const isValue = grammar.valueWords.has(word.text);
  if (manner === 'order') return familiar && (!isValue || LIGHT_WORDS.has(word.text)) ? COST.familiar : NEVER;
  // "That was a good choice" is a remark, whatever its other words.
  if (manner === 'request' && PAST.has(word.text) && !familiar) return NEVER;
  if (LIGHT_WORDS.has(word.text)) return COST.light;
  if (isNumberWord(word.text)) return familiar ? COST.unknown : NEVER;
  if (familiar) return COST.familiar;
  if (isValue) return manner === 'question' ? COST.value : NEVER;
  const rarity = grammar.rarity.get(word.stem);
  if (rarity === undefined) return manner === 'question' ? COST.unknown : COST.unknownInRequest;
  return COST.foreign + (manner === 'question' ? rarity : weightOf(word, grammar));
}

/** The cost of a sample's word that was not heard. */
export function missingCost(word: Word, manner: Manner, grammar: Grammar): number {
  if (AGAIN.has(word.text)) return COST.variant;
  if (word.padding) return paddingCost(word);
  if (word.text === MUSING) return manner === 'question' ? COST.unknown : COST.variant;
  if (LIGHT_WORDS.has(word.text)) return COST.light;
  if (word.text === ASKING_LEAVE && manner === 'question') return COST.unknown;
  return manner === 'question' && !NEGATIONS.has(word.text) ? weightOf(word, grammar) : NEVER;
}

import { allowance, COST, missingCost, NEVER, SLOT_WEIGHT, weightOf } from './costs.ts';
import { ASKING, DIRECTIONS, POINTERS, ROLES } from './english.ts';
import type { Gaps, Grammar, IntentGrammar, Manner } from './grammar.ts';
import type { Span } from './spans.ts';
import { ARTICLE_STEM, type Word } from './words.ts';

/** A heard word that is in no slot. */
export interface Loose {
  readonly word: Word;
  /** How many slots come before it. */
  readonly gap: number;
  /** The cost if the sample has no use for it. */
  readonly leftOver: number;
}

/** One way to take a line for an intent: cut into slot values and the words around them. */
export interface Reading {
  readonly intent: IntentGrammar;
  readonly words: readonly Word[];
  readonly spans: readonly Span[];
  readonly loose: readonly Loose[];
}

/** Padding costs less before a match than after it: of "okay, wait", the last word is the one meant. */
const EARLY_PADDING = 0.5;
/** A match must rest on more weight than a few small words have. */
const SUBSTANCE = 0.4;
/** A word may be swapped, or left out of a request, only where more than one other word has matched. */
const GAP_SUPPORT = 1.05;

/** What it costs to take a reading for a sample; infinite if they are too far apart or it reaches `limit`. */
export function compare(reading: Reading, sample: Gaps, grammar: Grammar, limit: number): number {
  const { loose, spans, intent } = reading;
  const { manner } = intent;
  // With two slots in an order, which side of them a word stands on is the meaning.
  const mayDisplace = manner !== 'order' || spans.length < 2;
  const used: boolean[] = [];
  let cost = 0;
  let matched = 0;
  let previous = -1;
  let paddingMissed = false;
  let wordMissed = false;
  let missing: { word: Word; gap: number } | undefined;

  for (let gap = 0; gap < sample.length; gap++) {
    for (const word of sample[gap]) {
      const role = gap < spans.length ? ROLES.get(word.text) : undefined;
      const fixed = word.padding || !mayDisplace || (role !== undefined && manner === 'order');
      let at = find(loose, used, word.stem, gap, fixed);
      if (at < 0 && word.stem === ARTICLE_STEM && gap < spans.length) at = findPointer(loose, used, gap);
      if (at >= 0) {
        used[at] = true;
        matched += weightOf(word, grammar);
        if (loose[at].word.text !== word.text) cost += word.padding ? COST.otherArticle : COST.variant;
        if (loose[at].gap !== gap) cost += COST.displaced;
        else if (at < previous) cost += role !== undefined && manner === 'order' ? NEVER : COST.reordered;
        previous = at;
      } else if (role !== undefined) {
        cost += isPlaceTurned(loose, sample, word, gap) ? NEVER : missingRoleCost(reading, role, gap);
      } else {
        paddingMissed ||= word.padding;
        wordMissed ||= !word.padding;
        const price = missingCost(word, manner, grammar);
        const swappable = price === NEVER && !missing;
        if (swappable) missing = { word, gap };
        cost += swappable ? COST.swapped : price;
      }
      if (cost >= limit) return NEVER;
    }
  }

  // A value of several words is seldom heard by chance, so a question may lean on it.
  const support = matched + SLOT_WEIGHT * (manner === 'question' ? slotWords(spans) : spans.length);
  if (wordMissed && support < GAP_SUPPORT && (missing || manner === 'request')) return NEVER;
  if (missing) {
    const at = hasBareGap(sample) ? -1 : findSwap(reading, used, missing.word, missing.gap);
    if (at < 0) return NEVER;
    used[at] = true;
  }
  const denial = manner === 'request' ? loose.findIndex((left) => left.word.text === 'not') : -1;
  for (const [at, left] of loose.entries()) {
    if (used[at]) continue;
    // What is denied is the meaning: "I'd rather not pay" is not "I'd rather not".
    if (denial >= 0 && at > denial && left.leftOver > COST.familiar) return NEVER;
    cost += leftOverCost(left, sample, manner) * (left.word.padding && at < previous ? EARLY_PADDING : 1);
  }
  if (matched <= SUBSTANCE && !isNearlyExact(reading, matched, cost, paddingMissed)) return NEVER;
  return cost < limit && cost <= allowance(manner, support) ? cost : NEVER;
}

function slotWords(spans: readonly Span[]): number {
  return spans.reduce((count, span) => count + (span.values.length > 0 ? span.end - span.start : 1), 0);
}

function find(loose: readonly Loose[], used: boolean[], stem: string, gap: number, fixed: boolean): number {
  let elsewhere = -1;
  for (let at = 0; at < loose.length; at++) {
    if (used[at] || loose[at].word.stem !== stem) continue;
    if (loose[at].gap === gap) return at;
    if (!fixed) elsewhere = at;
  }
  return elsewhere;
}

function findPointer(loose: readonly Loose[], used: boolean[], gap: number): number {
  return loose.findIndex((left, at) => !used[at] && left.gap === gap && POINTERS.has(left.word.text));
}

/** Where no word stands between two slots, the sample's verb alone says how they are related. */
function hasBareGap(sample: Gaps): boolean {
  return sample.slice(1, -1).some((gap) => gap.every((word) => word.padding));
}

function findSwap({ loose, intent }: Reading, used: boolean[], missing: Word, gap: number): number {
  return loose.findIndex(
    (left, at) =>
      !used[at] &&
      left.gap === gap &&
      left.leftOver === COST.familiar &&
      !ROLES.has(left.word.text) &&
      intent.swaps().get(missing.stem)?.has(left.word.stem),
  );
}

/** In "the pear in box one to box two" the first preposition says where it lies, which "to" cannot. */
function isPlaceTurned(loose: readonly Loose[], sample: Gaps, word: Word, gap: number): boolean {
  const isGoal = ({ text }: Word): boolean => ROLES.get(text) === 'goal';
  if (!isGoal(word) || DIRECTIONS.has(word.text) || !sample[gap + 1].some(isGoal)) return false;
  return loose.some((left) => left.gap === gap && DIRECTIONS.has(left.word.text));
}

function isPointedAt(words: readonly Word[], { start }: Span): boolean {
  return POINTERS.has(words[start - 1].text);
}

function missingRoleCost({ words, loose, spans, intent }: Reading, role: string, gap: number): number {
  const heard = loose.filter((left) => left.gap === gap);
  if (heard.some((left) => ROLES.get(left.word.text) === role)) return COST.variant;
  if (intent.manner !== 'order') return COST.light;
  // Two single words side by side may as well be a slip of the tongue as a thing and its place.
  const terse = role === 'goal' && gap > 0 && heard.length === 0 && spans[gap].end - spans[gap].start > 1;
  return terse && !isPointedAt(words, spans[gap]) ? COST.terse : NEVER;
}

function leftOverCost({ word, gap, leftOver }: Loose, sample: Gaps, manner: Manner): number {
  const beforeSlot = gap < sample.length - 1;
  if (beforeSlot && POINTERS.has(word.text)) return COST.variant;
  const role = word.padding ? undefined : ROLES.get(word.text);
  if (role === undefined) return leftOver;
  if (beforeSlot && sample[gap].some((other) => ROLES.get(other.text) === role)) return COST.variant;
  if (manner === 'order') return NEVER;
  if (beforeSlot) return Math.min(leftOver, COST.familiar);
  return role === 'sequel' && manner === 'request' ? COST.sequel : leftOver;
}

/** Whether a match that rests on small words and slots alone is close enough to stand. */
function isNearlyExact(
  { spans, intent, loose }: Reading,
  matched: number,
  cost: number,
  paddingMissed: boolean,
): boolean {
  if (spans.some((span) => span.values.length === 0)) return spans.length > 1 && matched >= COST.light;
  if (spans.length > 0 && intent.manner === 'order') return spans.length > 1 || cost < COST.light;
  const isAsked = intent.manner === 'question' && loose[0]?.word.text === ASKING;
  if (spans.length > 0) return (isAsked && slotWords(spans) > 1) || cost < COST.familiar;
  return !paddingMissed && cost < COST.light;
}

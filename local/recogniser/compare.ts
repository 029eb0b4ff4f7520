import { allowance, COST, missingCost, SLOT_WEIGHT, weightOf } from './costs.ts';
import { ROLES } from './english.ts';
import type { Gaps, Grammar, Manner } from './grammar.ts';
import type { Span } from './spans.ts';
import type { Word } from './words.ts';

/** A heard word that is in no slot. */
export interface Loose {
  readonly word: Word;
  /** How many slots come before it. */
  readonly gap: number;
  /** The cost if the sample has no use for it. */
  readonly leftOver: number;
}

/** One way to cut a line into slot values and the words around them. */
export interface Reading {
  readonly spans: readonly Span[];
  readonly loose: readonly Loose[];
}

const NEVER = Number.POSITIVE_INFINITY;

/** What it costs to take a reading for a sample; infinite if they are too far apart or it passes `limit`. */
export function compare(
  reading: Reading,
  sample: Gaps,
  manner: Manner,
  grammar: Grammar,
  limit: number,
): number {
  const { loose, spans } = reading;
  // With two slots in an order, which side of them a word stands on is the meaning.
  const mayDisplace = manner !== 'order' || spans.length < 2;
  const used: boolean[] = [];
  let cost = 0;
  let matched = 0;
  let previous = -1;
  let paddingMissed = false;

  for (const [gap, words] of sample.entries()) {
    for (const word of words) {
      const role = gap < spans.length ? ROLES.get(word.text) : undefined;
      const fixed = word.padding || !mayDisplace || (role !== undefined && manner === 'order');
      const at = find(loose, used, word, gap, fixed);
      if (at >= 0) {
        used[at] = true;
        matched += weightOf(word, grammar);
        if (loose[at].word.text !== word.text && !word.padding) cost += COST.variant;
        if (loose[at].gap !== gap) cost += COST.displaced;
        else if (at < previous) cost += COST.reordered;
        previous = at;
      } else if (role !== undefined) {
        cost += missingRoleCost(reading, role, gap, manner);
      } else {
        paddingMissed ||= word.padding;
        cost += missingCost(word, manner, grammar);
      }
      if (cost >= limit) return NEVER;
    }
  }
  for (const [at, left] of loose.entries()) {
    if (!used[at]) cost += leftOverCost(left, sample, manner);
  }
  if (!hasSubstance(reading, manner, matched, cost, paddingMissed)) return NEVER;
  return cost < limit && cost <= allowance(manner, matched + SLOT_WEIGHT * spans.length) ? cost : NEVER;
}

function find(loose: readonly Loose[], used: boolean[], word: Word, gap: number, fixed: boolean): number {
  let elsewhere = -1;
  for (let at = 0; at < loose.length; at++) {
    if (used[at] || loose[at].word.stem !== word.stem) continue;
    if (loose[at].gap === gap) return at;
    if (!fixed) elsewhere = at;
  }
  return elsewhere;
}

function missingRoleCost({ loose, spans }: Reading, role: string, gap: number, manner: Manner): number {
  const heard = loose.filter((left) => left.gap === gap);
  if (heard.some((left) => ROLES.get(left.word.text) === role)) return COST.variant;
  if (manner !== 'order') return COST.light;
  // Two single words side by side may as well be a slip of the tongue as a thing and its place.
  const terse = role === 'goal' && gap > 0 && heard.length === 0 && spans[gap].end - spans[gap].start > 1;
  return terse ? COST.terse : NEVER;
}

function leftOverCost({ word, gap, leftOver }: Loose, sample: Gaps, manner: Manner): number {
  const role = word.padding ? undefined : ROLES.get(word.text);
  if (role === undefined) return leftOver;
  const beforeSlot = gap < sample.length - 1;
  if (beforeSlot && sample[gap].some((other) => ROLES.get(other.text) === role)) return COST.variant;
  return manner === 'order' ? NEVER : Math.min(leftOver, beforeSlot ? COST.familiar : leftOver);
}

/** Whether the likeness rests on more than small words, where there is any difference at all. */
function hasSubstance(
  { spans }: Reading,
  manner: Manner,
  matched: number,
  cost: number,
  paddingMissed: boolean,
): boolean {
  const tellingWord = matched > 3 * COST.light;
  if (tellingWord) return true;
  if (spans.some((span) => span.values.length === 0)) return spans.length > 1 && matched >= COST.light;
  if (spans.length > 0) return manner === 'order' || cost < 2 * COST.light;
  return !paddingMissed && cost < COST.light;
}

import { compare, type Loose, type Reading } from './compare.ts';
import { COST, leftOverCost } from './costs.ts';
import { LIGHT_WORDS, ROLES } from './english.ts';
import type { Grammar, IntentGrammar, Shape } from './grammar.ts';
import { isNumberWord } from './numbers.ts';
import { listedSpans, type Span, unlistedSpans } from './spans.ts';
import type { Word } from './words.ts';

export interface Match {
  readonly intent: IntentGrammar;
  readonly shape: Shape;
  /** One for each of the shape's slots. */
  readonly spans: readonly Span[];
  readonly cost: number;
}

/** No match costs more, however long the line. */
const DEAREST = 3;

/** The cheapest match of a line with any sample. Values that no type lists are a last resort. */
export function bestMatch(words: readonly Word[], grammar: Grammar): Match | null {
  const listed = new Map([...grammar.lexicons].map(([type, lexicon]) => [type, listedSpans(words, lexicon)]));
  const match = search(words, grammar, listed, null);
  if (match) return match;
  const unlisted = unlistedSpans(words, (word) => mayBeValue(word, grammar));
  const known = [...listed.values()].flat();
  const strange = unlisted.filter(
    ({ start, end }) => !known.some((span) => span.start <= start && span.end >= end),
  );
  return search(words, grammar, listed, strange);
}

function mayBeValue(word: Word, grammar: Grammar): boolean {
  if (word.padding || ROLES.has(word.text) || LIGHT_WORDS.has(word.text)) return false;
  return isNumberWord(word.text) || grammar.valueWords.has(word.text) || !grammar.rarity.has(word.stem);
}

function search(
  words: readonly Word[],
  grammar: Grammar,
  listed: ReadonlyMap<string, readonly Span[]>,
  unlisted: readonly Span[] | null,
): Match | null {
  let best = null as Match | null;
  for (const intent of grammar.intents) {
    const leftOver = words.map((word) => leftOverCost(word, intent, grammar));
    // The least that each word can cost outside a slot, whatever the sample.
    const floor = words.map((word, at) =>
      intent.stems.has(word.stem) || ROLES.has(word.text) ? 0 : leftOver[at],
    );
    for (const shape of intent.shapes) {
      const choices = shape.slots.map(({ type }) => [...(listed.get(type) ?? []), ...(unlisted ?? [])]);
      for (const spans of cuts(choices, floor, best?.cost ?? DEAREST)) {
        const reading = readingOf(words, spans, leftOver);
        const base = slotsCost(words, spans, shape, grammar);
        for (const sample of shape.samples) {
          const limit: number = (best?.cost ?? DEAREST) - base;
          const cost: number = base + compare(reading, sample, intent.manner, grammar, limit);
          if (Number.isFinite(cost)) best = { intent, shape, spans, cost };
        }
      }
    }
  }
  return best;
}

/** Each way to choose one span a slot, in order and at most one unlisted, that leaves little enough outside. */
function cuts(choices: readonly (readonly Span[])[], floor: readonly number[], limit: number): Span[][] {
  const found: Span[][] = [];
  const between = (from: number, to: number): number =>
    floor.slice(from, to).reduce((sum, cost) => sum + cost, 0);
  const extend = (spans: Span[], from: number, cost: number): void => {
    if (cost >= limit) return;
    if (spans.length === choices.length) {
      if (cost + between(from, floor.length) < limit) found.push(spans);
      return;
    }
    const hasUnlisted = spans.some((span) => span.values.length === 0);
    for (const span of choices[spans.length]) {
      if (span.start < from || (hasUnlisted && span.values.length === 0)) continue;
      extend([...spans, span], span.end, cost + between(from, span.start));
    }
  };
  extend([], 0, 0);
  return found;
}

function readingOf(words: readonly Word[], spans: readonly Span[], leftOver: readonly number[]): Reading {
  const loose: Loose[] = [];
  for (const [at, word] of words.entries()) {
    if (spans.some((span) => span.start <= at && at < span.end)) continue;
    loose.push({ word, gap: spans.filter((span) => span.end <= at).length, leftOver: leftOver[at] });
  }
  return { spans, loose };
}

function slotsCost(words: readonly Word[], spans: readonly Span[], shape: Shape, grammar: Grammar): number {
  let cost = COST.slot * spans.length;
  for (const [slot, span] of spans.entries()) {
    if (span.values.length > 0) continue;
    const usual = grammar.lexicons.get(shape.slots[slot].type)?.words;
    const strange = words.slice(span.start, span.end).filter((word) => !usual?.has(word.text));
    cost += COST.unlistedValue + COST.strangeWord * strange.length;
  }
  return cost;
}

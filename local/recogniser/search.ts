import { compare, type Loose, type Reading } from './compare.ts';
import { COST, leftOverCost, NEVER, withDoubt } from './costs.ts';
import { ARTICLES, LIGHT_WORDS, POINTERS, ROLES } from './english.ts';
import { gistOf } from './gist.ts';
import type { Grammar, IntentGrammar, Manner, Shape } from './grammar.ts';
import { isNumberWord } from './numbers.ts';
import { listedSpans, type Span, unlistedSpans } from './spans.ts';
import type { Word } from './words.ts';

export interface Match {
  readonly intent: IntentGrammar;
  /** Each filled slot's words, by its name. */
  readonly spans: ReadonlyMap<string, Span>;
  readonly words: readonly Word[];
  readonly cost: number;
}

/** No match costs more, however long the line. */
const DEAREST = 3;
/** An unlisted value is believed only where the words around it are close to a sample's. */
const DEAREST_UNLISTED = 0.7;

/** The cheapest match of a line with any sample. Failing that, one with a value that no type lists, and then its gist. */
export function bestMatch(words: readonly Word[], grammar: Grammar): Match | null {
  const listed = new Map([...grammar.lexicons].map(([type, lexicon]) => [type, listedSpans(words, lexicon)]));
  // Most lines are very near a sample, and a low limit finds those with little work.
  const match = search(words, grammar, listed, [], COST.light) ?? search(words, grammar, listed, [], DEAREST);
  if (match) return match;
  const unlisted = unlistedSpans(words, (word) => mayBeValue(word, grammar));
  const known = [...listed.values()].flat();
  const strange = unlisted.filter(
    ({ start, end }) => !known.some((span) => span.start <= start && span.end >= end),
  );
  const guess = strange.length > 0 ? search(words, grammar, listed, strange, DEAREST_UNLISTED) : null;
  if (guess) return guess;
  const intent = gistOf(words, grammar);
  return intent && { intent, spans: new Map(), words, cost: DEAREST };
}

function mayBeValue(word: Word, grammar: Grammar): boolean {
  if (word.padding || ROLES.has(word.text) || LIGHT_WORDS.has(word.text)) return false;
  return isNumberWord(word.text) || grammar.valueWords.has(word.text) || !grammar.rarity.has(word.stem);
}

function search(
  words: readonly Word[],
  grammar: Grammar,
  listed: ReadonlyMap<string, readonly Span[]>,
  unlisted: readonly Span[],
  dearest: number,
): Match | null {
  let best: Match | null = null;
  let limit = dearest;
  for (const intent of grammar.intents) {
    const leftOver = words.map((word) => leftOverCost(word, intent, grammar));
    // The least that each word can cost outside a slot, whatever the sample.
    const floor = words.map((word, at) =>
      word.padding || intent.stems.has(word.stem) || ROLES.has(word.text) || POINTERS.has(word.text)
        ? 0
        : leftOver[at],
    );
    const inSlots = (intent.intent.slots ?? []).flatMap(({ type }) => [
      ...(listed.get(type) ?? []),
      ...unlisted,
    ]);
    const outside = floor.filter((_, at) => !inSlots.some((span) => span.start <= at && at < span.end));
    if (outside.reduce((sum, cost) => sum + cost, 0) >= limit) continue;
    for (const shape of intent.shapes()) {
      const choices = shape.slots.map(({ type }) => [...(listed.get(type) ?? []), ...unlisted]);
      for (const spans of cuts(choices, floor, limit)) {
        const reading = { intent, words, spans, loose: looseWords(words, spans, leftOver) };
        const base = slotsCost(reading, shape, grammar);
        const cutsValue = spans.some((span, at) => choices[at].some((other) => isInside(span, other)));
        for (const sample of shape.samples) {
          const cost =
            base + withDoubt(compare(reading, sample, grammar, limit - base), intent.manner, cutsValue);
          if (cost >= limit) continue;
          best = {
            intent,
            spans: new Map(spans.map((span, at) => [shape.slots[at].name, span])),
            words,
            cost,
          };
          limit = cost;
        }
      }
    }
  }
  return best;
}

function isInside(span: Span, other: Span): boolean {
  const isLonger = other.end - other.start > span.end - span.start;
  return isLonger && other.values.length > 0 && other.start <= span.start && other.end >= span.end;
}

/** Each way to choose one span a slot, in order and at most one unlisted, that leaves little enough outside. */
function cuts(choices: readonly (readonly Span[])[], floor: readonly number[], limit: number): Span[][] {
  const found: Span[][] = [];
  const between = (from: number, to: number): number => {
    let cost = 0;
    for (let at = from; at < to; at++) cost += floor[at];
    return cost;
  };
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

function looseWords(words: readonly Word[], spans: readonly Span[], leftOver: readonly number[]): Loose[] {
  const loose: Loose[] = [];
  for (const [at, word] of words.entries()) {
    if (spans.some((span) => span.start <= at && at < span.end)) continue;
    loose.push({ word, gap: spans.filter((span) => span.end <= at).length, leftOver: leftOver[at] });
  }
  return loose;
}

/**
 * Before a verb or another value, "to" is the small word: "I get to pack", "to box three". It is still a value
 * before a word that the samples have there (`followers`), and in an order before a preposition.
 */
function smallValueCost(
  words: readonly Word[],
  span: Span,
  manner: Manner,
  followers: readonly (Word | undefined)[],
): number {
  const next = words[span.end];
  const leadsOn = next?.padding === false && !ARTICLES.has(words[span.start - 1]?.text);
  const isExpected = leadsOn && manner !== 'question' && followers.some((word) => word?.stem === next.stem);
  if (manner !== 'order') return leadsOn && !isExpected ? COST.unknown : COST.smallValue;
  return leadsOn && !isExpected && !ROLES.has(next.text) ? NEVER : 0;
}

function slotsCost({ words, spans, intent }: Reading, shape: Shape, grammar: Grammar): number {
  let cost = COST.slot * spans.length;
  for (const [slot, span] of spans.entries()) {
    const isSmall = span.end === span.start + 1 && ROLES.has(words[span.start].text);
    if (isSmall)
      cost += smallValueCost(
        words,
        span,
        intent.manner,
        shape.samples.map((gaps) => gaps[slot + 1][0]),
      );
    if (span.values.length > 0) continue;
    const usual = grammar.lexicons.get(shape.slots[slot].type)?.words;
    const strange = words.slice(span.start, span.end).filter((word) => !usual?.has(word.text));
    cost += COST.unlistedValue + COST.strangeWord * strange.length;
  }
  return cost;
}

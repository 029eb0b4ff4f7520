// The ways to take a sentence, and how likely each is. The grammar and the guessed topics propose them, and a
// linear model weighs each by what it leaves over.

import { type Command, NOT_UNDERSTOOD } from '../play/command.ts';
import { partOf } from './classes.ts';
import { isSame } from './moves.ts';
import { both, movesCards, namesCard, type Order, phrasesIn, tailOf } from './orders.ts';
import { has, type Text } from './patterns.ts';
import type { Step } from './steps.ts';
import type { Guess } from './topics.ts';
import { meaningOf, type Rule } from './vocabulary.ts';
import { chancesOf, rowOf, UNIT } from './weights.ts';

/** What the grammar has found in a sentence. */
export interface Parse {
  readonly text: Text;
  /** The words that were searched for orders, and the same by their classes. */
  readonly words: readonly string[];
  readonly classed: readonly string[];
  readonly found: readonly Order[];
  /** The words before those, which may make a correction of the rest: "no, I meant". */
  readonly opening?: readonly string[];
  /** How many of the words no phrasing has had. */
  readonly unknown: number;
  /** It has a word of doubt, or "instead", anywhere in it. */
  readonly doubts: boolean;
  readonly instead: boolean;
  readonly isAnswer: boolean;
  readonly hands: boolean;
}

export interface Reading {
  readonly command: Command;
  readonly features: readonly string[];
  /** The first order that it rests on. A guessed one has none. */
  readonly order?: Order;
  /** It changes nothing, and so costs little if it is wrong. */
  readonly answers?: boolean;
  /** The grammar takes it for no order, so it moves no card unasked however likely it is. */
  readonly denied?: boolean;
}

/** How many words, and how many other orders, are looked at on each side. */
const REACH = { words: 12, orders: 3 } as const;
const LIKELIEST_TOPICS = 3;
const ENDING: readonly Command['kind'][] = ['no', 'stop'];
/** The least chance at which a guess is a reading, and at which one that changes anything is, in known words or not. */
const LEAST_CHANCE = { any: 0.03, change: 0.35, strange: 0.8 } as const;
const STEPS = [0.01, 0.05, 0.2, 0.5, 0.8, 0.95, 0.99];

/** A feature for each step that a chance has passed, so that a higher chance has all that a lower one has. */
function graded(name: string, chance: number): string[] {
  return [name, ...STEPS.flatMap((step, at) => (chance > step ? `${name}>${at}` : []))];
}

function topicOf({ steps, command: { kind } }: Order): string {
  return steps ? 'move' : kind === 'open-game' ? 'new-game' : kind;
}

function shapeOf({ steps, form, whole, open }: Order): string {
  if (!steps) return open ? 'open' : `rule-${form}`;
  return `${form}-${whole ? 'whole' : steps.some(namesCard) ? 'card' : 'vague'}`;
}

/** "Add it" and "one two" could be about anything, and are not enough beside words that are never said of cards. */
function isSlight({ steps, form, mood, whole }: Order): boolean {
  if (!steps || steps[0].phrase.call?.verb === 'bid' || (whole && mood === 'order')) return false;
  return form === 'verb' ? !steps.some(namesCard) && !steps[0].phrase.call : !whole || !steps.some(isSuited);
}

function isSuited({ phrase: { card } }: Step): boolean {
  return card?.kind === 'card' && Boolean(card.suit ?? card.colour);
}

/** The grammar is surer of what stands before a verb than of what stands before a bare card. */
function isDenied({ mood, form, start }: Order): boolean {
  return (
    mood !== 'order' &&
    mood !== 'unsure' &&
    (form === 'verb' || start === 0 || !['remark', 'question'].includes(mood))
  );
}

/** An order's own words and parts, and the words on each side of it. */
function orderFeatures(order: Order, { classed, isAnswer, hands }: Parse): string[] {
  const { start, end, mood, steps = [], command, refers } = order;
  const word = (at: number): string => classed[at] ?? (at < 0 ? '^' : '$');
  const part = (at: number): string => (classed[at] ? partOf(classed[at]) : word(at));
  const [shape, topic] = [shapeOf(order), topicOf(order)];
  const around = [[start - 1, -1, '<'] as const, [end, 1, '>'] as const].flatMap(([at, by, side]) => {
    const near = [word(at), part(at), `${part(at)} ${part(at + by)}`, `${word(at)} ${word(at + by)}`];
    const far = [
      `${word(at)} ${part(at + by)}`,
      `${part(at)} ${word(at + by)}`,
      `${part(at)} ${part(at + by)} ${part(at + 2 * by)}`,
      `${word(at)} ${word(at + by)} ${word(at + 2 * by)}`,
    ];
    return [
      ...[...near, ...far].map((each) => `${side}${each}`),
      ...near.map((each) => `${shape}${side}${each}`),
      `${topic}${side}${part(at)}`,
      `${word(at - by)}${side}${word(at)}`,
      `${word(at - by)}${side}${part(at)}`,
    ];
  });
  const kinds = steps.map(({ verb, phrase }) => `${verb ?? ''}(${Object.keys(phrase).join()})`);
  return [
    ...[mood, `${mood} ${shape}`].map((each) => `@${each}`),
    ...[
      shape,
      `=${command.kind}`,
      `${shape} ${word(start)}`,
      `${shape} ${command.kind} ${isAnswer} ${hands}`,
    ],
    ...around,
    ...new Set(kinds.map((kind, at) => `${kinds[at - 1] ?? ''}=${kind}`)),
    ...(refers ? [`refers ${shape}`] : []),
    ...(steps.some(({ doubtful }) => doubtful) ? ['doubtful'] : []),
  ];
}

/** A card, a place or another order that a reading leaves out. */
function lostFeatures(other: Order, orders: readonly Order[], { classed }: Parse): string[] {
  const [first, last] = [orders[0], orders[orders.length - 1]];
  const own = orders.flatMap(phrasesIn).flatMap(Object.values);
  const names = other.steps?.flatMap(({ phrase }) => Object.values(phrase));
  const isRepeat = names
    ? names.every((name) => own.some((each) => isSame(each, name)))
    : isSame(other.command, last.command);
  const isLater = other.start >= last.end;
  const gap = isLater ? classed.slice(last.end, other.start) : classed.slice(other.end, first.start);
  const lost = `-${isLater ? '>' : '<'}${isRepeat ? 'same' : shapeOf(other)}`;
  return [
    lost,
    `@${other.mood}${lost}`,
    `${lost} ${shapeOf(first)}`,
    `${lost} ${topicOf(other)} ${topicOf(first)}`,
    `${lost} ${gap.slice(0, 3).map(partOf).join(' ')}`,
    `${lost} after ${partOf(classed[other.start - 1] ?? '')}`,
    ...gap.slice(0, REACH.words).map((word) => `-${isLater ? '>' : '<'}${isRepeat}${word}`),
  ];
}

function ordered(command: Command, orders: readonly Order[], parse: Parse, topics: Guess): Reading[] {
  const { classed, found, opening, doubts, instead } = parse;
  const [first, last] = [orders[0], orders[orders.length - 1]];
  const chanceOf = (names: readonly string[]): number =>
    topics.reduce((sum, { topic, chance }) => sum + (names.includes(topic) ? chance : 0), 0);
  const sides = {
    '<<': classed.slice(Math.max(0, first.start - REACH.words), first.start),
    '>>': classed.slice(last.end, last.end + REACH.words),
  };
  const at = found.findIndex(({ end }) => end > first.start);
  const lost = found
    .slice(Math.max(0, at - REACH.orders), at + orders.length + REACH.orders)
    .filter((other) => orders.every(({ start, end }) => other.end <= start || other.start >= end));
  // A link of a chain is meant as the chain's start is: "I was going to play the six and draw".
  const before = found.findLast(({ start }) => start < first.start);
  const isLinked =
    before?.form === 'verb' &&
    isDenied(before) &&
    partOf(classed[first.start - 1]) === 'AND' &&
    first.start <= before.end + 2;
  const isAll = first.start === 0 && last.end === classed.length;
  const features = [
    ...orders.flatMap((order) => orderFeatures(order, parse)),
    ...orders.slice(1).flatMap((order, before) => {
      const link = classed.slice(orders[before].end, order.start);
      return [
        `+${topicOf(orders[before])} ${topicOf(order)}`,
        `+${link.map(partOf).join(' ')}`,
        ...link.map((word) => `+${word}`),
      ];
    }),
    ...lost.flatMap((other) => lostFeatures(other, orders, parse)),
    ...Object.entries(sides).flatMap(([side, words]) => [
      `${side}${Math.min(words.length, 4)} ${shapeOf(first)}`,
      ...new Set(words.flatMap((word) => [`${side}${word}`, `${side}${partOf(word)}`])),
    ]),
    ...graded(`%${isAll ? 'all' : first.steps ? 'move' : 'rule'}`, chanceOf(orders.map(topicOf))),
    ...graded('%harmless', chanceOf(['harmless'])),
    ...(found.includes(first) ? [] : ['tail']),
    ...(isAll ? [`all ${shapeOf(first)}`] : []),
    ...(doubts ? ['@doubts'] : []),
    ...graded(`%strange ${shapeOf(first)}`, parse.unknown / classed.length),
  ];
  const reading = {
    command,
    features,
    order: first,
    denied: isDenied(first) || isLinked || (parse.unknown > 0 && isSlight(first)),
  };
  if (!first.steps || command.kind === 'select' || !(opening || instead)) return [reading];
  const marks = [
    opening?.join(' '),
    ...(opening ?? []),
    ...sides['<<'].slice(0, 2),
    `${opening?.at(-1)} ${classed[0]}`,
    ...features.filter((each) => /^[<>]{2}/.test(each)),
    first.steps[0].phrase.call?.verb,
  ];
  return [
    { ...reading, features: [...features, `uncorrected ${opening?.[0]}`] },
    {
      ...reading,
      command: { kind: 'mistake', meant: command },
      features: [...features, ...marks.map((each) => `!${each}`)],
    },
  ];
}

/** Each order alone, and each with the next one or two that it can be joined to. */
function orderReadings(parse: Parse, topics: Guess): Reading[] {
  const sound = parse.found.filter(
    ({ steps, command }) => command !== NOT_UNDERSTOOD && !steps?.some(({ muddled }) => muddled),
  );
  const from = (command: Command, orders: readonly Order[], next: number): Reading[] => [
    ...ordered(command, orders, parse, topics),
    ...sound.slice(next, orders.length < 3 ? next + 2 : 0).flatMap((order, skipped) => {
      const joined = both(command, orders[orders.length - 1], order);
      return joined ? from(joined, [...orders, order], next + skipped + 1) : [];
    }),
  ];
  return sound.flatMap((order, at) => {
    const tail = tailOf(order, parse.words);
    return [
      ...from(order.command, [order], at + 1),
      ...(tail ? ordered(tail.command, [tail], parse, topics) : []),
    ];
  });
}

function guessedReadings(
  { text, found, classed, hands, unknown, doubts }: Parse,
  topics: Guess,
  rules: readonly Rule[],
): Reading[] {
  return topics.slice(0, LIKELIEST_TOPICS).flatMap(({ topic, chance }, rank) => {
    const rule = chance > LEAST_CHANCE.any ? rules.find((each) => each.topic === topic) : undefined;
    const command = rule && meaningOf(rule, text);
    if (!command || command === NOT_UNDERSTOOD) return [];
    const moves = movesCards(command);
    const isWorded = !rule.say || has(text, rule.say);
    if (rule.say && chance < (unknown === 0 ? LEAST_CHANCE.change : LEAST_CHANCE.strange)) return [];
    if (!isWorded && (moves || classed.length > 5)) return [];
    // "I'd rather not draw" is no answer to a question, which could end the session.
    if (
      ENDING.includes(command.kind) &&
      found.some(({ mood, command: own }) => mood === 'declined' && movesCards(own))
    )
      return [];
    const sort = moves ? '?moves' : rule.say ? '?changes' : '?answers';
    const features = [
      ...graded(`%${sort}`, chance),
      ...graded(`%strange ${sort}`, unknown / classed.length),
      ...[
        `?${topic}`,
        `${sort} ${rank}`,
        `${sort} ${isWorded}`,
        `${sort} hands ${hands}`,
        `?${topic} ${classed[0]}`,
      ],
      ...new Set(classed.flatMap((word) => [`${sort} ${word}`, `${sort} ${partOf(word)}`])),
      ...new Set(
        found.map((order) => `@${order.mood} ${sort} ${topicOf(order) === topic} ${shapeOf(order)}`),
      ),
    ];
    const denied = moves && (doubts || found.some((order) => !order.steps && isDenied(order)));
    return { command, features, answers: sort === '?answers', denied };
  });
}

/** The first is that the sentence asks for nothing, or for something that no other reading has. */
export function readingsOf(parse: Parse, topics: Guess, rules: readonly Rule[]): Reading[] {
  return [
    { command: NOT_UNDERSTOOD, features: [] },
    ...orderReadings(parse, topics),
    ...guessedReadings(parse, topics, rules),
  ];
}

export type Weighed = Reading & { readonly chance: number };

function likeliestFirst(one: Weighed, other: Weighed): number {
  return other.chance - one.chance;
}

function fitted(feature: string): number {
  return (rowOf('readings', feature)?.[0] ?? 0) * UNIT;
}

/** The likeliest first. Readings that come to the same move pool their chances, even if one is a correction. */
export function weighed(readings: readonly Reading[], weightOf = fitted): Weighed[] {
  const weights = new Map<string, number>();
  const scoreOf = (feature: string): number =>
    weights.get(feature) ?? (weights.set(feature, weightOf(feature)).get(feature) as number);
  const chances = chancesOf(
    readings.map(({ features }) => features.reduce((sum, each) => sum + scoreOf(each), 0)),
  );
  const pooled = new Map<string, Weighed>();
  for (const reading of readings.map((each, at) => ({ ...each, chance: chances[at] })).sort(likeliestFirst)) {
    const { command, chance } = reading;
    const key = JSON.stringify((command.kind === 'mistake' && command.meant) || command);
    const known = pooled.get(key);
    pooled.set(key, known ? { ...known, chance: known.chance + chance } : reading);
  }
  return [...pooled.values()].sort(likeliestFirst);
}

// The ways to take a sentence, and how likely each is. The grammar proposes many, and the network weighs each by
// the words that it rests on.

import type { Command } from '../play/command.ts';
import type { MovePhrase } from '../play/names.ts';
import { chancesOf } from './network.ts';
import type { Stretch, Text } from './patterns.ts';
import { pooled } from './pools.ts';
import { meaningOf, type Rule } from './vocabulary.ts';
import { type Opinion, rowOf, TOPICS } from './weights.ts';

/** Some words, and what the grammar takes them for. */
export interface Part extends Stretch {
  readonly traits: readonly string[];
}

export interface Reading {
  readonly topic: string;
  /** How its parts are put together. The main one is first. A reading that is only a guessed topic has none. */
  readonly how: string;
  readonly parts: readonly Part[];
  /** Most readings are never asked for theirs. */
  command(): Command | undefined;
  /** Its moves, to be asked about or joined to others. */
  readonly phrases?: readonly MovePhrase[];
}

/** Takes a claim about the word at a place. */
type Mark = (at: number, name: string) => void;

/** The claims of a part, which are the same in every reading that has it. */
export function partMarks({ start, end, traits }: Part, mark: Mark): void {
  for (const trait of traits) {
    mark(start, `<${trait}`);
    mark(end - 1, `>${trait}`);
  }
  for (let at = start; at < end; at++) mark(at, `=${traits[0]}`);
}

/** The claims of how a reading's parts are put together. */
export function linkMarks({ how, parts }: Reading, mark: Mark): void {
  parts.forEach(({ start, end }, index) => {
    mark(start, `<${how} ${Math.min(index, 2)}`);
    mark(end - 1, `>${how} ${Math.min(index, 2)}`);
    if (index === 0) return;
    const before = parts[index - 1];
    const [from, to] = before.start < start ? [before.end, start] : [end, before.start];
    mark(start, `+${how} ${before.start < start} ${from === to}`);
    const between = `+${how}`;
    for (let at = from; at < to; at++) mark(at, between);
  });
}

export interface Weighed {
  readonly reading: Reading;
  readonly command: Command | undefined;
  readonly chance: number;
}

/** A reading with less chance than this is not looked at. */
const LEAST_CHANCE = 0.005;

/** The chance of each topic and then of each reading, as the mean of what the networks give it. */
function meanChances(readings: readonly Reading[], opinions: readonly Opinion[]): number[] {
  const worthOf = <T>(marked: T, marks: (each: T, mark: Mark) => void): number[] => {
    const sums = opinions.map(() => 0);
    marks(marked, (at, name) => {
      const row = rowOf(name);
      for (let each = 0; row !== undefined && each < sums.length; each++)
        sums[each] += opinions[each].scoreOf(at, row);
    });
    return sums;
  };
  const parts = new Map<Part, number[]>();
  const scores = opinions.map(({ topics }) => [...topics]);
  for (const reading of readings) {
    const [links, topic] = [worthOf(reading, linkMarks), TOPICS.indexOf(reading.topic)];
    for (const part of reading.parts) if (!parts.has(part)) parts.set(part, worthOf(part, partMarks));
    for (const [each, own] of scores.entries())
      own.push(
        reading.parts.reduce(
          (sum, part) => sum + (parts.get(part) as number[])[each],
          own[topic] + links[each],
        ),
      );
  }
  const chances = scores.map(chancesOf);
  return chances[0].map((_, at) => chances.reduce((sum, own) => sum + own[at], 0) / chances.length);
}

/** These readings and one for each topic, the likeliest first. Those that come to the same move pool their chances. */
export function weighed(
  orders: readonly Reading[],
  opinions: readonly Opinion[],
  text: Text,
  rules: readonly Rule[],
): Weighed[] {
  const guesses = TOPICS.map((topic): Reading => {
    const command = (): Command | undefined => {
      const rule = rules.find((each) => each.when === 'guessed' && each.topic === topic);
      return rule && meaningOf(rule, text);
    };
    return { topic, how: 'guess', parts: [], command };
  });
  const chances = meanChances(orders, opinions);
  return pooled(
    [...guesses, ...orders].flatMap((reading, at) =>
      chances[at] > LEAST_CHANCE ? { reading, command: reading.command(), chance: chances[at] } : [],
    ),
  );
}

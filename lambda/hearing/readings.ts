// The ways to take a sentence, and how likely each is. The grammar proposes many, and the network weighs each by
// the words that it rests on.

import type { Command } from '../play/command.ts';
import type { MovePhrase } from '../play/names.ts';
import { chancesOf } from './network.ts';
import type { Stretch, Text } from './patterns.ts';
import { meaningOf, type Rule } from './vocabulary.ts';
import { type Heard, TOPICS } from './weights.ts';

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

/** Calls `mark` with each claim that a reading makes about a word. */
export function marksOf({ how, parts }: Reading, mark: (at: number, name: string) => void): void {
  parts.forEach(({ start, end, traits }, index) => {
    const role = `${how} ${Math.min(index, 1)}`;
    for (const trait of [role, ...traits]) {
      mark(start, `<${trait}`);
      mark(end - 1, `>${trait}`);
    }
    for (let at = start; at < end; at++) mark(at, `=${traits[0]}`);
    if (index === 0) return;
    const before = parts[index - 1];
    const [from, to] = before.start < start ? [before.end, start] : [end, before.start];
    mark(start, `+${how} ${before.start < start} ${from === to}`);
    for (let at = from; at < to; at++) mark(at, `+${how}`);
  });
}

export interface Weighed {
  readonly reading: Reading;
  readonly command: Command | undefined;
  readonly chance: number;
}

/** A reading with less chance than this is not looked at. */
const LEAST_CHANCE = 0.005;

/** A card, a pile, a number or a suit comes to the same whether it is named, played, called or put right. */
function keyOf({ reading, command }: Weighed): string {
  const meant = (command?.kind === 'mistake' && command.meant) || command;
  const phrases =
    meant?.kind === 'name' ? reading.phrases : meant?.kind === 'move' && !meant.sequel && meant.phrases;
  if (!phrases) return JSON.stringify(meant ?? reading.topic);
  const namesIn = ({ call, card, from, to, as }: MovePhrase): unknown[] => {
    if (call?.verb === 'bid') return [{ kind: 'card', rank: call.tricks }];
    if (call?.verb === 'suit') return [{ kind: 'card', suit: call.suit }];
    if (call) return call.verb === 'pass' && call.cards && !call.kept ? [...call.cards] : [call];
    return from || to || as ? [card, from, to, as] : [card];
  };
  return JSON.stringify(phrases.map(namesIn));
}

/** These readings and one for each topic, the likeliest first. Those that come to the same move pool their chances. */
export function weighed(
  orders: readonly Reading[],
  heard: Heard,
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
  const scores = orders.map((reading) => {
    let score = heard.topics[TOPICS.indexOf(reading.topic)];
    marksOf(reading, (at, name) => {
      score += heard.scoreOf(at, name);
    });
    return score;
  });
  const chances = chancesOf([...heard.topics, ...scores]);
  const likeliestFirst = (one: Weighed, other: Weighed): number => other.chance - one.chance;
  const likely = [...guesses, ...orders].flatMap((reading, at) =>
    chances[at] > LEAST_CHANCE ? { reading, command: reading.command(), chance: chances[at] } : [],
  );
  const pooled = new Map<string, Weighed>();
  for (const each of likely.sort(likeliestFirst)) {
    const known = pooled.get(keyOf(each));
    pooled.set(keyOf(each), known ? { ...known, chance: known.chance + each.chance } : each);
  }
  return [...pooled.values()].sort(likeliestFirst);
}

// The networks, with the weights that bench/understanding/fit.ts writes. They are fitted alike but for their seeds,
// so they agree on what they were taught and differ where they only guess.

import { WIDTH } from './kernel.ts';
import { type Layer, Machine, type Vector } from './machine.ts';
import { sensed } from './network.ts';
import type { Ear } from './vocabulary.ts';
import WEIGHTS from './weights.json' with { type: 'json' };

/** A topic is named as in the phrasing files: "hint", "ask score". */
export const TOPICS: readonly string[] = WEIGHTS.topics;
/** The weights are kept as whole numbers of this. */
export const UNIT = 1 / 64;
export const UNKNOWN = '?';

/** A network's layers, and a row for each word and mark, in base64. */
export type Stored = Readonly<Record<Layer | 'rows', string>>;

interface Network {
  readonly machine: Machine;
  readonly rows: Int8Array;
}

function bytesOf(base64: string): Int8Array {
  const { buffer, byteOffset, length } = Buffer.from(base64, 'base64');
  return new Int8Array(buffer, byteOffset, length);
}

function load(stored: Stored): Network {
  const machine = new Machine();
  for (const [layer, weights] of Object.entries(machine.layers)) {
    machine.scoped(() => {
      const [whole, unit] = [machine.vector(weights.length), machine.vector(1).fill(UNIT)];
      whole.set(bytesOf(stored[layer as Layer]));
      machine.addProduct(weights, unit, whole);
    });
  }
  return { machine, rows: bytesOf(stored.rows) };
}

const found = new Map<string, number | undefined>();

/** Where the vector of a word or a mark begins, if it has one. */
export function rowOf(name: string): number | undefined {
  if (found.has(name)) return found.get(name);
  const at = WEIGHTS.names.indexOf(`;${name}:`);
  const row = at < 0 ? undefined : WIDTH * Number.parseInt(WEIGHTS.names.substr(at + name.length + 2, 4), 36);
  // Marks are few, but there is no end of unknown words.
  if (at >= 0 || /^[<>=+]/.test(name)) found.set(name, row);
  return row;
}

/** A word that is not known is taken for its stem and its ending. */
export function stemmed(word: string, isKnown: (word: string) => boolean): string[] {
  const [, stem, ending] = /^(.{3,}?)(ing|ed|est|er|ly|s)$/.exec(word) ?? [];
  const stems = stem ? [stem, `${stem}e`, stem.replace(/(.)\1$|e$/, '$1').replace(/i$/, 'y')] : [];
  return stem ? [stems.find(isKnown) ?? UNKNOWN, `-${ending}`] : [UNKNOWN];
}

/** The words as the networks take them, after one for the start. */
export function inputOf(words: readonly string[], { games }: Ear): string[] {
  const names = games.split('|');
  return ['^', ...words.map((word) => (names.includes(word) ? 'gamename' : /^\d/.test(word) ? '100' : word))];
}

/** What one network makes of a sentence. */
export interface Opinion {
  /** A score for each of `TOPICS`. */
  readonly topics: Vector;
  /** How well the mark with this row suits the word at a place. */
  scoreOf(at: number, row: number): number;
}

function opinionOf({ machine, rows }: Network, words: readonly (readonly number[])[]): Opinion {
  const [[topics], places] = machine.scoped(() => {
    const vectors = machine.vectors(words.length, WIDTH);
    vectors.forEach((vector, each) => {
      for (const from of words[each]) for (let at = 0; at < WIDTH; at++) vector[at] += rows[from + at] * UNIT;
    });
    const { senses, gist } = sensed(machine, vectors);
    return [machine.apply('topic', [gist]), machine.apply('place', senses)].map((all) =>
      all.map((each) => each.slice()),
    );
  });
  return {
    topics: topics.subarray(0, TOPICS.length),
    scoreOf(word, row) {
      const place = places[word + 1];
      let sum = 0;
      for (let at = 0; at < WIDTH; at++) sum += place[at] * rows[row + at];
      return sum * UNIT;
    },
  };
}

function namesOf(word: string): string[] {
  const hasRow = (name: string): boolean => rowOf(name) !== undefined;
  return hasRow(word) ? [word] : stemmed(word, hasRow);
}

/** Whether the networks have met every word, or its stem. */
export function areKnown(words: readonly string[], ear: Ear): boolean {
  return inputOf(words, ear).every((word) => namesOf(word)[0] !== UNKNOWN);
}

const loaded: Network[] = [];

/** `count` is how many of the networks to ask. */
export function heard(words: readonly string[], ear: Ear, count = WEIGHTS.networks.length): Opinion[] {
  const rows = inputOf(words, ear).map((word) =>
    [...namesOf(word), ...ear.setting].flatMap((name) => rowOf(name) ?? []),
  );
  return WEIGHTS.networks.slice(0, count).map((stored, at) => {
    loaded[at] ??= load(stored);
    return opinionOf(loaded[at], rows);
  });
}

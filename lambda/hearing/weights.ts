// The network with the weights that bench/understanding/fit.ts writes.

import { WIDTH } from './kernel.ts';
import { type Layer, Machine } from './machine.ts';
import { sensed } from './network.ts';
import type { Ear } from './vocabulary.ts';
import WEIGHTS from './weights.json' with { type: 'json' };

/** A topic is named as in the phrasing files: "hint", "ask score". */
export const TOPICS: readonly string[] = WEIGHTS.topics;
/** The weights are kept as whole numbers of this. */
export const UNIT = 1 / 64;
export const UNKNOWN = '?';

function bytesOf(name: Layer | 'rows'): Int8Array {
  const { buffer, byteOffset, length } = Buffer.from(WEIGHTS[name], 'base64');
  return new Int8Array(buffer, byteOffset, length);
}

let loaded: { machine: Machine; rows: Int8Array } | undefined;

function load(): { machine: Machine; rows: Int8Array } {
  const machine = new Machine();
  for (const [layer, weights] of Object.entries(machine.layers)) {
    machine.scoped(() => {
      const [whole, unit] = [machine.vector(weights.length), machine.vector(1).fill(UNIT)];
      whole.set(bytesOf(layer as Layer));
      machine.addProduct(weights, unit, whole);
    });
  }
  return { machine, rows: bytesOf('rows') };
}

const found = new Map<string, number>();

/** Where the vector of a word or a mark begins, if it has one. */
function rowOf(name: string): number | undefined {
  const at = found.has(name) ? -1 : WEIGHTS.names.indexOf(`;${name}:`);
  if (at >= 0) found.set(name, WIDTH * Number.parseInt(WEIGHTS.names.substr(at + name.length + 2, 4), 36));
  return found.get(name);
}

/** A word that is not known is taken for its stem and its ending. */
export function stemmed(word: string, isKnown: (word: string) => boolean): string[] {
  const [, stem, ending] = /^(.{3,}?)(ing|ed|est|er|ly|s)$/.exec(word) ?? [];
  const stems = stem ? [stem, `${stem}e`, stem.replace(/(.)\1$|e$/, '$1').replace(/i$/, 'y')] : [];
  return stem ? [stems.find(isKnown) ?? UNKNOWN, `-${ending}`] : [UNKNOWN];
}

/** The words as the network takes them, after one for the start, and what is added to each for the situation. */
export function inputOf(words: readonly string[], { games, setting }: Ear): [string[], readonly string[]] {
  const names = games.split('|');
  const classed = words.map((word) => (names.includes(word) ? 'gamename' : /^\d/.test(word) ? '100' : word));
  return [['^', ...classed], setting];
}

export interface Heard {
  /** A score for each of `TOPICS`. */
  readonly topics: readonly number[];
  /** How many of the words are not known. */
  readonly unknown: number;
  /** How well a mark suits the word at a place. */
  scoreOf(at: number, mark: string): number;
}

export function heard(said: readonly string[], ear: Ear): Heard {
  const [words, setting] = inputOf(said, ear);
  const isKnown = (word: string): boolean => rowOf(word) !== undefined;
  const names = words.map((word) => (isKnown(word) ? [word] : stemmed(word, isKnown)));
  loaded ??= load();
  const { machine, rows } = loaded;
  const [topics, places] = machine.scoped(() => {
    const vectors = machine.vectors(words.length, WIDTH);
    vectors.forEach((vector, each) => {
      for (const from of [...names[each], ...setting].map(rowOf))
        for (let at = 0; from !== undefined && at < vector.length; at++) vector[at] += rows[from + at] * UNIT;
    });
    const { senses, gist } = sensed(machine, vectors);
    return [machine.apply('topic', [gist]), machine.apply('place', senses)].map((all) =>
      all.map((each) => each.slice()),
    );
  });
  return {
    topics: [...topics[0].subarray(0, TOPICS.length)],
    unknown: names.filter(([name]) => name === UNKNOWN).length,
    scoreOf(word, mark) {
      const [from, place] = [rowOf(mark), places[word + 1]];
      let sum = 0;
      for (let at = 0; from !== undefined && at < place.length; at++) sum += place[at] * rows[from + at];
      return sum * UNIT;
    },
  };
}

// A small recurrent network. It passes over the words once in each direction, so that each word's vector tells
// of its place in the sentence. Fitting runs this same code.

import { WIDTH } from './kernel.ts';
import { type Machine, type Vector, WIDE } from './machine.ts';

/** Like tanh, but quicker. */
function squashed(value: number): number {
  return value / Math.sqrt(1 + value * value);
}

/** What gated recurrent units made of each word, in the order in which they took the words. */
export interface Pass {
  readonly words: readonly Vector[];
  /** How much of the state is kept, how much of it is heeded, and the state that is proposed. */
  readonly gates: readonly Vector[];
  readonly echoes: readonly Vector[];
  /** Before the first word, and after each. */
  readonly states: readonly Vector[];
}

function pass(machine: Machine, way: 'onward' | 'backward', words: readonly Vector[]): Pass {
  const gates = machine.apply(`${way}Word`, words);
  const states = machine.vectors(words.length + 1, WIDTH);
  const echoes = gates.map((gate, at) => {
    const [before, after] = [states[at], states[at + 1]];
    const [echo] = machine.apply(`${way}State`, [before]);
    for (let keep = 0, heed = after.length, next = 2 * heed; keep < after.length; keep++, heed++, next++) {
      gate[keep] = (1 + squashed(gate[keep] + echo[keep])) / 2;
      gate[heed] = (1 + squashed(gate[heed] + echo[heed])) / 2;
      gate[next] = squashed(gate[next] + gate[heed] * echo[next]);
      after[keep] = gate[next] + gate[keep] * (before[keep] - gate[next]);
    }
    return echo;
  });
  return { words, gates, echoes, states };
}

export interface Sensed {
  readonly onward: Pass;
  readonly backward: Pass;
  /** Each word with the two states at it, and what is made of the three. */
  readonly joined: readonly Vector[];
  readonly senses: readonly Vector[];
  /** The most that any word has of each sense. */
  readonly gist: Vector;
}

/** In fitting, `shown` hides some senses and scales up the rest. */
export function sensed(machine: Machine, words: readonly Vector[], shown?: Vector): Sensed {
  const onward = pass(machine, 'onward', words);
  const backward = pass(machine, 'backward', words.toReversed());
  const joined = machine.vectors(words.length, WIDE);
  joined.forEach((vector, at) => {
    vector.set(words[at]);
    vector.set(onward.states[at + 1], WIDTH);
    vector.set(backward.states[words.length - at], 2 * WIDTH);
  });
  const senses = machine.apply('sense', joined);
  const [gist] = machine.vectors(1, WIDE);
  for (const sense of senses) {
    for (let at = 0; at < gist.length; at++) {
      sense[at] = ((sense[at] + Math.abs(sense[at])) / 2) * (shown ? shown[at] : 1);
      if (sense[at] > gist[at]) gist[at] = sense[at];
    }
  }
  return { onward, backward, joined, senses, gist };
}

export function chancesOf(scores: readonly number[]): number[] {
  const best = Math.max(...scores);
  const odds = scores.map((score) => Math.exp(score - best));
  const sum = odds.reduce((a, b) => a + b);
  return odds.map((each) => each / sum);
}

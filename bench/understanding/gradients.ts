// The way back through the network, from an error to the change that it asks of each weight.

import { WIDTH } from '../../lambda/hearing/kernel.ts';
import { BYTES, type Layer, Machine, SHAPES, type Vector } from '../../lambda/hearing/machine.ts';
import type { Pass, Sensed } from '../../lambda/hearing/network.ts';

export const MACHINE = new Machine();
/** The input that a bias weighs. The rest keeps what follows on a cache line's edge. */
const ONE = MACHINE.vector(16).fill(1);

export interface Fitted {
  readonly weights: Vector;
  readonly gradient: Vector;
  /** The weights with a row for each output. */
  readonly turned: Vector;
}

export const LAYERS = Object.fromEntries(
  Object.entries(MACHINE.layers).map(([layer, weights]) => {
    const [gradient, turned] = MACHINE.vectors(2, weights.length);
    return [layer, { weights, gradient, turned }];
  }),
) as Record<Layer, Fitted>;

/** To be called whenever the weights have changed. */
export function turn(layer: Layer): void {
  const [[inputs, outputs], { weights, turned }] = [SHAPES[layer], LAYERS[layer]];
  for (let from = 0; from < inputs; from++)
    for (let to = 0; to < outputs; to++) turned[to * inputs + from] = weights[from * outputs + to];
}

/** Adds to a layer's gradient. The inputs lie evenly apart in memory, and so do the errors of their outputs. */
function blame(layer: Layer, inputs: readonly Vector[], errors: readonly Vector[]): void {
  const [[size, length], { gradient }] = [SHAPES[layer], LAYERS[layer]];
  const [[input, inputStep], [error, errorStep]] = [inputs, errors].map(([first, second = first]) => [
    first.byteOffset,
    second.byteOffset - first.byteOffset,
  ]);
  const to = gradient.byteOffset;
  const count = errors.length;
  for (let at = 0; at < length * BYTES; at += WIDTH * BYTES) {
    for (let row = 0; row < size * BYTES; row += BYTES)
      MACHINE.kernel.add(to + row * length + at, input + row, inputStep, error + at, errorStep, count);
    MACHINE.kernel.add(to + size * BYTES * length + at, ONE.byteOffset, 0, error + at, errorStep, count);
  }
}

/** The same, and gives the errors of the inputs. */
export function back(layer: Layer, inputs: readonly Vector[], errors: readonly Vector[]): Vector[] {
  blame(layer, inputs, errors);
  const earlier = MACHINE.vectors(errors.length, SHAPES[layer][0]);
  for (const [at, error] of errors.entries()) MACHINE.addProduct(earlier[at], error, LAYERS[layer].turned);
  return earlier;
}

/** The slope of the network's squashing where it gave this value. */
function slope(value: number): number {
  const rest = Math.max(0, 1 - value * value);
  return rest * Math.sqrt(rest);
}

/** From the errors of the states, which lie at `from` in each vector, to those of the words. */
function backThrough(
  way: 'onward' | 'backward',
  pass: Pass,
  errors: readonly Vector[],
  from: number,
): Vector[] {
  const { words, gates, echoes, states } = pass;
  const [ofGates, ofEchoes] = [0, 1].map(() => MACHINE.vectors(words.length, 3 * WIDTH));
  const carried = MACHINE.vector(WIDTH);
  for (let at = words.length - 1; at >= 0; at--) {
    const [gate, echo, before, ofGate, ofEcho] = [
      gates[at],
      echoes[at],
      states[at],
      ofGates[at],
      ofEchoes[at],
    ];
    for (let keep = 0, heed = WIDTH, next = 2 * WIDTH; keep < WIDTH; keep++, heed++, next++) {
      const error = carried[keep] + errors[at][from + keep];
      ofGate[next] = error * (1 - gate[keep]) * slope(gate[next]);
      ofEcho[next] = ofGate[next] * gate[heed];
      ofGate[heed] = (ofGate[next] * echo[next] * slope(2 * gate[heed] - 1)) / 2;
      ofGate[keep] = (error * (before[keep] - gate[next]) * slope(2 * gate[keep] - 1)) / 2;
      ofEcho[heed] = ofGate[heed];
      ofEcho[keep] = ofGate[keep];
      carried[keep] = error * gate[keep];
    }
    MACHINE.addProduct(carried, ofEcho, LAYERS[`${way}State`].turned);
  }
  blame(`${way}State`, states, ofEchoes);
  return back(`${way}Word`, words, ofGates);
}

/** From the errors of the gist and of each word's senses to those of the words' vectors. */
export function backToWords(
  sensed: Sensed,
  ofGist: Vector,
  ofSenses: readonly Vector[],
  shown: Vector,
): Vector[] {
  const { onward, backward, joined, senses, gist } = sensed;
  senses.forEach((sense, word) => {
    const error = ofSenses[word];
    for (let at = 0; at < gist.length; at++)
      error[at] = sense[at] > 0 ? (error[at] + (sense[at] === gist[at] ? ofGist[at] : 0)) * shown[at] : 0;
  });
  const errors = back('sense', joined, ofSenses);
  const ofWords = backThrough('onward', onward, errors, WIDTH);
  const others = backThrough('backward', backward, errors.toReversed(), 2 * WIDTH).reverse();
  ofWords.forEach((error, word) => {
    for (let at = 0; at < WIDTH; at++) error[at] += others[word][at] + errors[word][at];
  });
  return ofWords;
}

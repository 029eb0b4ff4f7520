import type { View } from '../../rules/table.ts';
import type { Position } from '../position.ts';
import type { Judge } from '../search.ts';
import { Features } from './features.ts';
import { INPUT, type Inputs } from './inputs.ts';
import { isBreak } from './outlook.ts';
import fitted from './weights.json' with { type: 'json' };

/** The width of the one hidden layer. */
export const UNITS = 24;
/** A row of `UNITS` weights for each input, and then the row that weighs the units. */
export const WEIGHT_COUNT = (INPUT.size + 1) * UNITS;
export const OUTPUT_ROW = INPUT.size * UNITS;

/** Adds the rows of the inputs from `first` on to the units' sums. */
export function accumulate(weights: Float32Array, inputs: Inputs, first: number, sums: Float64Array): void {
  const { indexes, amounts, count } = inputs;
  // Eight sums at a time stay in registers, which is about twice as fast as one row at a time.
  for (let unit = 0; unit < UNITS; unit += 8) {
    let a = 0,
      b = 0,
      c = 0,
      d = 0,
      e = 0,
      f = 0,
      g = 0,
      h = 0;
    for (let input = first; input < count; input++) {
      const at = indexes[input] * UNITS + unit;
      const amount = amounts[input];
      a += amount * weights[at];
      b += amount * weights[at + 1];
      c += amount * weights[at + 2];
      d += amount * weights[at + 3];
      e += amount * weights[at + 4];
      f += amount * weights[at + 5];
      g += amount * weights[at + 6];
      h += amount * weights[at + 7];
    }
    sums[unit] += a;
    sums[unit + 1] += b;
    sums[unit + 2] += c;
    sums[unit + 3] += d;
    sums[unit + 4] += e;
    sums[unit + 5] += f;
    sums[unit + 6] += g;
    sums[unit + 7] += h;
  }
}

/** The first unit passes its sum straight on, for what simply adds up; the rest pass only a positive sum. */
export function output(weights: Float32Array, sums: Float64Array): number {
  let value = sums[0];
  for (let unit = 1; unit < UNITS; unit++)
    if (sums[unit] > 0) value += sums[unit] * weights[OUTPUT_ROW + unit];
  return value;
}

/** A stored weight is a 16-bit whole number of these. */
export const WEIGHT_UNIT = 1 / 4096;

/** Reads weights from base 64, the form in which they add least to the skill's start. */
export function decodeWeights(text: string): Float32Array {
  const bytes = Buffer.from(text, 'base64');
  if (bytes.length !== 2 * WEIGHT_COUNT) throw new Error('The weights were fitted to other inputs.');
  const weights = new Float32Array(WEIGHT_COUNT);
  for (let index = 0; index < WEIGHT_COUNT; index++)
    weights[index] = bytes.readInt16LE(2 * index) * WEIGHT_UNIT;
  return weights;
}

/** Settles close calls, in stock cards, for the discard that keeps a pile in order: these are hints too. */
const UNTIDY = 0.1;

let fittedWeights: Float32Array | undefined;

export function hardJudge(view: View, position: Position): Judge {
  fittedWeights ??= decodeWeights(fitted.weights);
  const judge = networkJudge(new Features(view, position), fittedWeights);
  return () => {
    const { parting, piles } = position;
    return judge() - (parting && isBreak(piles.cards, piles.tops[parting.pile]) ? UNTIDY : 0);
  };
}

/** Judges by the lead in stock cards that followed such positions in self-play. */
export function networkJudge(features: Features, weights: Float32Array): Judge {
  const fixedSums = new Float64Array(UNITS);
  const sums = new Float64Array(UNITS);
  accumulate(weights, features.inputs, 0, fixedSums);
  return () => {
    sums.set(fixedSums);
    accumulate(weights, features.read(), features.fixed, sums);
    return output(weights, sums);
  };
}

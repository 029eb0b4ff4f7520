import type { View } from '../../rules/table.ts';
import type { Position } from '../position.ts';
import type { Judge } from '../search.ts';
import { Features } from './features.ts';
import { accumulate, decodeWeights, output, UNITS } from './network.ts';
import { isBreak } from './outlook.ts';
import fitted from './weights.json' with { type: 'json' };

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

import type { Inputs } from '../../../lambda/games/cat-and-mouse/strategy/hard/inputs.ts';
import {
  accumulate,
  OUTPUT_ROW,
  output,
  UNITS,
  WEIGHT_COUNT,
} from '../../../lambda/games/cat-and-mouse/strategy/hard/network.ts';
import type { Sample } from './self-play.ts';

/** A lead gained one turn later counts for this much. */
const DISCOUNT = 0.92;
/** The λ of TD(λ): how far a target rests on what happened rather than on the next estimate. */
const TRACE = 0.5;
const ADAM = { batch: 256, momentum: 0.9, memory: 0.999, floor: 1e-8 };
/** Pulls the hidden units' weights toward zero, so that they do not learn the noise. */
const DECAY = 0.03;
const FIRST_WEIGHTS = { input: 0.2, output: 0.4 };

export function randomWeights(random: () => number): Float32Array {
  return Float32Array.from({ length: WEIGHT_COUNT }, (_, index) => {
    if (index % UNITS === 0) return 0;
    return (random() - 0.5) * (index < OUTPUT_ROW ? FIRST_WEIGHTS.input : FIRST_WEIGHTS.output);
  });
}

/** Fits the network to TD(λ) targets, by Adam. */
export class Learner {
  private readonly sums = new Float64Array(UNITS);
  private readonly slopes = new Float64Array(UNITS);
  private readonly gradient = new Float32Array(WEIGHT_COUNT);
  private readonly velocity = new Float32Array(WEIGHT_COUNT);
  private readonly squares = new Float32Array(WEIGHT_COUNT);
  private updates = 0;

  constructor(readonly weights: Float32Array) {}

  /** One pass over the samples, in random order. Gives the root mean square of the errors. */
  study(lines: readonly Sample[][], stepSize: number, random: () => number): number {
    const samples = lines.flat();
    const targets = lines.flatMap((line) => this.targetsOf(line));
    const order = Uint32Array.from(samples.keys());
    let squaredError = 0;
    for (let done = 0; done < order.length; done++) {
      const pick = done + Math.floor(random() * (order.length - done));
      const index = order[pick];
      order[pick] = order[done];
      squaredError += this.addGradient(samples[index], targets[index]) ** 2;
      // The step shrinks through the pass, so that the weights end settled.
      if ((done + 1) % ADAM.batch === 0) this.update(stepSize * (1 - done / order.length));
    }
    return Math.sqrt(squaredError / order.length);
  }

  private estimate({ inputs }: Sample): number {
    accumulate(this.weights, inputs as Inputs, 0, this.sums.fill(0));
    return output(this.weights, this.sums);
  }

  private targetsOf(line: readonly Sample[]): number[] {
    const targets: number[] = Array(line.length).fill(0);
    let future = 0;
    for (let index = line.length - 1; index >= 0; index--) {
      const sample = line[index];
      targets[index] = sample.gain + (sample.discarded ? DISCOUNT : 1) * future;
      future = sample.regret + TRACE * targets[index] + (1 - TRACE) * this.estimate(sample);
    }
    return targets;
  }

  private addGradient(sample: Sample, target: number): number {
    const { weights, sums, slopes, gradient } = this;
    const { indexes, amounts, count } = sample.inputs;
    const error = this.estimate(sample) - target;
    slopes[0] = error;
    for (let unit = 1; unit < UNITS; unit++) {
      slopes[unit] = sums[unit] > 0 ? error * weights[OUTPUT_ROW + unit] : 0;
      gradient[OUTPUT_ROW + unit] += error * Math.max(0, sums[unit]);
    }
    for (let unit = 0; unit < UNITS; unit++) {
      const slope = slopes[unit];
      if (slope === 0) continue;
      for (let input = 0; input < count; input++)
        gradient[indexes[input] * UNITS + unit] += slope * amounts[input];
    }
    return error;
  }

  private update(stepSize: number): void {
    const { weights, gradient, velocity, squares } = this;
    const warmth = 1 - ADAM.memory ** ++this.updates;
    for (let index = 0; index < WEIGHT_COUNT; index++) {
      const slope = gradient[index];
      velocity[index] += (1 - ADAM.momentum) * (slope - velocity[index]);
      squares[index] += (1 - ADAM.memory) * (slope * slope - squares[index]);
      const decay = index % UNITS === 0 ? 0 : DECAY * weights[index];
      weights[index] -=
        stepSize * (velocity[index] / Math.sqrt(squares[index] / warmth + ADAM.floor) + decay);
    }
    gradient.fill(0);
  }
}

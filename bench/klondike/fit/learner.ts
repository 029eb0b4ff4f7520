import type { Features } from '../../../lambda/games/klondike/strategy/judge/features.ts';
import { Network, Shape } from '../../../lambda/games/klondike/strategy/judge/network.ts';

/** The units learn from every position, so their steps are this share of a common feature's. */
const UNIT_PACE = 0.3;
/** A new feature learns so many times faster than a common one, and half that once it has been met `FAMILIAR` times. */
const HASTE = 6;
const FAMILIAR = 3000;

/** Moves a network's estimates toward targets, one position at a time. */
export class Learner {
  readonly network: Network;
  private readonly slopes = new Float64Array(Shape.Width);
  private readonly met: Float64Array;

  constructor(featureCount: number, random: () => number) {
    const length = Shape.FirstRow + featureCount * Shape.Width;
    const start = (_: unknown, at: number): number => (random() - 0.5) * (at < Shape.FirstRow ? 0.8 : 0.02);
    this.network = new Network(Float64Array.from({ length }, start));
    this.met = new Float64Array(featureCount);
  }

  learn(features: Features, target: number, pace: number): void {
    const { network, slopes, met } = this;
    const { weights, sums, units } = network;
    const step = pace * (target - network.chance(features));
    slopes.fill(0);
    slopes[0] = step;
    for (let unit = 0, at = 0; unit < Shape.Units; unit++, at += Shape.UnitSize) {
      if (units[unit] === 0) continue;
      const slope = step * weights[at + Shape.Width + 1];
      for (let i = 0; i < Shape.Width; i++) {
        slopes[i] += slope * weights[at + i];
        weights[at + i] += UNIT_PACE * slope * sums[i];
      }
      weights[at + Shape.Width] += UNIT_PACE * slope;
      weights[at + Shape.Width + 1] += UNIT_PACE * step * units[unit];
    }
    for (let index = 0; index < features.count; index++) {
      const feature = features.list[index];
      const haste = 1 + (HASTE * FAMILIAR) / (FAMILIAR + met[feature]++);
      const row = Shape.FirstRow + feature * Shape.Width;
      for (let i = 0; i < Shape.Width; i++) weights[row + i] += haste * slopes[i];
      network.takeRow(feature);
    }
  }
}

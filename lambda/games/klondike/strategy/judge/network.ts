// biome-ignore-all lint/style/useLiteralEnumMembers: the bundler works these sums out, and inlines them.
import type { Features } from './features.ts';

export enum Shape {
  /** Each feature adds a row of this many weights to as many sums. */
  Width = 8,
  /** The units read the sums. Each has a weight for every sum, a bias, and a weight in the output. */
  Units = 16,
  UnitSize = Width + 2,
  /** The units' weights come first, and then the features' rows. */
  FirstRow = Units * UnitSize,
  /** A row is held in whole numbers of one over this, two to an integer, which halves the adding. */
  Scale = 1024,
}

/** Estimates the chance of a win from a position's features. */
export class Network {
  /** What the last estimate passed through, for fitting. */
  readonly sums = new Float64Array(Shape.Width);
  readonly units = new Float64Array(Shape.Units);
  private readonly rows: Int32Array;

  constructor(readonly weights: Float64Array) {
    const features = (weights.length - Shape.FirstRow) / Shape.Width;
    this.rows = new Int32Array((features * Shape.Width) / 2);
    for (let feature = 0; feature < features; feature++) this.takeRow(feature);
  }

  /** Takes up a feature's row from `weights`. */
  takeRow(feature: number): void {
    const { weights, rows } = this;
    for (let at = feature * 4, from = Shape.FirstRow + 2 * at; at < feature * 4 + 4; at++, from += 2)
      rows[at] = ((weights[from] * Shape.Scale) | 0) + ((weights[from + 1] * Shape.Scale) << 16);
  }

  chance({ list, count }: Pick<Features, 'list' | 'count'>): number {
    const { weights, rows, sums, units } = this;
    let ab = 0;
    let cd = 0;
    let ef = 0;
    let gh = 0;
    for (let i = 0; i < count; i++) {
      const at = list[i] << 2;
      ab = (ab + rows[at]) | 0;
      cd = (cd + rows[at + 1]) | 0;
      ef = (ef + rows[at + 2]) | 0;
      gh = (gh + rows[at + 3]) | 0;
    }
    sums[0] = lowHalf(ab);
    sums[1] = highHalf(ab);
    sums[2] = lowHalf(cd);
    sums[3] = highHalf(cd);
    sums[4] = lowHalf(ef);
    sums[5] = highHalf(ef);
    sums[6] = lowHalf(gh);
    sums[7] = highHalf(gh);
    const { 0: a, 1: b, 2: c, 3: d, 4: e, 5: f, 6: g, 7: h } = sums;
    let odds = a;
    for (let unit = 0, at = 0; unit < Shape.Units; unit++, at += Shape.UnitSize) {
      const first = a * weights[at] + b * weights[at + 1] + c * weights[at + 2] + d * weights[at + 3];
      const second = e * weights[at + 4] + f * weights[at + 5] + g * weights[at + 6] + h * weights[at + 7];
      const sum = first + second + weights[at + 8];
      units[unit] = (sum + Math.abs(sum)) / 2;
      odds += units[unit] * weights[at + 9];
    }
    return 1 / (1 + Math.exp(-odds));
  }
}

function lowHalf(pair: number): number {
  return ((pair << 16) >> 16) / Shape.Scale;
}

function highHalf(pair: number): number {
  return ((pair + 0x8000) >> 16) / Shape.Scale;
}

/** A stored weight is a signed byte, whose square counts these: small weights, which most are, stay exact. */
const STORED_UNIT = 1 / 4096;

/** Base 64 is the form in which weights add least to the skill's start. */
export function encodeWeights(weights: Float64Array): string {
  const bytes = Int8Array.from(
    weights,
    (weight) => Math.sign(weight) * Math.min(127, Math.round(Math.sqrt(Math.abs(weight) / STORED_UNIT))),
  );
  return Buffer.from(bytes.buffer).toString('base64');
}

export function decodeWeights(text: string, featureCount: number): Float64Array {
  const bytes = new Int8Array(Buffer.from(text, 'base64'));
  if (bytes.length !== Shape.FirstRow + featureCount * Shape.Width)
    throw new Error('The weights were fitted to other features.');
  const weights = new Float64Array(bytes.length);
  for (let at = 0; at < bytes.length; at++) weights[at] = bytes[at] * Math.abs(bytes[at]) * STORED_UNIT;
  return weights;
}

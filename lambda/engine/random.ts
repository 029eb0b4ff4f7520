import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';

/** A new 32-bit seed from a seed and a number. Neighbouring inputs give unrelated outputs. */
export function deriveSeed(seed: number, salt: number): number {
  let bits = Math.imul(seed ^ (seed >>> 15), 0x2c1b3c6d) + Math.imul(salt + 1, 0x9e3779b1);
  bits = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return (bits ^ (bits >>> 16)) >>> 0;
}

/** The generator's first outputs follow its seed too closely to deal from. */
const WARM_UP = 8;

/** Saved rounds replay their reshuffles through this, so its output for a seed must never change. */
export function shuffled<T>(items: readonly T[], seed: number): T[] {
  const generator = xoroshiro128plus(deriveSeed(seed, 0) | 0);
  for (let i = 0; i < WARM_UP; i++) generator.next();
  const result = [...items];
  for (let i = result.length - 1; i > 0; i--) {
    const j = uniformInt(generator, 0, i);
    [result[i], result[j]] = [result[j], result[i]];
  }
  return result;
}

/** Seeds run from 0 to one below this. */
export const SEEDS = 2 ** 32;

// biome-ignore lint/style/noRestrictedImports: a hash does no I/O.
import { createHash } from 'node:crypto';
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';

/**
 * What fixes a shuffle: a deal's number, or among people a secret of 128 bits or more, since one hand would give
 * a 32-bit number away.
 */
export type Seed = number | string;

/** A new seed of the same kind from a seed and a number. Neighbouring inputs give unrelated outputs. */
export function deriveSeed(seed: number, salt: number): number;
export function deriveSeed(seed: Seed, salt: number): Seed;
export function deriveSeed(seed: Seed, salt: number): Seed {
  if (typeof seed === 'string') return stream(`${seed} ${salt}`, SECRET_BYTES).toString('base64url');
  let bits = Math.imul(seed ^ (seed >>> 15), 0x2c1b3c6d) + Math.imul(salt + 1, 0x9e3779b1);
  bits = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return (bits ^ (bits >>> 16)) >>> 0;
}

/** The generator's first outputs follow its seed too closely to deal from. */
const WARM_UP = 8;

export const SECRET_BYTES = 18;
/** For each choice of a card. So many that the remainder favours none measurably. */
const CHOICE_BYTES = 6;

function stream(secret: string, outputLength: number): Buffer {
  return createHash('shake256', { outputLength }).update(secret).digest();
}

/** Gives a whole number from 0 to `most`, for a `most` below `count`. */
function chooser(seed: Seed, count: number): (most: number) => number {
  if (typeof seed === 'string') {
    const bytes = stream(seed, count * CHOICE_BYTES);
    return (most) => bytes.readUIntBE(most * CHOICE_BYTES, CHOICE_BYTES) % (most + 1);
  }
  const generator = xoroshiro128plus(deriveSeed(seed, 0) | 0);
  for (let i = 0; i < WARM_UP; i++) generator.next();
  return (most) => uniformInt(generator, 0, most);
}

/** Saved rounds replay their reshuffles through this, so its output for a seed must never change. */
export function shuffled<T>(items: readonly T[], seed: Seed): T[] {
  const upTo = chooser(seed, items.length);
  const result = [...items];
  for (let i = result.length - 1; i > 0; i--) {
    const j = upTo(i);
    [result[i], result[j]] = [result[j], result[i]];
  }
  return result;
}

/** Seeds run from 0 to one below this. */
export const SEEDS = 2 ** 32;

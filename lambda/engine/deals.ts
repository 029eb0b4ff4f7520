// Players pass deal numbers to each other, so the cards that a number deals must never change.

import { deriveSeed, SEEDS } from './random.ts';

/**
 * A deal's number is the seed of its shuffle. Players are dealt numbers up to this, which are short enough to say.
 * Longer ones come only from a seeded run, whose deals are kept as they were released.
 */
export const LAST_SHORT = 999_999;

export const DAY_MS = 86_400_000;

export function isDealNumber(value: number): boolean {
  return Number.isInteger(value) && value >= 1 && value < SEEDS;
}

/** A number in the series that a seed fixes. A short seed gives short numbers. */
export function dealNumber(seed: number, index = 0): number {
  const derived = deriveSeed(seed, index);
  return seed > LAST_SHORT ? derived : (derived % LAST_SHORT) + 1;
}

/** Days since 1970 in UTC, so that the day turns for everyone at once. */
export function dayOf(milliseconds: number): number {
  return Math.floor(milliseconds / DAY_MS);
}

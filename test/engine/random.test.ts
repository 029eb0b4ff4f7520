import { expect, test } from 'vitest';
import { deriveSeed, shuffled } from '../../lambda/engine/random.ts';

test('the shuffle that saved rounds replay through never changes', () => {
  expect(shuffled([1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12], 7)).toEqual([
    10, 11, 9, 8, 7, 5, 4, 3, 6, 12, 1, 2,
  ]);
  expect(deriveSeed(7, 1)).toBe(2368888692);
});

test('neighbouring seeds put every card last about equally often', () => {
  const lasts = Array(6).fill(0);
  for (let seed = 0; seed < 6000; seed++) lasts[shuffled([0, 1, 2, 3, 4, 5], seed)[5]]++;
  for (const count of lasts) expect(Math.abs(count - 1000)).toBeLessThan(120);
});

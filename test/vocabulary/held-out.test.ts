import { expect, test } from 'vitest';
import { HELD_OUT, readPhrasings } from '../../bench/understanding/phrasings.ts';

test('no held-out phrasing is one that the vocabulary was tuned on', () => {
  const tuned = new Set(readPhrasings('test/vocabulary/phrasings.tsv').map(({ said }) => said));
  const heldOut = HELD_OUT.flatMap(readPhrasings).map(({ said }) => said);
  expect(heldOut.length).toBeGreaterThan(0);
  expect(heldOut.filter((said) => tuned.has(said))).toEqual([]);
});

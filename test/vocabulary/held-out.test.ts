import { expect, test } from 'vitest';
import { readPhrasings } from '../../bench/understanding/phrasings.ts';

test('no held-out phrasing is one that the vocabulary was tuned on', () => {
  const tuned = new Set(readPhrasings('test/vocabulary/phrasings.tsv').map(({ said }) => said));
  const heldOut = readPhrasings('bench/understanding/held-out.tsv').map(({ said }) => said);
  expect(heldOut.length).toBeGreaterThan(0);
  expect(heldOut.filter((said) => tuned.has(said))).toEqual([]);
});

// The fitted weights, which bench/understanding/fit.ts writes.

import WEIGHTS from './weights.json' with { type: 'json' };

export const TOPICS: readonly string[] = WEIGHTS.topics;
/** The weights are kept as whole numbers of this. */
export const UNIT = 0.1;

const found = { rows: new Map<string, number[]>(), readings: new Map<string, number[]>() };

/**
 * A feature's numbers, or undefined if it is not known. The rows are sorted, and are searched where they lie, so
 * that a cold start need not read them all.
 */
export function rowOf(table: 'rows' | 'readings', feature: string): readonly number[] | undefined {
  const known = found[table].get(feature);
  if (known) return known;
  const rows = WEIGHTS[table];
  for (let [low, high] = [0, rows.length]; low < high; ) {
    const start = rows.lastIndexOf(';', (low + high - 1) >> 1);
    const end = rows.indexOf(';', start + 1);
    if (end < 0) return undefined;
    const colon = rows.indexOf(':', start);
    const name = rows.slice(start + 1, colon);
    if (name === feature)
      return found[table].set(name, JSON.parse(`[${rows.slice(colon + 1, end)}]`)).get(name);
    if (name < feature) low = end;
    else high = start;
  }
  return undefined;
}

export function chancesOf(scores: readonly number[]): number[] {
  const best = Math.max(...scores);
  const odds = scores.map((score) => Math.exp(score - best));
  const sum = odds.reduce((a, b) => a + b);
  return odds.map((each) => each / sum);
}

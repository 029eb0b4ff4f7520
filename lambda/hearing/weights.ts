// The fitted weights, which bench/understanding/fit.ts writes.

import WEIGHTS from './weights.json' with { type: 'json' };

export const TOPICS: readonly string[] = WEIGHTS.topics;
/** The weights are kept as whole numbers of this. */
export const UNIT = 0.1;

/** A letter stands for a number from -30 to 30, and each `+` or `-` before it adds or takes 60. */
const LETTERS = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz012345678';
const REACH = 30;

/** Most numbers take one character, since every cold start must read past them all. */
export function packed(numbers: readonly number[]): string {
  const one = (value: number): string =>
    Math.abs(value) <= REACH
      ? LETTERS[value + REACH]
      : (value > 0 ? '+' : '-') + one(value - Math.sign(value) * 2 * REACH);
  return numbers.map(one).join('');
}

function unpacked(text: string): number[] {
  const numbers: number[] = [];
  let carried = 0;
  for (const letter of text) {
    if (letter === '+' || letter === '-') carried += letter === '+' ? 2 * REACH : -2 * REACH;
    else {
      numbers.push(carried + LETTERS.indexOf(letter) - REACH);
      carried = 0;
    }
  }
  return numbers;
}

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
    if (name === feature) return found[table].set(name, unpacked(rows.slice(colon + 1, end))).get(name);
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

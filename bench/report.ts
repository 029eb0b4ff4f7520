import { sum } from '../lambda/engine/lists.ts';

export { sum };

/** One benchmark of `npm run bench`. */
export interface Benchmark {
  readonly name: string;
  readonly summary: string;
  run(options: BenchOptions): Promise<void> | void;
}

export interface BenchOptions {
  /** Multiplies every default sample size. */
  readonly scale: number;
  /** The first seed; a run takes the seeds that follow it. */
  readonly seed: number;
  /** A shell command that speaks the `solve` lines, to be timed beside our solver. */
  readonly peer?: string;
}

const PROGRESS_LINES = 10;

/** Shows progress on standard error: in place on a terminal, otherwise a line for each tenth. */
export function progress(label: string, done: number, total: number): void {
  if (process.stderr.isTTY) {
    process.stderr.write(`\r\x1b[K${done < total ? `${label}: ${done} of ${total}` : ''}`);
  } else if (done % Math.ceil(total / PROGRESS_LINES) === 0) {
    process.stderr.write(`  ... ${label}: ${done} of ${total}\n`);
  }
}

function estimate(values: readonly number[]): { mean: number; error: number } {
  const mean = sum(values) / values.length;
  return { mean, error: Math.sqrt(sum(values.map((value) => (value - mean) ** 2))) / values.length };
}

/** The mean of outcomes from 0 to 1, with its standard error and sample size. */
export function rate(outcomes: readonly number[]): string {
  const { mean, error } = estimate(outcomes);
  return `${(100 * mean).toFixed(1)}% ± ${(100 * error).toFixed(1)} (n = ${outcomes.length})`;
}

/** The mean of any values, with its standard error and sample size. */
export function mean(values: readonly number[]): string {
  const found = estimate(values);
  return `${found.mean.toFixed(2)} ± ${found.error.toFixed(2)} (n = ${values.length})`;
}

/** By nearest rank: `percentile(times, 99)`. */
export function percentile(values: readonly number[], percent: number): number {
  const ordered = values.toSorted((a, b) => a - b);
  return ordered[Math.max(0, Math.ceil((ordered.length * percent) / 100) - 1)];
}

export function report(label: string, value: string): void {
  console.log(`${label.padEnd(58)} ${value}`);
}

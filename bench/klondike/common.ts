import { apply } from '../../lambda/games/klondike/rules/apply.ts';
import { formatMove, type Move } from '../../lambda/games/klondike/rules/moves.ts';
import type { Draw, Table } from '../../lambda/games/klondike/rules/table.ts';
import { type BenchOptions, percentile, progress } from '../report.ts';

export const DRAWS: readonly Draw[] = [1, 3];

/** Runs a trial for each seed of a sample, showing progress. */
export function forSeeds<T>(
  label: string,
  size: number,
  options: BenchOptions,
  trial: (seed: number) => T,
): T[] {
  const total = Math.ceil(size * options.scale);
  return Array.from({ length: total }, (_, index) => {
    const result = trial(options.seed + index);
    progress(label, index + 1, total);
    return result;
  });
}

export function timed<T>(work: () => T): { result: T; ms: number } {
  const start = performance.now();
  const result = work();
  return { result, ms: performance.now() - start };
}

export function spread(times: readonly number[]): string {
  const [median, high, most] = [50, 99, 100].map((percent) => percentile(times, percent).toFixed(2));
  return `median ${median} ms, p99 ${high}, most ${most} (n = ${times.length})`;
}

export function played(table: Table, move: Move): Table {
  const outcome = apply(table, move);
  if ('refused' in outcome) throw new Error(`${formatMove(move)} is refused: ${outcome.refused.cause}`);
  return outcome.table;
}

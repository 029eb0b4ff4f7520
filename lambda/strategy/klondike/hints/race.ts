import { T } from '../tune.ts';
import type { Future, Sampler } from './sampler.ts';

export interface Entrant {
  /** Entrants with the same option need not be told apart. */
  readonly option: unknown;
  readonly future: Future;
  /** Added to its mean score. */
  readonly bonus: number;
}

export interface Placing<E> {
  readonly entrant: E;
  readonly worth: number;
}

/**
 * Scores the entrants on the same samples, dropping those that fall clearly behind, until one is left
 * or the work is spent. Returns those still in, in their first order.
 */
export function race<E extends Entrant>(
  entrants: readonly E[],
  sampler: Sampler,
  work: number,
): Placing<E>[] {
  const mostSamples = sampler.isExact ? 1 : T.samples;
  const start = sampler.work;
  let runners = entrants.map((entrant) => ({
    entrant,
    scores: [] as number[],
    total: 0,
    worth: entrant.bonus,
  }));
  for (
    let sample = 0;
    runners.some(({ entrant }) => entrant.option !== runners[0].entrant.option) && sample < mostSamples;
    sample++
  ) {
    const spent = (sampler.work - start) / work;
    if (spent >= 1 || sampler.isLate) break;
    sampler.deal(sample);
    for (const runner of runners) {
      const score = sampler.wins(runner.entrant.future) ? 1 : 0;
      runner.scores.push(score);
      runner.total += score;
      runner.worth = runner.total / (sample + 1) + runner.entrant.bonus;
    }
    if ((sample + 1) % T.round !== 0) continue;
    const ranked = runners.toSorted((x, y) => y.worth - x.worth);
    const leader = ranked[0];
    // The field must thin as the work goes, so that the last few are told apart on many samples.
    const cutOff = ranked[Math.min(ranked.length, Math.ceil(T.field ** (1 - spent) + 1)) - 1].worth;
    runners = runners.filter(
      ({ scores, worth }) =>
        worth >= cutOff && leader.worth - worth <= T.z * errorOfGap(leader.scores, scores) + T.slack,
    );
  }
  return runners;
}

/** The standard error of the mean gap, as if one more sample had told them apart. */
function errorOfGap(first: readonly number[], second: readonly number[]): number {
  let sum = 0;
  let squares = T.prior;
  for (let i = 0; i < first.length; i++) {
    const gap = first[i] - second[i];
    sum += gap;
    squares += gap * gap;
  }
  return Math.sqrt(squares - (sum * sum) / first.length) / first.length;
}

import type { Future, Sampler } from './sampler.ts';

const SAMPLES_PER_ROUND = 16;
/** How many standard errors behind the leader an entrant must be to drop out. */
const CLEARLY = 2;
/** A gap in the share of wins that is not worth more samples, nor an entrant's place. */
const NEGLIGIBLE = 0.002;
/** The field is held to this at the start, and thinned to two as the work is spent. */
const FIRST_FIELD = 32;
/** Stands for the sample that would have told two entrants apart, so that few samples never seem sure. */
const DOUBT = 0.5;

export interface Entrant {
  /** Entrants with the same option need not be told apart. */
  readonly option: unknown;
  readonly future: Future;
  /** Added to its share of wins. */
  readonly bonus: number;
}

export interface Placing<E> {
  readonly entrant: E;
  readonly worth: number;
}

class Runner<E extends Entrant> implements Placing<E> {
  private readonly results: boolean[] = [];
  private wins = 0;

  constructor(readonly entrant: E) {}

  get worth(): number {
    return this.wins / Math.max(1, this.results.length) + this.entrant.bonus;
  }

  record(won: boolean): void {
    this.results.push(won);
    if (won) this.wins++;
  }

  /** The standard error of the gap between two runners, which only the samples that split them add to. */
  errorAgainst(other: Runner<E>): number {
    const samples = this.results.length;
    let splits = DOUBT;
    for (let i = 0; i < samples; i++) if (this.results[i] !== other.results[i]) splits++;
    return Math.sqrt(splits - (this.wins - other.wins) ** 2 / samples) / samples;
  }
}

/**
 * Plays the entrants out on the same samples, dropping those that fall clearly behind, until one is
 * left, the rest are as good as equal, or the work is spent. Returns those still in, in their first order.
 */
export function race<E extends Entrant>(
  entrants: readonly E[],
  sampler: Sampler,
  work: number,
): Placing<E>[] {
  const workBefore = sampler.work;
  let runners = entrants.map((entrant) => new Runner(entrant));
  for (
    let sample = 1;
    runners.some(({ entrant }) => entrant.option !== runners[0].entrant.option);
    sample++
  ) {
    const spent = (sampler.work - workBefore) / work;
    if (spent >= 1 || sampler.isLate) break;
    sampler.deal(sample);
    for (const runner of runners) runner.record(sampler.wins(runner.entrant.future));
    if (sampler.isExact) break;
    if (sample % SAMPLES_PER_ROUND !== 0) continue;

    const ranked = runners.toSorted((x, y) => y.worth - x.worth);
    const [leader] = ranked;
    const lastIn = ranked[Math.min(ranked.length - 1, Math.ceil(FIRST_FIELD ** (1 - spent)))];
    runners = runners.filter(
      (runner) =>
        runner.worth >= lastIn.worth &&
        leader.worth - runner.worth <= CLEARLY * runner.errorAgainst(leader) + NEGLIGIBLE,
    );
    if (runners.every((runner) => runner.errorAgainst(leader) <= NEGLIGIBLE)) break;
  }
  return runners;
}

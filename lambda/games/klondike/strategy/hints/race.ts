import { type Deadline, hasPassed } from '../../../../engine/deadline.ts';
import { deriveSeed } from '../../../../engine/random.ts';
import { type CardId, idOf, NO_CARD } from '../search/bits.ts';
import { orderColumn, orderTalon, pack } from '../search/pack.ts';
import type { Position } from '../search/position.ts';
import { sharedSearch } from '../search/search.ts';
import { NO_STEP, type Step } from '../search/step.ts';
import type { Knowledge } from './knowledge.ts';

/** A game played straight through takes about a third of this; the rest is for finding a way to turn a card. */
const BLIND_WORK = 150;
const EXACT_WORK = 5000;
/** Starting a game costs about as much as this many positions. */
const SETTING_UP_WORK = 3;

/** What a win gains, as a share of a win, by needing no recycle beyond those that a future allows. */
const THRIFT = 0.16;

/** Where a choice leads: a position, and a last step if that step turns a card. */
export interface Future {
  readonly position: Position;
  readonly step: Step;
  /** With an open talon: where the waste then stands, and the recycles that a thrifty win may still take. */
  readonly thrift?: { readonly wasteSize: number; readonly recycles: number };
}

/** Deals the unseen cards at random, and plays futures out on them. */
export class Sampler {
  work = 0;
  private readonly search = sharedSearch();
  private readonly dealt: Position;
  private readonly trial: Position;
  /** The columns' face-down cards, each followed by its head, after the talon. `NO_CARD` is unseen. */
  private readonly pattern: Uint8Array;
  private readonly cards: Uint8Array;
  private readonly pool: Uint8Array;
  /** Where each column starts in `cards`, and where the last one ends. */
  private readonly bounds: number[];

  constructor(
    private readonly knowledge: Knowledge,
    private readonly deadline: Deadline,
  ) {
    const { view, standIn, unseen } = knowledge;
    const cards = [...view.waste, ...view.stock];
    this.bounds = [cards.length];
    for (const { down, up } of view.columns) {
      if (down.length > 0) this.bounds.push(cards.push(...down, up[0]));
    }
    this.pattern = Uint8Array.from(cards, (card): CardId => (card ? idOf(card) : NO_CARD));
    this.cards = this.pattern.slice();
    this.pool = new Uint8Array(unseen.length);
    this.dealt = pack(standIn, this.search.order);
    this.trial = pack(standIn, this.search.order);
  }

  /** With one card unseen, or none, every sample is the true table. */
  get isExact(): boolean {
    return this.pool.length <= 1;
  }

  get isLate(): boolean {
    return hasPassed(this.deadline);
  }

  /** A sample depends only on its number and on which cards are unseen, so each hint meets the same ones. */
  deal(sample: number): void {
    const { pattern, cards, pool, bounds } = this;
    pool.set(this.knowledge.unseen);
    const seed = deriveSeed(sample, 0);
    let left = pool.length;
    for (let i = 0; i < pattern.length; i++) {
      if (pattern[i] !== NO_CARD) continue;
      const pick = (deriveSeed(seed, left) >>> 2) % left;
      cards[i] = pool[pick];
      pool[pick] = pool[--left];
    }
    orderTalon(this.dealt, cards, bounds[0]);
    for (let i = 1; i < bounds.length; i++) orderColumn(this.search.order, cards, bounds[i - 1], bounds[i]);
  }

  /** 1 for a win, and a little more if it can also be had thriftily. */
  outcome(future: Future): number {
    if (!this.wins(future)) return 0;
    return future.thrift && this.wins(future, future.thrift) ? 1 + THRIFT : 1;
  }

  private wins({ position, step }: Future, thrift?: Future['thrift']): boolean {
    const { trial, dealt, knowledge, search } = this;
    trial.copy(position);
    const unseenA = knowledge.unseenIn(trial.a);
    const unseenB = knowledge.unseenIn(trial.b);
    trial.a.talon = (trial.a.talon & ~unseenA) | (dealt.a.talon & unseenA);
    trial.b.talon = (trial.b.talon & ~unseenB) | (dealt.b.talon & unseenB);
    if (step !== NO_STEP) trial.play(step);
    if (thrift) [trial.wasteSize, trial.recyclesLeft] = [thrift.wasteSize, thrift.recycles];
    const wins = this.isExact
      ? search.run(trial, EXACT_WORK, this.deadline) === 'winnable'
      : search.winsBlind(trial, BLIND_WORK);
    this.work += search.work + SETTING_UP_WORK;
    return wins;
  }
}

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
  private readonly results: number[] = [];
  private wins = 0;

  constructor(readonly entrant: E) {}

  get worth(): number {
    return this.wins / Math.max(1, this.results.length) + this.entrant.bonus;
  }

  record(outcome: number): void {
    this.results.push(outcome);
    this.wins += outcome;
  }

  /** The standard error of the gap between two runners, which only the samples that split them add to. */
  errorAgainst(other: Runner<E>): number {
    const samples = this.results.length;
    let splits = DOUBT;
    for (let i = 0; i < samples; i++) splits += (this.results[i] - other.results[i]) ** 2;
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
    for (const runner of runners) runner.record(sampler.outcome(runner.entrant.future));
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

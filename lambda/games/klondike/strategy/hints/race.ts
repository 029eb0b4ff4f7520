import { type Deadline, hasPassed } from '../../../../engine/deadline.ts';
import { deriveSeed } from '../../../../engine/random.ts';
import { isFamiliar } from '../judge/features.ts';
import { fittedOutlook } from '../judge/fitted.ts';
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

/** What a win gains, as a share of a win, by needing at most one more recycle, and again by needing none. */
const THRIFT = 0.16;

/**
 * The network's share in a chance of a win, and the cards that it looks ahead. It knows little of a
 * draw-three talon's order, which playouts follow to the end; and their errors are not alike.
 */
const JUDGING = { 1: { trust: 1, cards: 1 }, 3: { trust: 0.5, cards: 0 } } as const;

/** Where a choice leads: a position, and a last step if that step turns a card. */
export interface Future {
  readonly position: Position;
  readonly step: Step;
  /** With an open talon: where the waste then stands, for counting the recycles that a win takes. */
  readonly wasteSize?: number;
}

/** Deals the unseen cards at random, and plays futures out on them. */
export class Sampler {
  work = 0;
  /** The network's share in a future's chance of a win. The rest comes from playing it out. */
  readonly trust: number;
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
    private readonly effort: number,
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
    this.trust = isFamiliar(view) && !this.isExact ? JUDGING[view.draw].trust : 0;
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

  /** The network's part of a future's worth, which is the same in every sample. */
  estimate({ position, step }: Future): number {
    const { draw } = this.knowledge.view;
    const cards = this.effort < 1 || this.isLate ? 0 : JUDGING[draw].cards;
    return this.trust && this.trust * fittedOutlook(draw).chanceOf(position, step, cards);
  }

  /** The rest of its worth in this sample: for a win, and a little more if that can be had thriftily. */
  outcome(future: Future): number {
    if (this.trust < 1 && !this.wins(future)) return 0;
    let spared = 0;
    while (future.wasteSize !== undefined && spared < 2 && this.wins(future, 1 - spared)) spared++;
    return 1 - this.trust + spared * THRIFT;
  }

  /** With `recycles`, it may take no more than so many. */
  private wins({ position, step, wasteSize }: Future, recycles?: number): boolean {
    const { trial, dealt, knowledge, search } = this;
    trial.copy(position);
    const unseenA = knowledge.unseenIn(trial.a);
    const unseenB = knowledge.unseenIn(trial.b);
    trial.a.talon = (trial.a.talon & ~unseenA) | (dealt.a.talon & unseenA);
    trial.b.talon = (trial.b.talon & ~unseenB) | (dealt.b.talon & unseenB);
    if (step !== NO_STEP) trial.play(step);
    if (recycles !== undefined) {
      trial.wasteSize = wasteSize ?? 0;
      trial.recyclesLeft = recycles;
    }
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
  /** The part of its worth that no sample changes. */
  private readonly known: number;

  constructor(
    readonly entrant: E,
    private readonly sampler: Sampler,
  ) {
    this.known = entrant.bonus + sampler.estimate(entrant.future);
  }

  get worth(): number {
    return this.wins / Math.max(1, this.results.length) + this.known;
  }

  record(outcome: number): void {
    this.results.push(outcome);
    this.wins += outcome;
  }

  /** The standard error of the gap between two runners, which only the samples that split them add to. */
  errorAgainst(other: Runner<E>): number {
    const samples = this.results.length;
    let splits = DOUBT * Math.max(1 - this.sampler.trust, THRIFT) ** 2;
    for (let i = 0; i < samples; i++) splits += (this.results[i] - other.results[i]) ** 2;
    return Math.sqrt(splits - (this.wins - other.wins) ** 2 / samples) / samples;
  }
}

/**
 * Plays the entrants out on the same samples, dropping those that fall clearly behind, until one is
 * left, the rest are as good as equal, or the work is spent. One that drops out stays as far behind
 * as it then was, since it may yet be the cheaper to play.
 */
export function race<E extends Entrant>(
  entrants: readonly E[],
  sampler: Sampler,
  work: number,
): Placing<E>[] {
  const workBefore = sampler.work;
  const field = entrants.map((entrant) => new Runner(entrant, sampler));
  const gaps = new Map<Runner<E>, number>();
  let runners = field;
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
    for (const runner of runners) gaps.set(runner, leader.worth - runner.worth);
    runners = runners.filter(
      (runner) =>
        runner.worth >= lastIn.worth &&
        leader.worth - runner.worth <= CLEARLY * runner.errorAgainst(leader) + NEGLIGIBLE,
    );
    if (runners.every((runner) => runner.errorAgainst(leader) <= NEGLIGIBLE)) break;
  }
  const top = Math.max(...runners.map(({ worth }) => worth));
  return field.map((runner) =>
    runners.includes(runner)
      ? runner
      : { entrant: runner.entrant, worth: top - (gaps.get(runner) as number) },
  );
}

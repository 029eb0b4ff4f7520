import { type Deadline, hasPassed, NO_DEADLINE } from '../../../../engine/deadline.ts';
import { Choices, freeStep, safeStep } from './choices.ts';
import { Deadlock } from './deadlock.ts';
import { Order, Position, UNLIMITED } from './position.ts';
import { BLIND } from './priority.ts';
import { Seen } from './seen.ts';
import { isFromTalon, Kind, kindOf, NO_STEP, type Step } from './step.ts';

export type Verdict = 'winnable' | 'unwinnable' | 'unknown';

export const MOST_WORK = 2 ** 30 - 1;

/** Many times the longest line met in practice. A search that goes deeper gives up as unknown. */
const MOST_DEPTH = 600;
/** At each depth one step is chosen, and at most every card goes up. */
const MOST_STEPS = 53 * (MOST_DEPTH + 1);

/** The work between pauses, at which the search reads the clock and may send out a scout. */
const WORK_BETWEEN_PAUSES = 512;
const DASH_WORK = 400;
/** The nth dash waits for n squared times this much work: a table that many fail on is most likely lost. */
const DASH_SPACING = 64;
/** A position that has taken this much work is tried with its whole talon in reach. */
const WORK_BEFORE_DOUBT = 200;
const MOST_DOUBT_WORK = 100_000;

/**
 * A depth-first search for a win with every card known.
 *
 * Such a search can spend a long time under one early mistake. A second search, the scout, guards
 * against that in two ways: it makes short dashes from the start with the steps in other orders,
 * and it proves positions lost by losing them with the whole talon in reach.
 */
class Search {
  /** The positions that the last run entered, with its scout's. */
  work = 0;
  private readonly frames: { readonly position: Position; readonly choices: Choices }[];
  private readonly start: Position;
  private readonly noChoices: Choices;
  private readonly seen = new Seen();
  private readonly deadlock = new Deadlock();
  private readonly line = new Int16Array(MOST_STEPS);
  private lineLength = 0;
  private budget = 0;
  private nextPause = 0;
  private dashes = 0;
  private shuffle = 0;
  private deadline: Deadline = NO_DEADLINE;
  private stopped = false;
  private blind = false;

  constructor(
    readonly order: Order,
    private readonly scout: Search | null,
  ) {
    this.frames = Array.from({ length: MOST_DEPTH + 1 }, () => {
      const position = new Position(order);
      return { position, choices: new Choices(position) };
    });
    this.start = new Position(order);
    this.noChoices = new Choices(this.start);
  }

  /** The cards of `start` lie in this search's order. A `shuffle` other than 0 upsets the order of the steps. */
  run(start: Position, budget: number, deadline: Deadline, shuffle = 0): Verdict {
    this.work = 0;
    this.dashes = 0;
    this.budget = budget;
    this.nextPause = Math.min(budget, WORK_BETWEEN_PAUSES);
    this.shuffle = shuffle;
    this.blind = shuffle === BLIND;
    this.deadline = deadline;
    this.stopped = false;
    this.lineLength = -1;
    this.seen.clear();
    this.start.copy(start);
    this.frames[0].position.copy(start);
    this.enter(0, 0, this.noChoices);
    if (this.lineLength >= 0) return 'winnable';
    return this.stopped ? 'unknown' : 'unwinnable';
  }

  /** Whether the steps in their usual order win for one who cannot look under a card, nor turn it back. */
  winsBlind(start: Position, budget: number): boolean {
    return this.run(start, budget, NO_DEADLINE, BLIND) === 'winnable';
  }

  /** The steps from the start to a sure win, after a run that found one. */
  winningSteps(): Step[] {
    return [...this.line.subarray(0, this.lineLength)];
  }

  /** `before` is `noChoices` after progress, and after preparation the choices that it was one of. */
  private enter(depth: number, stepsMade: number, before: Choices): void {
    const { position, choices } = this.frames[depth];
    let length = stepsMade;
    let prior = before;
    for (;;) {
      let step = safeStep(position);
      if (step !== NO_STEP) prior = this.noChoices;
      // Sending up all that can come back gives the many ways to reach one table a single key.
      else if (prior === this.noChoices) step = freeStep(position);
      if (step === NO_STEP) break;
      position.play(step);
      this.line[length++] = step;
    }
    if (position.isSureWin()) {
      this.lineLength = length;
      this.stopped = true;
      return;
    }
    if (++this.work >= this.nextPause) this.pause();
    if (this.stopped || !this.seen.add(position)) return;
    if (prior === this.noChoices && !this.blind && this.deadlock.holds(position)) return;
    choices.listAll(prior, this.shuffle);
    this.tryChoices(depth, length, choices);
  }

  private tryChoices(depth: number, length: number, origin: Choices): void {
    if (depth === MOST_DEPTH) this.stopped = true;
    const { position, choices } = this.frames[depth];
    const workBefore = this.work;
    let doubtAt = !position.isTalonOpen() && !this.blind ? WORK_BEFORE_DOUBT : MOST_WORK;
    for (let i = 0; i < choices.count && !this.stopped; i++) {
      const spent = this.work - workBefore;
      if (spent >= doubtAt) {
        const verdict = this.tryWithOpenTalon(position, spent);
        if (verdict === 'unwinnable') return;
        doubtAt = verdict === 'winnable' ? MOST_WORK : 4 * spent;
      }
      const step = choices.at(i);
      const next = this.frames[depth + 1];
      next.position.copy(position);
      next.position.play(step);
      this.line[length] = step;
      if (position.isTalonOpen() && isFromTalon(step)) {
        next.choices.listUses(step, this.shuffle);
        this.tryChoices(depth + 1, length + 1, origin);
      } else {
        this.enter(depth + 1, length + 1, kindOf(step) >= Kind.LooseUp ? origin : this.noChoices);
        if (this.blind && next.position.faceDown < position.faceDown) this.stopped = true;
      }
    }
  }

  private tryWithOpenTalon(position: Position, work: number): Verdict {
    const { scout } = this;
    if (!scout) return 'unknown';
    const { draw, recyclesLeft } = position;
    position.draw = 1;
    position.recyclesLeft = UNLIMITED;
    const verdict = scout.run(
      position,
      Math.min(work, MOST_DOUBT_WORK, this.budget - this.work),
      this.deadline,
    );
    position.draw = draw;
    position.recyclesLeft = recyclesLeft;
    this.work += scout.work;
    return verdict;
  }

  private pause(): void {
    const { scout } = this;
    this.stopped = this.work >= this.budget || hasPassed(this.deadline);
    if (scout && !this.stopped && this.work >= DASH_SPACING * this.dashes ** 2) {
      const work = Math.min(DASH_WORK, this.budget - this.work);
      if (scout.run(this.start, work, this.deadline, ++this.dashes) === 'winnable') {
        this.line.set(scout.line);
        this.lineLength = scout.lineLength;
        this.stopped = true;
      }
      this.work += scout.work;
    }
    this.nextPause = Math.min(this.budget, this.work + WORK_BETWEEN_PAUSES);
  }
}

let shared: Search | undefined;

/** The one search that all callers take turns with, made when it is first needed. */
export function sharedSearch(): Search {
  if (!shared) {
    const order = new Order();
    shared = new Search(order, new Search(order, null));
  }
  return shared;
}

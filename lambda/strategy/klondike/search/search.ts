import { type Deadline, hasPassed } from '../../deadline.ts';
import { Choices, freeStep, safeStep } from './choices.ts';
import { Deadlock } from './deadlock.ts';
import { Order, Position } from './position.ts';
import { Seen } from './seen.ts';
import { isFromTalon, kindOf, LOOSE_UP, NO_STEP, type Step } from './step.ts';

export type Verdict = 'winnable' | 'unwinnable' | 'unknown';

/** Lines of play are about a tenth of this. One that is longer is given up as unknown. */
const MOST_DEPTH = 600;
const MOST_STEPS = 16_384;
/** Reading the clock costs as much as a few positions. */
const WORK_BETWEEN_CLOCKS = 2048;

class Frame {
  readonly position: Position;
  readonly choices: Choices;

  constructor(order: Order) {
    this.position = new Position(order);
    this.choices = new Choices(this.position);
  }
}

/** A depth-first search for a win with every card known. */
export class Search {
  /** The positions that the last run entered. */
  work = 0;
  /** How often the last run turned a card and had to think again. */
  setbacks = 0;
  readonly order = new Order();
  private readonly frames = Array.from({ length: MOST_DEPTH + 1 }, () => new Frame(this.order));
  private readonly noChoices = new Frame(this.order).choices;
  private readonly seen = new Seen();
  private readonly deadlock = new Deadlock();
  private readonly line = new Int16Array(MOST_STEPS);
  private lineLength = 0;
  private budget = 0;
  private nextStop = 0;
  private deadline: Deadline = 0.5;
  private stopped = false;

  /** `start` must have this search's order. */
  run(start: Position, budget: number, deadline: Deadline): Verdict {
    this.work = 0;
    this.setbacks = 0;
    this.budget = budget;
    this.nextStop = Math.min(budget, WORK_BETWEEN_CLOCKS);
    this.deadline = deadline;
    this.stopped = false;
    this.seen.clear();
    this.frames[0].position.copy(start);
    if (this.enter(0, 0, this.noChoices)) return 'winnable';
    return this.stopped ? 'unknown' : 'unwinnable';
  }

  /** The steps from the start to a sure win, after a run that found one. */
  winningSteps(): Step[] {
    return [...this.line.subarray(0, this.lineLength)];
  }

  /** `before` is `noChoices` after progress, and after preparation the choices that it was one of. */
  private enter(depth: number, stepsMade: number, before: Choices): boolean {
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
      return true;
    }
    if (++this.work >= this.nextStop && this.mustStop()) return false;
    if (!this.seen.add(position)) return false;
    if (prior === this.noChoices && this.deadlock.holds(position)) return false;
    choices.listAll(prior);
    return this.tryChoices(depth, length, choices);
  }

  private tryChoices(depth: number, length: number, origin: Choices): boolean {
    if (depth === MOST_DEPTH) this.stopped = true;
    const { position, choices } = this.frames[depth];
    for (let i = 0; i < choices.count && !this.stopped; i++) {
      const step = choices.at(i);
      const next = this.frames[depth + 1];
      next.position.copy(position);
      next.position.play(step);
      this.line[length] = step;
      if (this.order.draw === 1 && isFromTalon(step)) {
        next.choices.listUses(step);
        if (this.tryChoices(depth + 1, length + 1, origin)) return true;
      } else if (this.enter(depth + 1, length + 1, kindOf(step) >= LOOSE_UP ? origin : this.noChoices)) {
        return true;
      } else if (next.position.faceDown < position.faceDown) {
        this.setbacks++;
      }
    }
    return false;
  }

  private mustStop(): boolean {
    this.nextStop = Math.min(this.budget, this.work + WORK_BETWEEN_CLOCKS);
    this.stopped = this.work >= this.budget || hasPassed(this.deadline);
    return this.stopped;
  }
}

let shared: Search | undefined;

/** The one search that all callers take turns with, made when it is first needed. */
export function sharedSearch(): Search {
  shared ??= new Search();
  return shared;
}

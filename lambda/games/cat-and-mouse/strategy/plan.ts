import type { Move, Source } from '../rules/moves.ts';
import { HAND, type Parting, type Position, STOCK, type Step } from './position.ts';
import { cardOf, RING } from './ranks.ts';

/** Plays that end in a discard or, with no `parting`, in a play that shows a new card. */
export interface Plan {
  readonly steps: readonly Step[];
  readonly parting: Parting | null;
}

export function movesOf({ steps, parting }: Plan): Move[] {
  const plays = inRuns(steps, parting === null).map(
    (step): Move => ({ kind: 'play', from: sourceOf(step), build: step.build }),
  );
  return parting ? [...plays, { kind: 'discard', card: cardOf(parting.rank), pile: parting.pile }] : plays;
}

function sourceOf({ source, rank }: Step): Source {
  if (source === STOCK) return { pile: 'stock' };
  return source === HAND ? { pile: 'hand', card: cardOf(rank) } : { pile: 'discard', index: source };
}

/** Two steps keep their order if they are on one build or from one discard pile. */
export function mustPrecede(earlier: Step, later: Step): boolean {
  return earlier.build === later.build || (earlier.source === later.source && earlier.source < HAND);
}

/** Brings the steps on each build together where their order is free, so that they can be told as runs. */
function inRuns(steps: readonly Step[], lastStaysLast: boolean): Step[] {
  const last = lastStaysLast ? steps.at(-1) : undefined;
  const ordered: Step[] = [];
  let rest = steps;
  while (rest.length > 0) {
    const waiting = rest;
    const runs = [...new Set(waiting.map(({ build }) => build))].map((build) => runOn(build, waiting, last));
    const isWhole = (run: Step[]): boolean =>
      run.length > 0 && run.length === waiting.filter(({ build }) => build === run[0].build).length;
    const unblocking = runs.filter((run) => run.length > 0);
    const next =
      runs.find(isWhole) ?? unblocking.find((run) => run[0].build !== last?.build) ?? unblocking[0];
    ordered.push(...next);
    rest = waiting.filter((step) => !next.includes(step));
  }
  return ordered;
}

/** The steps on one build that wait for no step on another. */
function runOn(build: number, steps: readonly Step[], last: Step | undefined): Step[] {
  const run: Step[] = [];
  const passed: Step[] = [];
  for (const step of steps) {
    const waits = passed.some((earlier) => step === last || mustPrecede(earlier, step));
    (step.build === build && !waits ? run : passed).push(step);
  }
  return run;
}

/**
 * For plays that end by showing a new card: whether one of them could wait until that card has been seen.
 * Waiting is never worse, and it spares the listener plays that seem to have no purpose.
 */
export function couldRevealSooner(position: Position): boolean {
  const { steps, stockPlayed } = position;
  for (let index = steps.length - 2; index >= 0; index--) {
    const step = steps[index];
    if (step.source === HAND && !stockPlayed) continue;
    const later = steps.slice(index + 1);
    if (!later.some((next) => mustPrecede(step, next))) return true;
    const uncovers = step.source !== HAND && later.some(({ source }) => source === step.source);
    if (!uncovers && hasIdleTwin(position, index)) return true;
  }
  return false;
}

/** Whether a step only brings its build level with an untouched one, which could take what follows. */
function hasIdleTwin({ steps, firstNeeds }: Position, index: number): boolean {
  const { build } = steps[index];
  const height = steps.filter((step, at) => at <= index && step.build === build).length;
  const need = (firstNeeds[build] + height) % RING;
  return firstNeeds.some((first, other) => first === need && steps.every((step) => step.build !== other));
}

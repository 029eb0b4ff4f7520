/**
 * A reading of `performance.now()` at which a search must give its best answer so far.
 *
 * Every search stops on a budget of work, so that it plays alike on every machine. The deadline is
 * only the backstop for a slow one.
 */
export type Deadline = number;

export const NO_DEADLINE: Deadline = Number.POSITIVE_INFINITY;

export function deadlineIn(milliseconds: number): Deadline {
  return performance.now() + milliseconds;
}

export function hasPassed(deadline: Deadline): boolean {
  return performance.now() >= deadline;
}

/** A search's own backstop, or the turn's deadline if that comes sooner. */
export function within(milliseconds: number, deadline: Deadline): Deadline {
  return Math.min(deadline, deadlineIn(milliseconds));
}

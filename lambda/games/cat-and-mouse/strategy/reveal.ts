import { mustPrecede } from './plan.ts';
import { HAND, type Position } from './position.ts';
import { RING } from './ranks.ts';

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

import { Choices } from '../search/choices.ts';
import { Position } from '../search/position.ts';
import { Seen } from '../search/seen.ts';
import { cardIn, isFromTalon, kindOf, NO_STEP, type Step, stepOf } from '../search/step.ts';
import { after, isReversible, keyOf, type Option, turnsCard } from './options.ts';

const MOST_STAGES = 1000;
const MOST_PLANS = 32;

/** A way to turn a face-down card. */
export interface Plan {
  /** Its first lasting step. */
  readonly option: Option;
  /** Its lasting steps, without their places in the talon. The last turns the card. */
  readonly steps: readonly Step[];
  /** The position that the last is made from. */
  readonly position: Position;
}

interface Stage {
  readonly position: Position;
  readonly last: Step;
  readonly option: Option | undefined;
  readonly steps: readonly Step[];
}

/**
 * The shortest ways to turn a card, when the whole talon has been seen.
 *
 * Nothing is learnt until a card turns, so these are what a player really chooses between. A step
 * that no such way needs can wait, and be decided with one more card known.
 */
export function plansFrom(start: Position, options: readonly Option[]): Plan[] {
  const position = new Position(start.order);
  const choices = new Choices(position);
  const noChoices = new Choices(position);
  const seen = new Seen();
  seen.clear();
  seen.add(start);
  const plans: Plan[] = [];
  const stages: Stage[] = [{ position: start, last: NO_STEP, option: undefined, steps: [] }];
  const mustBeUsed = (step: Step): boolean => start.isTalonOpen() && step !== NO_STEP && isFromTalon(step);

  for (let at = 0; at < stages.length && at < MOST_STAGES && plans.length < MOST_PLANS; at++) {
    const stage = stages[at];
    position.copy(stage.position);
    if (mustBeUsed(stage.last)) choices.listUses(stage.last, 0);
    else choices.listAll(noChoices, 0);
    for (let i = 0; i < choices.count; i++) {
      const step = choices.at(i);
      let { option, steps } = stage;
      if (!isReversible(position, step)) {
        option ??= options.find(
          (each) => bare(each.step) === bare(step) && each.settings.has(keyOf(position)),
        );
        if (!option) continue;
        steps = [...steps, bare(step)];
      }
      if (option && turnsCard(position, step)) {
        const plan = { option, steps, position: stage.position };
        if (!plans.some((shorter) => makesNeedless(shorter, plan))) plans.push(plan);
        continue;
      }
      const next = after(position, step);
      if (mustBeUsed(step) || seen.add(next)) stages.push({ position: next, last: step, option, steps });
    }
  }
  return plans;
}

function bare(step: Step): Step {
  return stepOf(kindOf(step), cardIn(step), 0);
}

/** Whether the rest of `longer` could wait until `shorter` has turned the same card. */
function makesNeedless(shorter: Plan, longer: Plan): boolean {
  if (shorter.steps.at(-1) !== longer.steps.at(-1)) return false;
  if (!shorter.steps.every((step) => longer.steps.includes(step))) return false;
  if (shorter.steps.length === longer.steps.length) return shorter.option === longer.option;
  if (longer.position.isTalonOpen()) return true;
  const taken = longer.steps.filter(isFromTalon);
  return shorter.steps.filter(isFromTalon).every((step, i) => step === taken[i]);
}

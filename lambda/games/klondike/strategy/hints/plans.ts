import { placeOf } from '../../rules/moves.ts';
import { bitOf, cardWithId, withTwins } from '../search/bits.ts';
import { Choices } from '../search/choices.ts';
import { Position, turnsCard } from '../search/position.ts';
import { Seen } from '../search/seen.ts';
import { cardIn, goesUp, isFromTalon, kindOf, NO_STEP, type Step, stepOf } from '../search/step.ts';
import type { Knowledge, Way } from './knowledge.ts';
import { after, isReversible, keyOf, type Option } from './options.ts';
import type { Entrant } from './race.ts';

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

/*
 * Every figure here is a share of a win. Waiting never loses a sampled game, but it costs a listener
 * another pass of the stock: so a move is made now if it gives up no more than its bonus.
 */
const BONUS = { turnsCard: 0.015, freesHead: 0.012, other: 0.004, savesPass: 0.005 } as const;
const COST = { planStep: 0.002, move: 0.002, draw: 0.0002, recycle: 0.003, laterRecycle: 0.04 } as const;
/** Turning an open talon back costs five times the points. This is for a game that is sure to be won. */
const DEAR_RECYCLE = 0.06;
/** A card drawn past in an open talon may need that recycle to fetch. */
const OPEN_DRAW = 0.001;
/** The points of a game that is unlikely to be won matter less, down to this share. */
const LEAST_CARE = 0.2;
/** Less than a move, so that making one always gains more than the next one's shift can cost. */
const SHIFT_COST = COST.move / 2;

/** With no option, it stands for drawing on. */
export interface Candidate extends Entrant {
  readonly option: Option | null;
  /** The first step that takes a card from the talon. */
  readonly fetch?: Step;
  /** The waste's size after the last card is taken from it. */
  readonly wasteLeft?: number;
}

export function singleStep(option: Option): Candidate {
  const { step, standard } = option;
  const fetch = isFromTalon(step) ? step : undefined;
  if (turnsCard(standard.position, step)) {
    return { option, future: { position: standard.position, step }, bonus: BONUS.turnsCard };
  }
  const position = after(standard.position, step);
  const bonus = freesHead(position, step)
    ? BONUS.freesHead
    : position.isTalonOpen()
      ? BONUS.savesPass
      : BONUS.other;
  return {
    option,
    fetch,
    wasteLeft: fetch && position.wasteSize,
    future: { position, step: NO_STEP },
    bonus,
  };
}

export function wholePlan({ option, steps, position }: Plan, start: Position): Candidate {
  const fetches = steps.filter(isFromTalon);
  return {
    option,
    fetch: fetches[0],
    wasteLeft: fetches.length > 0 ? position.talonIndex(cardIn(fetches[fetches.length - 1])) : undefined,
    future: { position, step: steps[steps.length - 1] },
    bonus:
      -COST.planStep * steps.length -
      (start.isTalonOpen() ? COST.laterRecycle * recyclesBetween(fetches, start) : 0),
  };
}

/** How often a card to fetch from an open talon is buried in the waste by the time that it is wanted. */
function recyclesBetween(fetches: readonly Step[], start: Position): number {
  const places = fetches.map((step) => start.talonIndex(cardIn(step)));
  const placeAt = (turn: number, place: number): number =>
    place - places.slice(0, turn).filter((gone) => gone < place).length;
  return places.filter(
    (place, turn) => turn > 0 && placeAt(turn, place) + 1 < placeAt(turn, places[turn - 1]),
  ).length;
}

export function drawingOn(start: Position, wasteSize: number): Candidate {
  const position = new Position(start.order);
  position.copy(start);
  position.wasteSize = wasteSize;
  return { option: null, wasteLeft: wasteSize, future: { position, step: NO_STEP }, bonus: 0 };
}

/** The drawing that a step needs. */
export function wayTo(step: Step, { ways }: Knowledge): Way {
  return (isFromTalon(step) && ways.get(cardIn(step))) || { draws: 0, recycles: false };
}

/** The trouble of an option to a listener. */
export function costOf(option: Option, fetch: Step | undefined, knowledge: Knowledge, worth: number): number {
  const { route } = option.nearest;
  const open = knowledge.position.isTalonOpen();
  const { draws, recycles } = wayTo((open && fetch) || option.step, knowledge);
  const shift = needsShift(route[0] ?? option.step, knowledge) ? SHIFT_COST : 0;
  return (
    COST.move * route.length +
    shift +
    (open ? OPEN_DRAW : COST.draw) * draws +
    (recycles ? (open ? DEAR_RECYCLE * Math.max(LEAST_CARE, worth) : COST.recycle) : 0)
  );
}

/** Whether the card just played gives a head somewhere to go. */
function freesHead(position: Position, step: Step): boolean {
  const lane = position.laneOf(cardIn(step));
  const bit = bitOf(cardIn(step));
  return (goesUp(step) ? lane.other.heads & (bit << 2) : lane.heads & (withTwins(bit) >> 2)) !== 0;
}

function needsShift(step: Step, { view }: Knowledge): boolean {
  const card = cardWithId(cardIn(step));
  const place = placeOf(view, card);
  return goesUp(step) && typeof place === 'number' && view.columns[place].up.at(-1) !== card;
}

/**
 * With an open talon, a candidate is also judged by the recycles that a win then takes.
 * `wasteSize` is for one that takes no card from the talon.
 */
export function thrifty(candidate: Candidate, wasteSize: number): Candidate {
  const { future, wasteLeft = wasteSize } = candidate;
  return future.position.isTalonOpen()
    ? { ...candidate, future: { ...future, wasteSize: wasteLeft } }
    : candidate;
}

import { placeOf } from '../../rules/moves.ts';
import { bitOf, cardWithId, withTwins } from '../search/bits.ts';
import { Position } from '../search/position.ts';
import { cardIn, goesUp, isFromTalon, NO_STEP, type Step } from '../search/step.ts';
import type { Knowledge, Way } from './knowledge.ts';
import { after, type Option, turnsCard } from './options.ts';
import type { Plan } from './plans.ts';
import type { Entrant } from './race.ts';

/*
 * Every figure here is a share of a win. Waiting never loses a sampled game, but it costs a listener
 * another pass of the stock: so a move is made now if it gives up no more than its bonus.
 */
const BONUS = { turnsCard: 0.015, freesHead: 0.012, other: 0.004 } as const;
const COST = { planStep: 0.002, move: 0.002, draw: 0.0002, recycle: 0.003 } as const;
/** Less than a move, so that making one always gains more than the next one's shift can cost. */
const SHIFT_COST = COST.move / 2;

/** With no option, it stands for drawing on. */
export interface Candidate extends Entrant {
  readonly option: Option | null;
}

export function singleStep(option: Option): Candidate {
  const { step, standard } = option;
  if (turnsCard(standard.position, step)) {
    return { option, future: { position: standard.position, step }, bonus: BONUS.turnsCard };
  }
  const position = after(standard.position, step);
  const bonus = freesHead(position, step) ? BONUS.freesHead : BONUS.other;
  return { option, future: { position, step: NO_STEP }, bonus };
}

export function wholePlan({ option, steps, position }: Plan): Candidate {
  return {
    option,
    future: { position, step: steps[steps.length - 1] },
    bonus: -COST.planStep * steps.length,
  };
}

export function drawingOn(start: Position, wasteSize: number): Candidate {
  const position = new Position(start.order);
  position.copy(start);
  position.wasteSize = wasteSize;
  return { option: null, future: { position, step: NO_STEP }, bonus: 0 };
}

/** The drawing that an option needs. */
export function wayTo({ step }: Option, { ways }: Knowledge): Way {
  return (isFromTalon(step) && ways.get(cardIn(step))) || { draws: 0, recycles: false };
}

/** The trouble of an option to a listener. */
export function costOf(option: Option, knowledge: Knowledge): number {
  const { route } = option.nearest;
  const { draws, recycles } = wayTo(option, knowledge);
  const shift = needsShift(route[0] ?? option.step, knowledge) ? SHIFT_COST : 0;
  return COST.move * route.length + shift + COST.draw * draws + (recycles ? COST.recycle : 0);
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

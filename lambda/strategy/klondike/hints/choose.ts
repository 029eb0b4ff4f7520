import { placeOf } from '../../../engine/klondike/moves.ts';
import type { Deadline } from '../../deadline.ts';
import { bitOf, cardWithId, withTwins } from '../search/bits.ts';
import { Position } from '../search/position.ts';
import { cardIn, goesUp, isFromTalon, NO_STEP, type Step } from '../search/step.ts';
import { T } from '../tune.ts';
import type { Knowledge } from './knowledge.ts';
import { after, lowestKeyed, type Option, type Setting, turnsCard } from './options.ts';
import { plansFrom } from './plans.ts';
import { type Entrant, race } from './race.ts';
import { Sampler } from './sampler.ts';

/** With no option, it stands for drawing on. */
interface Candidate extends Entrant {
  readonly option: Option | null;
}

/**
 * Chooses among the options: null to draw on to an unseen card.
 *
 * An option's worth is the same from every setting and every place in the stock that can be come
 * back to, and its cost falls with each move made toward it. So the best worth less cost rises with
 * every move, and hints cannot lead in a circle.
 */
export function choose(
  knowledge: Knowledge,
  settings: readonly Setting[],
  options: readonly Option[],
  deadline: Deadline,
): Option | null {
  const sampler = new Sampler(knowledge, deadline);
  const { position, look } = knowledge;
  const start = lowestKeyed(settings).position;
  const best = (candidates: readonly Candidate[], work: number): Option | null =>
    race(candidates, sampler, work)
      .map(({ entrant: { option }, worth }) => ({ option, net: worth - costOf(option, knowledge) }))
      .reduce((top, each) => (each.net > top.net ? each : top)).option;

  if (look)
    return best([...options.map((option) => single(option)), drawingOn(start, look.wasteSize)], T.lookWork);

  const plans = plansFrom(start, options).map(({ option, steps, position: from }) => ({
    option,
    future: { position: from, step: steps[steps.length - 1] },
    bonus: -T.stepCost * steps.length + T.depthBonus * from.order.depth[cardIn(steps[steps.length - 1])],
  }));
  const choice = best(plans.length > 0 ? plans : options.map((option) => single(option)), T.work) as Option;
  if (position.draw === 3) return choice;

  const drawsTo = ({ step }: Option): number => knowledge.ways.get(cardIn(step))?.draws ?? 0;
  const passed = options.filter((option) => isFromTalon(option.step) && drawsTo(option) < drawsTo(choice));
  return best([...passed.map((option) => single(option)), drawingOn(start, 0)], T.passWork) ?? choice;
}

function single(option: Option): Candidate {
  const { step, standard } = option;
  if (turnsCard(standard.position, step)) {
    return { option, future: { position: standard.position, step }, bonus: T.turn };
  }
  const position = after(standard.position, step);
  return {
    option,
    future: { position, step: NO_STEP },
    bonus: freesHead(position, step) ? T.useful : T.idle,
  };
}

/** Whether the card just played gives a head somewhere to go. */
function freesHead(position: Position, step: Step): boolean {
  const lane = position.laneOf(cardIn(step));
  const bit = bitOf(cardIn(step));
  return (goesUp(step) ? lane.other.heads & (bit << 2) : lane.heads & (withTwins(bit) >> 2)) !== 0;
}

function drawingOn(start: Position, wasteSize: number): Candidate {
  const position = new Position(start.order);
  position.copy(start);
  position.wasteSize = wasteSize;
  return { option: null, future: { position, step: NO_STEP }, bonus: 0 };
}

/** The trouble of an option to a listener, as a share of a win. */
function costOf(option: Option | null, knowledge: Knowledge): number {
  if (!option) return 0;
  const { step, nearest } = option;
  const way = isFromTalon(step) ? knowledge.ways.get(cardIn(step)) : undefined;
  const shift = needsShift(nearest.route[0] ?? step, knowledge) ? 0.5 : 0;
  return (
    T.move * (nearest.route.length + shift) + T.drawCost * (way?.draws ?? 0) + (way?.recycles ? T.recycle : 0)
  );
}

function needsShift(step: Step, { view }: Knowledge): boolean {
  const card = cardWithId(cardIn(step));
  const place = placeOf(view, card);
  return goesUp(step) && typeof place === 'number' && view.columns[place].up.at(-1) !== card;
}

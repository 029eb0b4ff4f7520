import type { Deadline } from '../../../../engine/deadline.ts';
import { isFromTalon } from '../search/step.ts';
import { type Candidate, costOf, drawingOn, singleStep, wayTo, wholePlan } from './candidates.ts';
import type { Knowledge } from './knowledge.ts';
import { lowestKeyed, type Option, type Setting } from './options.ts';
import { plansFrom } from './plans.ts';
import { type Placing, race } from './race.ts';
import { Sampler } from './sampler.ts';

/** The most positions to enter for each kind of choice. One hint makes the first, or the other two. */
const WORK = { whileLooking: 50_000, plans: 90_000, onTheWay: 20_000 } as const;

/**
 * Chooses among the options: null to draw on to an unseen card.
 *
 * An option's worth is the same from every setting, and every place in the stock, that can be come
 * back to; and its cost falls with each move made toward it. So the best worth less cost rises with
 * every move until a lasting one is made, and hints cannot lead in a circle.
 */
export function choose(
  knowledge: Knowledge,
  settings: readonly Setting[],
  options: readonly Option[],
  { effort, deadline }: { effort: number; deadline: Deadline },
): Option | null {
  const sampler = new Sampler(knowledge, deadline);
  const start = lowestKeyed(settings).position;
  const judge = (candidates: readonly Candidate[], work: number): Placing<Candidate>[] =>
    race(candidates, sampler, work * effort);

  if (knowledge.look) {
    const candidates = [...options.map(singleStep), drawingOn(start, knowledge.look.wasteSize)];
    return best(judge(candidates, WORK.whileLooking), knowledge);
  }

  const plans = start.faceDown > 0 ? plansFrom(start, options).map((plan) => wholePlan(plan, start)) : [];
  const choice = best(judge(plans.length > 0 ? plans : options.map(singleStep), WORK.plans), knowledge);
  if (!choice || !start.isTalonOpen()) return choice;

  // Only cards that need nothing but the same draws, so that going for one is also going for the choice.
  const drawsTo = (option: Option): number => wayTo(option.step, knowledge).draws;
  const passed = options.filter(
    (option) =>
      isFromTalon(option.step) && option.nearest.route.length === 0 && drawsTo(option) < drawsTo(choice),
  );
  const placings = judge([...passed.map(singleStep), drawingOn(start, 0)], WORK.onTheWay);
  const waiting = placings.find(({ entrant }) => !entrant.option)?.worth ?? 0;
  const harmless = placings
    .toSorted((x, y) => y.worth - x.worth)
    .flatMap(({ entrant: { option }, worth }) => (option && worth >= waiting ? [option] : []));
  return harmless.toSorted((x, y) => drawsTo(x) - drawsTo(y))[0] ?? choice;
}

function best(placings: readonly Placing<Candidate>[], knowledge: Knowledge): Option | null {
  return placings
    .map(({ entrant: { option, fetch }, worth }) => ({
      option,
      net: option ? worth - costOf(option, fetch, knowledge) : worth,
    }))
    .reduce((top, each) => (each.net > top.net ? each : top)).option;
}

import { countBits } from '../../../../engine/count-bits.ts';
import type { Deadline } from '../../../../engine/deadline.ts';
import { type CardMove, DRAW, type Move } from '../../rules/moves.ts';
import { type Advice, reasonFor } from '../advice.ts';
import { bitOf, cardWithId } from '../search/bits.ts';
import { cardIn, goesUp, isFromTalon, type Step } from '../search/step.ts';
import { Unpacker } from '../search/unpacker.ts';
import type { Knowledge } from './knowledge.ts';
import { lowestKeyed, type Option, optionsIn, type Setting, settingsOf } from './options.ts';
import { type Candidate, costOf, drawingOn, plansFrom, singleStep, wayTo, wholePlan } from './plans.ts';
import { type Placing, race, Sampler } from './race.ts';

/** A longer route is told in parts. */
const MOST_STEPS = 2;

/** The best next lasting move with all that leads up to it, or the draws to an unseen card. Null if none can help. */
export function nextIdea(knowledge: Knowledge, deadline: Deadline, effort: number): Advice | null {
  const settings = settingsOf(knowledge.position);
  const options = optionsIn(settings, knowledge);
  const option =
    options.find((each) => isSafeAtOnce(each, knowledge)) ??
    (options.length > 0 ? choose(knowledge, settings, options, { effort, deadline }) : null);
  if (option) return adviceFor([...option.nearest.route, option.step], knowledge);
  if (knowledge.look) return { moves: Array(knowledge.look.draws).fill(DRAW), reason: { kind: 'see-stock' } };
  const { route } = highest(settings);
  return route.length > 0 ? adviceFor(route, knowledge) : null;
}

function isSafeAtOnce({ step, nearest }: Option, { position, ways }: Knowledge): boolean {
  const card = cardIn(step);
  if (nearest.route.length > 0 || !goesUp(step) || !(position.laneOf(card).safe() & bitOf(card)))
    return false;
  return !isFromTalon(step) || (position.draw === 1 && ways.get(card)?.draws === 0);
}

/** The nearest of the settings with the most cards on the foundations. */
function highest(settings: readonly Setting[]): Setting {
  const height = ({ position }: Setting): number => countBits(position.a.done) + countBits(position.b.done);
  return settings.reduce((top, each) => (height(each) > height(top) ? each : top));
}

function adviceFor(steps: readonly Step[], knowledge: Knowledge): Advice {
  const told = steps.length > MOST_STEPS ? firstIdea(steps) : steps;
  const unpacker = new Unpacker(knowledge.standIn);
  for (const step of told) unpacker.take(step);
  if (told === steps || told.some(goesUp)) return explained(unpacker.moves, knowledge);
  const card = cardWithId(cardIn(steps[steps.length - 1]));
  return { moves: unpacker.moves, reason: { kind: 'makes-way', card } };
}

/** The opening of a long route: as far as a card that goes up, which is an idea of its own. */
function firstIdea(steps: readonly Step[]): readonly Step[] {
  const opening = steps.slice(0, MOST_STEPS);
  return opening.slice(0, opening.findIndex(goesUp) + 1 || MOST_STEPS);
}

function explained(moves: readonly Move[], { standIn, view }: Knowledge): Advice {
  const unpacker = new Unpacker(standIn);
  for (const move of moves.slice(0, -1)) unpacker.play(move);
  return { moves, reason: reasonFor(moves.at(-1) as CardMove, unpacker.table, view) };
}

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

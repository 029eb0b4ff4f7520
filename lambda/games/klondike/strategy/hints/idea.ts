import { countBits } from '../../../../engine/count-bits.ts';
import type { Deadline } from '../../../../engine/deadline.ts';
import { type CardMove, DRAW, type Move } from '../../rules/moves.ts';
import { type Advice, reasonFor } from '../advice.ts';
import { bitOf, cardWithId } from '../search/bits.ts';
import { turnsCard } from '../search/position.ts';
import { cardIn, goesUp, isFromTalon, type Step } from '../search/step.ts';
import { Unpacker } from '../search/unpacker.ts';
import type { Knowledge } from './knowledge.ts';
import { lowestKeyed, type Option, optionsIn, type Setting, settingsOf } from './options.ts';
import {
  type Candidate,
  costOf,
  drawingOn,
  plansFrom,
  singleStep,
  thrifty,
  wayTo,
  wholePlan,
} from './plans.ts';
import { type Placing, race, Sampler } from './race.ts';

/** A longer route is told in parts. */
const MOST_STEPS = 2;

/** The best next lasting move with all that leads up to it, or the draws to an unseen card. Null if none can help. */
export function nextIdea(knowledge: Knowledge, deadline: Deadline, effort: number): Advice | null {
  const settings = settingsOf(knowledge.position);
  const options = optionsIn(settings, knowledge);
  if (knowledge.look && knowledge.isLookCheap) {
    // The stock's own safe cards wait, since the recycle would take their points.
    const safe = options.find((each) => !isFromTalon(each.step) && isSafeAtOnce(each, knowledge));
    return safe ? adviceFor([safe.step], knowledge) : drawing(knowledge.look.draws, 'look-first');
  }
  const option =
    options.find((each) => isSafeAtOnce(each, knowledge)) ??
    (options.length > 0 ? choose(knowledge, settings, options, { effort, deadline }) : null);
  if (option) return adviceFor([...option.nearest.route, option.step], knowledge);
  if (knowledge.look) return drawing(knowledge.look.draws, 'see-stock');
  const { route } = highest(settings);
  return route.length > 0 ? adviceFor(route, knowledge) : null;
}

function drawing(draws: number, kind: 'see-stock' | 'look-first'): Advice {
  return { moves: Array(draws).fill(DRAW), reason: { kind } };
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

/** The most positions to enter for each kind of choice. One hint makes the first, or the second and a few of the third. */
const WORK = { whileLooking: 50_000, plans: 90_000, onTheWay: 18_000 } as const;

/** The share of that which is needed when the network judges the win, and samples only count recycles. */
const THRIFT_WORK = 0.25;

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
  const sampler = new Sampler(knowledge, deadline, effort);
  const start = lowestKeyed(settings).position;
  const judge = (candidates: readonly Candidate[], work: number): Placing<Candidate>[] =>
    race(candidates, sampler, work * effort * (sampler.trust === 1 ? THRIFT_WORK : 1));

  if (knowledge.look) {
    const candidates = [...options.map(singleStep), drawingOn(start, knowledge.look.wasteSize)];
    return best(
      judge(
        candidates.map((each) => thrifty(each, start.wasteSize)),
        WORK.whileLooking,
      ),
      knowledge,
    );
  }

  const plans = start.faceDown > 0 ? plansFrom(start, options).map((plan) => wholePlan(plan, start)) : [];
  // A plan with no draws is judged from the start of a pass, so that its worth is the same all through the stock.
  const candidates = (plans.length > 0 ? plans : options.map(singleStep)).map((each) => thrifty(each, 0));
  const choice = best(judge(candidates, WORK.plans), knowledge);
  if (!choice || !start.isTalonOpen()) return choice;

  // What is done on the way needs only the same draws and at most one move, so it is also going for the choice.
  const drawsTo = ({ step }: Option): number => wayTo(step, knowledge).draws;
  const passed = options.filter(
    (option) =>
      option.nearest.route.length <= Number(isFromTalon(option.step)) &&
      !turnsCard(start, option.step) &&
      drawsTo(option) < drawsTo(choice),
  );
  const { recycles } = wayTo(choice.step, knowledge);
  const placeOf = ({ step }: Option): number => start.talonIndex(cardIn(step)) + 1;
  const isWorthMaking = (option: Option): boolean => {
    const past = isFromTalon(option.step)
      ? placeOf(option) + 1
      : recycles
        ? start.talonSize
        : placeOf(choice);
    const rivals = [singleStep(option), drawingOn(start, Math.min(past, start.talonSize))];
    const placings = judge(
      rivals.map((each) => thrifty(each, start.wasteSize)),
      WORK.onTheWay,
    );
    return placings.reduce((top, each) => (each.worth > top.worth ? each : top)).entrant.option !== null;
  };
  return passed.toSorted((x, y) => drawsTo(x) - drawsTo(y) || y.step - x.step).find(isWorthMaking) ?? choice;
}

function best(placings: readonly Placing<Candidate>[], knowledge: Knowledge): Option | null {
  return placings
    .map(({ entrant: { option, fetch }, worth }) => ({
      option,
      net: option ? worth - costOf(option, fetch, knowledge, worth) : worth,
    }))
    .reduce((top, each) => (each.net > top.net ? each : top)).option;
}

import { countBits } from '../../../engine/count-bits.ts';
import type { Deadline } from '../../../engine/deadline.ts';
import { type CardMove, DRAW, type Move } from '../rules/moves.ts';
import type { View } from '../rules/table.ts';
import type { Advice } from './advice.ts';
import { finishingMoves } from './finish.ts';
import { choose } from './hints/choose.ts';
import { Knowledge } from './hints/knowledge.ts';
import { type Option, optionsIn, type Setting, settingsOf } from './hints/options.ts';
import { reasonFor } from './hints/reason.ts';
import { bitOf, cardWithId } from './search/bits.ts';
import { cardIn, goesUp, isFromTalon, type Step } from './search/step.ts';
import { Unpacker } from './search/unpack.ts';

/** The backstop for one hint. Its work takes a small part of this. */
export const HINT_MS = 1500;

/** As much as a listener can hold, beside the draws and shifts. */
const MOST_STEPS = 2;

/**
 * The best next idea, from the seen cards alone. Null only when no move can help.
 *
 * `effort` scales the sampling. Less gives weaker hints that keep every other promise.
 */
export function hint(view: View, deadline: Deadline, effort = 1): Advice | null {
  const knowledge = new Knowledge(view);
  const finish = finishingMoves(view);
  if (
    finish &&
    finish.filter(({ kind }) => kind === 'draw').length <= Math.ceil(view.stock.length / view.draw)
  ) {
    const first = finish.findIndex(({ kind }) => kind === 'move');
    return first < 0 ? null : explained(finish.slice(0, first + 1), knowledge);
  }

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

import { NO_DEADLINE } from '../../../lambda/engine/deadline.ts';
import { roundWinners } from '../../../lambda/games/cat-and-mouse/rules/scoring.ts';
import { type Table, viewOf } from '../../../lambda/games/cat-and-mouse/rules/table.ts';
import { Features } from '../../../lambda/games/cat-and-mouse/strategy/hard/features.ts';
import type { Inputs } from '../../../lambda/games/cat-and-mouse/strategy/hard/inputs.ts';
import { networkJudge } from '../../../lambda/games/cat-and-mouse/strategy/hard/network.ts';
import { movesOf } from '../../../lambda/games/cat-and-mouse/strategy/plan.ts';
import { normalJudge } from '../../../lambda/games/cat-and-mouse/strategy/player.ts';
import { Position } from '../../../lambda/games/cat-and-mouse/strategy/position.ts';
import { type Effort, planTurn, WIN, worthOf } from '../../../lambda/games/cat-and-mouse/strategy/search.ts';
import { applyAll } from '../rounds.ts';

/** A position that a player chose, and what came of it before that player's next choice. */
export interface Sample {
  readonly inputs: Pick<Inputs, 'indexes' | 'amounts' | 'count'>;
  /** The lead gained, in stock cards. */
  gain: number;
  /** The turn ended here. */
  readonly discarded: boolean;
  /** How much better the best plan looked than the one tried. */
  readonly regret: number;
}

const EFFORT: Effort = { stockWork: 1000, stopWork: 250, shortlist: 2 };
/** This share of the choices is made with blurred judgement, so that the second-best gets tried too. */
const EXPLORING = { share: 0.15, blur: 0.5 };

/**
 * Plays a round, and gives each seat's samples in order. With no weights yet, the normal player's
 * judgement makes the moves.
 */
export function selfPlay(start: Table, weights: Float32Array | null, random: () => number): Sample[][] {
  const lines: Sample[][] = start.players.map(() => []);
  const rivals = lines.length - 1;
  const credit = (seat: number, own: number, others: number): void => {
    lines.forEach((line, index) => {
      if (line.length > 0) line[line.length - 1].gain += index === seat ? own : -others / rivals;
    });
  };
  let table = start;
  /** What the mover expected of the card or the hand about to be shown. */
  let expected: number | null = null;
  while (!table.over) {
    const seat = table.turn;
    const view = viewOf(table, seat);
    const position = new Position(view);
    const features = new Features(view, position);
    const judge = weights ? networkJudge(features, weights) : normalJudge(view, position);
    const best = planTurn(position, judge, EFFORT, NO_DEADLINE);
    const blurred = (): number => judge() + EXPLORING.blur * random();
    const plan = random() < EXPLORING.share ? planTurn(position, blurred, EFFORT, NO_DEADLINE) : best;

    for (const step of plan.steps) position.play(step);
    if (plan.parting) position.discard(plan.parting);
    const stockCards = position.stockPlayed ? 1 : 0;
    const value = worthOf(position, judge);
    // The luck of a new card averages nothing, so taking it out of the others' results only steadies them.
    const luck = weights && expected !== null ? best.value - expected : 0;
    credit(seat, stockCards, stockCards - luck + (weights ? best.value - value : 0));
    expected = plan.parting ? null : value - stockCards;

    table = applyAll(table, movesOf(plan));
    if (table.over) break;
    const { indexes, amounts, count } = features.read();
    lines[seat].push({
      inputs: { indexes: indexes.slice(0, count), amounts: amounts.slice(0, count), count },
      gain: 0,
      discarded: plan.parting !== null,
      regret: weights ? best.value - value : 0,
    });
  }
  const winners = roundWinners(table);
  lines.forEach((line, seat) => {
    const share = winners.includes(seat) ? 1 / winners.length : 0;
    if (line.length > 0) line[line.length - 1].gain += (WIN * (share * lines.length - 1)) / rivals;
  });
  return lines;
}

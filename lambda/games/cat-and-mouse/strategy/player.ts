import type { Deadline } from '../../../engine/deadline.ts';
import type { Level } from '../../../engine/games.ts';
import type { Move } from '../rules/moves.ts';
import type { View } from '../rules/table.ts';
import { mayDiscard, messOf, tidiestPile } from './discard.ts';
import { hardJudge } from './hard/network.ts';
import { PILE_COUNT, type Piles } from './piles.ts';
import { movesOf, type Plan } from './plan.ts';
import { HAND, type Parting, Position, STOCK, type Step } from './position.ts';
import { above, isNumber, type Rank, stepsUp, WILD_RANK } from './ranks.ts';
import { Reach, rivalsOf } from './reach.ts';
import { type Effort, type Judge, planTurn } from './search.ts';

/** The backstop, in milliseconds, for all the computers' turns of one reply. */
export const TURN_MS = 900;

const EFFORT: Readonly<Record<Exclude<Level, 'easy'>, Effort>> = {
  normal: { stockWork: 2000, stopWork: 400, shortlist: 2 },
  hard: { stockWork: 20_000, stopWork: 4000, shortlist: 8 },
};

/**
 * The next moves of the player whose turn it is, from that player's view. There is always at least one,
 * and the last is the first that shows a new card or ends the turn.
 */
export function chooseMoves(view: View, level: Level, deadline: Deadline): Move[] {
  const position = new Position(view);
  if (level === 'easy') return movesOf(easyPlan(position));
  const judge = (level === 'hard' ? hardJudge : normalJudge)(view, position);
  return movesOf(planTurn(position, judge, EFFORT[level], deadline));
}

/** The discard piles come to mind this near the stock card. It is set to make easy as strong as greedy. */
const NEAR = 2;

/**
 * Plays like a beginner, a card at a time. It starts empty builds and works on the one nearest its stock
 * card, spending a wild as soon as that lets another card play. It never looks at the other players.
 */
export function easyPlan(position: Position): Plan {
  const { steps } = position;
  for (let step = nextStep(position); step; step = nextStep(position)) {
    position.play(step);
    if (position.stockPlayed || position.handSize === 0) return { steps, parting: null };
  }
  return { steps, parting: highestDiscard(position) };
}

function nextStep(position: Position): Step | null {
  const { needs, stock, hand, handSize } = position;
  const toStock = (build: number): number => (isNumber(stock) ? stepsUp(needs[build], stock) : 0);
  const byNearness = [...needs.keys()].sort((a, b) => toStock(a) - toStock(b));
  const [nearest] = byNearness;
  if (toStock(nearest) === 0) return { source: STOCK, rank: stock, build: nearest };

  const builds = byNearness.filter((build) => build === nearest || needs[build] === 0);
  for (const build of builds) {
    const step = stepWith(position, needs[build], build);
    if (step && (step.source === HAND || toStock(build) <= NEAR)) return step;
  }
  const opened = builds.find((build) => toStock(build) === 1 || hand[above(needs[build])] > 0);
  const build = opened ?? (hand[WILD_RANK] === handSize ? nearest : null);
  const wild = build === null ? null : stepWith(position, WILD_RANK, build);
  // Even a beginner looks over the discards before parting with a wild.
  return wild && (stepWith(position, needs[wild.build], wild.build) ?? wild);
}

function stepWith({ hand, piles }: Position, rank: Rank, build: number): Step | null {
  if (hand[rank] > 0) return { source: HAND, rank, build };
  for (let pile = 0; pile < PILE_COUNT; pile++)
    if (piles.top(pile) === rank) return { source: pile, rank, build };
  return null;
}

function highestDiscard(position: Position): Parting {
  let rank = WILD_RANK;
  while (!mayDiscard(position, rank)) rank--;
  return { rank, pile: tidiestPile(position.piles, rank) };
}

/** What the normal player thinks things are worth, in stock cards. */
const WORTH = { wild: 0.5, newCard: 0.1, freshHand: 0.3, gapToStock: -0.05, mess: -0.015 };
/** The cost of leaving a rival this many cards short of their stock card. */
const THREAT = [0.9, 0.45, 0.2, 0.08, 0.02, 0, 0];
/** Beyond this, one badly placed discard is as bad as another. */
const WORST_MESS = 8;

/** Judges by the strategy guide: keep wilds, draw cards, near the stock card, block, and stack in order. */
export function normalJudge(view: View, position: Position): Judge {
  const rivals = rivalsOf(view);
  const reach = new Reach();
  return () => {
    const { needs, piles, held, stock } = position;
    let value = WORTH.wild * position.hand[WILD_RANK] + WORTH.newCard * position.draws;
    value += WORTH.mess * totalMess(piles);
    for (let pile = 0; pile < PILE_COUNT; pile++) if (piles.top(pile) === WILD_RANK) value += WORTH.wild;
    for (const rival of rivals) value -= THREAT[rival.reachOn(needs).gaps] / rivals.length;
    if (position.stockPlayed) return value;
    reach.survey(needs, piles, held, stock);
    return value + WORTH.gapToStock * reach.gaps + (position.parting ? 0 : WORTH.freshHand);
  };
}

function totalMess(piles: Piles): number {
  const { cards, tops } = piles;
  let mess = 0;
  for (let pile = 0; pile < PILE_COUNT; pile++) {
    for (let at = tops[pile], left = piles.height(pile); left > 0; at--, left--) {
      mess += Math.min(WORST_MESS, messOf(cards[at], cards[at - 1]));
    }
  }
  return mess;
}

import { mayDiscard, tidiestPile } from './discard.ts';
import { PILE_COUNT } from './piles.ts';
import type { Plan } from './plan.ts';
import { HAND, type Parting, type Position, STOCK, type Step } from './position.ts';
import { above, isNumber, type Rank, stepsUp, WILD_RANK } from './ranks.ts';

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

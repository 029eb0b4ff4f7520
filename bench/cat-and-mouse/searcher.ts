import { type Card, HIGHEST, WILD } from '../../lambda/games/cat-and-mouse/rules/cards.ts';
import type { Move, Source } from '../../lambda/games/cat-and-mouse/rules/moves.ts';
import {
  HAND_SIZE,
  knownCards,
  needOf,
  PILES,
  type View,
} from '../../lambda/games/cat-and-mouse/rules/table.ts';

// The reference turn-searcher. It is the yardstick for the computer players, so it shares no code with them.

interface Line {
  readonly needs: readonly number[];
  readonly hand: readonly Card[];
  readonly discards: readonly (readonly Card[])[];
  readonly moves: readonly Move[];
  readonly tookStock: boolean;
}

const MOST_LINES = 1500;
const SCORE = {
  stock: 1000,
  newHand: 25,
  handCardPlayed: 5,
  discardPlayed: 3,
  wildPlayed: -28,
  stepToOwnStock: -1,
};
/** For leaving a rival this many cards short of the stock card, counting the tops of their discards. */
const DANGER = [-50, -22, -9, -3];
const STACKING = { twin: 5, oneHigher: 4, empty: 2, higher: -1, lower: -5, wild: -30, neededSoon: -2 };

/** Tries its whole turn, breadth first: the stock first, wilds saved, rivals blocked, discards in order. */
export function searcher(view: View): Move[] {
  const { hand, discards, stock } = view.players[view.turn];
  const stockCard = stock.at(-1) as Card;
  const lines: Line[] = [
    { needs: view.builds.map(needOf), hand: knownCards(hand), discards, moves: [], tookStock: false },
  ];
  const seen = new Set<string>();
  let best = { score: Number.NEGATIVE_INFINITY, moves: [] as Move[] };
  for (const line of lines) {
    const reveals = line.tookStock || line.hand.length === 0;
    const ending = reveals ? { score: 0, moves: [] } : bestDiscard(line, stockCard);
    const score = scoreOf(line, view) + ending.score;
    if (score > best.score) best = { score, moves: [...line.moves, ...ending.moves] };
    if (reveals || lines.length >= MOST_LINES) continue;
    for (const next of continuations(line, stockCard)) {
      const key = `${next.needs.toSorted()} ${next.hand} ${next.discards.map((pile) => pile.length)} ${next.tookStock}`;
      if (!seen.has(key)) lines.push(next);
      seen.add(key);
    }
  }
  return best.moves;
}

function continuations(line: Line, stockCard: Card): Line[] {
  const found: Line[] = [];
  for (const build of PILES) {
    const need = line.needs[build];
    const fits = (card: Card | undefined): boolean => card === need || card === WILD;
    const add = (from: Source, change: Partial<Line>): void => {
      const needs = line.needs.with(build, (need % HIGHEST) + 1);
      found.push({ ...line, ...change, needs, moves: [...line.moves, { kind: 'play', from, build }] });
    };
    if (fits(stockCard)) add({ pile: 'stock' }, { tookStock: true });
    line.hand.forEach((card, index) => {
      if (fits(card) && line.hand.indexOf(card) === index) {
        add({ pile: 'hand', card }, { hand: line.hand.toSpliced(index, 1) });
      }
    });
    line.discards.forEach((pile, index) => {
      if (fits(pile.at(-1))) {
        add({ pile: 'discard', index }, { discards: line.discards.with(index, pile.slice(0, -1)) });
      }
    });
  }
  return found;
}

function scoreOf(line: Line, view: View): number {
  const seat = view.players[view.turn];
  const wildsIn = (cards: readonly (Card | null)[]): number => cards.filter((card) => card === WILD).length;
  const taken = seat.discards.flatMap((pile, index) => pile.slice(line.discards[index].length));
  const score =
    SCORE.handCardPlayed * (HAND_SIZE - line.hand.length) +
    SCORE.discardPlayed * taken.length +
    SCORE.wildPlayed * (wildsIn(seat.hand) - wildsIn(line.hand) + wildsIn(taken));
  // A play that can wait until the next stock card has been seen should wait.
  if (line.tookStock) return score + SCORE.stock - (SCORE.handCardPlayed + 1) * line.moves.length;
  const ownSteps = SCORE.stepToOwnStock * shortfall(line.needs, seat.stock.at(-1) as Card, line.hand);
  const dangers = view.players
    .filter((other) => other !== seat)
    .map(({ stock, discards }) => {
      const tops = discards.flatMap((pile) => pile.slice(-1));
      return DANGER[shortfall(line.needs, stock.at(-1) as Card, tops)] ?? 0;
    });
  return score + ownSteps + Math.min(...dangers) + (line.hand.length === 0 ? SCORE.newHand : 0);
}

/** How many cards besides these it takes to bring some build up to a stock card. */
function shortfall(needs: readonly number[], stockCard: Card, cards: readonly Card[]): number {
  if (stockCard === WILD) return 0;
  const lacking = needs.map((need) => {
    let count = 0;
    for (let number = need; number !== stockCard; number = (number % HIGHEST) + 1) {
      if (!cards.includes(number as Card)) count++;
    }
    return count;
  });
  return Math.max(0, Math.min(...lacking) - cards.filter((card) => card === WILD).length);
}

function bestDiscard(line: Line, stockCard: Card): { score: number; moves: Move[] } {
  let best = { score: Number.NEGATIVE_INFINITY, moves: [] as Move[] };
  for (const card of line.hand) {
    const rest = line.hand.toSpliced(line.hand.indexOf(card), 1);
    const needed = shortfall(line.needs, stockCard, rest) > shortfall(line.needs, stockCard, line.hand);
    for (const pile of PILES) {
      const score = stacking(card, line.discards[pile].at(-1)) + (needed ? STACKING.neededSoon : 0);
      if (score > best.score) best = { score, moves: [{ kind: 'discard', card, pile }] };
    }
  }
  return best;
}

function stacking(card: Card, top: Card | undefined): number {
  if (card === WILD || top === WILD) return STACKING.wild;
  if (top === undefined) return STACKING.empty;
  if (top === card) return STACKING.twin;
  if (top === card + 1) return STACKING.oneHigher;
  return (top > card ? STACKING.higher : STACKING.lower) - Math.abs(top - card) / HIGHEST;
}

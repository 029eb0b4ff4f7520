import { type Card, KING, rankOf, stacksOn, suitOf } from '../../../engine/cards.ts';
import { DRAW, type Move } from '../rules/moves.ts';
import type { View } from '../rules/table.ts';

/** Far above what endings need; it bounds the work on a stock made to be awkward. */
const MOST_ENDINGS = 20_000;

/** A table part of the way through a finish. */
interface Ending {
  readonly foundations: View['foundations'];
  readonly runs: readonly (readonly Card[])[];
  /** The waste from the bottom, then the stock. */
  readonly talon: readonly Card[];
  /** How many of the talon's cards are in the waste. */
  readonly turned: number;
  readonly before: Ending | null;
  /** The moves that led here from `before`. */
  readonly moves: readonly Move[];
}

/**
 * The foundation moves, draws and recycles that are sure to win, with the fewest recycles; in draw one,
 * waste cards wait in the columns if that saves a pass. Null when a card is face down or unseen, or when
 * other moves are needed as well; empty for a won table.
 */
export function finishingMoves(view: View): Move[] | null {
  if (view.columns.some(({ down }) => down.length > 0)) return null;
  const stock = view.stock.filter((card) => card !== null);
  if (stock.length < view.stock.length) return null;

  const talon = [...view.waste, ...stock];
  const runs = view.columns.map(({ up }) => up);
  const { foundations, waste } = view;
  const start = { foundations, runs, talon, turned: waste.length, before: null, moves: [] };
  const mostRecycles = view.recyclesLeft ?? Number.POSITIVE_INFINITY;
  const plain = search(view, start, mostRecycles, false);
  const parked = view.draw === 1 && search(view, start, plain ? plain.recycles - 1 : mostRecycles, true);
  return (parked || plain)?.moves ?? null;
}

function search(
  view: View,
  start: Ending,
  mostRecycles: number,
  parks: boolean,
): { moves: Move[]; recycles: number } | null {
  const seen = new Set<number>();
  let thisPass = [clearColumns(start)];
  for (
    let recycles = 0;
    recycles <= mostRecycles && thisPass.length > 0 && seen.size < MOST_ENDINGS;
    recycles++
  ) {
    const nextPass: Ending[] = [];
    for (let ending = thisPass.pop(); ending; ending = thisPass.pop()) {
      if (ending.talon.length === 0) return { moves: movesTo(ending), recycles };
      const key = keyOf(ending);
      if (seen.has(key)) continue;
      seen.add(key);
      const played = playWaste(ending, parks);
      // In draw three, passing a card by may be the only way to bring another to the top.
      if (!played || view.draw === 3) {
        const drawn = draw(view, ending);
        (drawn.turned === 0 ? nextPass : thisPass).push(drawn);
      }
      if (played) thisPass.push(played);
    }
    thisPass = nextPass.reverse();
  }
  return null;
}

function keyOf({ foundations: { S, H, D, C }, talon, turned }: Ending): number {
  return (talon.length << 22) | (turned << 16) | (S << 12) | (H << 8) | (D << 4) | C;
}

function fits(foundations: View['foundations'], card: Card): boolean {
  return foundations[suitOf(card)] === rankOf(card) - 1;
}

function draw(view: View, ending: Ending): Ending {
  const { talon, turned } = ending;
  const next = turned === talon.length ? 0 : Math.min(talon.length, turned + view.draw);
  return { ...ending, turned: next, before: ending, moves: [DRAW] };
}

function playWaste(ending: Ending, parks: boolean): Ending | null {
  const { foundations, runs, talon, turned } = ending;
  const card = talon[turned - 1];
  if (!card) return null;
  const taken = { ...ending, talon: talon.toSpliced(turned - 1, 1), turned: turned - 1, before: ending };
  if (fits(foundations, card)) {
    const raised = { ...foundations, [suitOf(card)]: rankOf(card) };
    return clearColumns({ ...taken, foundations: raised, moves: [{ kind: 'move', card, to: 'foundation' }] });
  }
  const takes = (run: readonly Card[]): boolean =>
    run.length > 0 ? stacksOn(card, run[run.length - 1]) : rankOf(card) === KING;
  const to = parks ? runs.findIndex(takes) : -1;
  return to < 0
    ? null
    : { ...taken, runs: runs.with(to, [...runs[to], card]), moves: [{ kind: 'move', card, to }] };
}

/** Sends up every column card that can go. */
function clearColumns(ending: Ending): Ending {
  const foundations = { ...ending.foundations };
  const runs = [...ending.runs];
  const moves = [...ending.moves];
  for (let count = -1; count < moves.length; ) {
    count = moves.length;
    for (const [column, run] of runs.entries()) {
      const card = run.at(-1);
      if (!card || !fits(foundations, card)) continue;
      foundations[suitOf(card)] += 1;
      runs[column] = run.slice(0, -1);
      moves.push({ kind: 'move', card, to: 'foundation' });
    }
  }
  return { ...ending, foundations, runs, moves };
}

function movesTo(ending: Ending | null): Move[] {
  return ending ? [...movesTo(ending.before), ...ending.moves] : [];
}

import { type Card, KING, rankOf, stacksOn, suitOf } from '../../../engine/cards.ts';
import { DRAW, type Move } from '../rules/moves.ts';
import type { View } from '../rules/table.ts';
import { isSafeUp } from './advice.ts';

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
 * waste cards wait in the columns if that saves a pass, and room is made for them. Null when a card is face down or unseen, or when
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
  const seen = new Set<string>();
  let thisPass = [clearColumns(start, parks)];
  for (
    let recycles = 0;
    recycles <= mostRecycles && thisPass.length > 0 && seen.size < MOST_ENDINGS;
    recycles++
  ) {
    const nextPass: Ending[] = [];
    for (let ending = thisPass.pop(); ending; ending = thisPass.pop()) {
      if (ending.talon.length === 0) return { moves: movesTo(cleared(ending)), recycles };
      const key = keyOf(ending);
      if (seen.has(key)) continue;
      seen.add(key);
      const played = playWaste(ending, parks);
      // In draw three, passing a card by may be the only way to bring another to the top.
      if (!played || view.draw === 3) {
        const drawn = draw(view, ending);
        (drawn.turned === 0 ? nextPass : thisPass).push(drawn);
      }
      if (parks)
        thisPass.push(...[cleared(ending), ...joinings(ending)].filter(({ moves }) => moves.length > 0));
      if (played) thisPass.push(played);
    }
    thisPass = nextPass.reverse();
  }
  return null;
}

/** It leaves out which cards lie on which, so a rare way to save a pass may be missed. */
function keyOf({ foundations: { S, H, D, C }, runs, talon, turned }: Ending): string {
  return `${S} ${H} ${D} ${C} ${turned} ${talon.join('')}${runs.filter(({ length }) => length === 0).length}`;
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
    return clearColumns(
      { ...taken, foundations: raised, moves: [{ kind: 'move', card, to: 'foundation' }] },
      parks,
    );
  }
  const takes = (run: readonly Card[]): boolean =>
    run.length > 0 ? stacksOn(card, run[run.length - 1]) : rankOf(card) === KING;
  const to = parks ? runs.findIndex(takes) : -1;
  return to < 0
    ? null
    : { ...taken, runs: runs.with(to, [...runs[to], card]), moves: [{ kind: 'move', card, to }] };
}

function cleared(ending: Ending): Ending {
  return clearColumns({ ...ending, before: ending, moves: [] }, false);
}

/** With a king on the waste, each way to empty a column for it by moving the whole run. */
function joinings(ending: Ending): Ending[] {
  const { runs, talon, turned } = ending;
  if (turned === 0 || rankOf(talon[turned - 1]) !== KING || runs.some(({ length }) => length === 0))
    return [];
  return runs.flatMap(([card, ...rest], from) => {
    const to = runs.findIndex((run) => stacksOn(card, run[run.length - 1]));
    if (to < 0) return [];
    const joined = runs.with(from, []).with(to, [...runs[to], card, ...rest]);
    return { ...ending, runs: joined, before: ending, moves: [{ kind: 'move', card, to }] };
  });
}

/** Sends up every column card that can go, or with `safeOnly`, those that no waste card could wait on. */
function clearColumns(ending: Ending, safeOnly: boolean): Ending {
  const foundations = { ...ending.foundations };
  const runs = [...ending.runs];
  const moves = [...ending.moves];
  for (let count = -1; count < moves.length; ) {
    count = moves.length;
    for (const [column, run] of runs.entries()) {
      const card = run.at(-1);
      if (!card || !(safeOnly ? isSafeUp({ foundations }, card) : fits(foundations, card))) continue;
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

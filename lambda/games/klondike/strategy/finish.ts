import { type Card, rankOf, suitOf } from '../../../engine/cards.ts';
import { DRAW, type Move } from '../rules/moves.ts';
import type { View } from '../rules/table.ts';

/** Far above what endings need; it bounds the work on a stock made to be awkward. */
const MOST_ENDINGS = 20_000;

/** A table part of the way through a finish. */
interface Ending {
  readonly foundations: View['foundations'];
  /** The waste from the bottom, then the stock. */
  readonly talon: readonly Card[];
  /** How many of the talon's cards are in the waste. */
  readonly turned: number;
  readonly before: Ending | null;
  /** The moves that led here from `before`. */
  readonly moves: readonly Move[];
}

/**
 * The foundation moves, draws and recycles that are sure to win, with the fewest recycles. Null when
 * a card is face down or unseen, or when a column move is needed as well; empty for a won table.
 */
export function finishingMoves(view: View): Move[] | null {
  if (view.columns.some(({ down }) => down.length > 0)) return null;
  const stock = view.stock.filter((card) => card !== null);
  if (stock.length < view.stock.length) return null;

  const talon = [...view.waste, ...stock];
  const start = { foundations: view.foundations, talon, turned: view.waste.length, before: null, moves: [] };
  const seen = new Set<number>();
  let thisPass = [clearColumns(view, start)];
  while (thisPass.length > 0 && seen.size < MOST_ENDINGS) {
    const nextPass: Ending[] = [];
    for (let ending = thisPass.pop(); ending; ending = thisPass.pop()) {
      if (ending.talon.length === 0) return movesTo(ending);
      const key = keyOf(ending);
      if (seen.has(key)) continue;
      seen.add(key);
      const played = playWaste(view, ending);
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

function keyOf({ foundations: { S, H, D, C }, turned }: Ending): number {
  return (turned << 16) | (S << 12) | (H << 8) | (D << 4) | C;
}

function fits(foundations: View['foundations'], card: Card): boolean {
  return foundations[suitOf(card)] === rankOf(card) - 1;
}

function draw(view: View, ending: Ending): Ending {
  const { talon, turned } = ending;
  const next = turned === talon.length ? 0 : Math.min(talon.length, turned + view.draw);
  return { ...ending, turned: next, before: ending, moves: [DRAW] };
}

function playWaste(view: View, ending: Ending): Ending | null {
  const { foundations, talon, turned } = ending;
  const card = talon[turned - 1];
  if (!card || !fits(foundations, card)) return null;
  return clearColumns(view, {
    foundations: { ...foundations, [suitOf(card)]: rankOf(card) },
    talon: talon.toSpliced(turned - 1, 1),
    turned: turned - 1,
    before: ending,
    moves: [{ kind: 'move', card, to: 'foundation' }],
  });
}

/** Sends up every column card that can go: with nothing left to build, none is of use where it is. */
function clearColumns(view: View, ending: Ending): Ending {
  const foundations = { ...ending.foundations };
  const moves = [...ending.moves];
  for (let count = -1; count < moves.length; ) {
    count = moves.length;
    for (const { up } of view.columns) {
      const card = up.findLast((each) => rankOf(each) > foundations[suitOf(each)]);
      if (!card || !fits(foundations, card)) continue;
      foundations[suitOf(card)] += 1;
      moves.push({ kind: 'move', card, to: 'foundation' });
    }
  }
  return { ...ending, foundations, moves };
}

function movesTo(ending: Ending | null): Move[] {
  return ending ? [...movesTo(ending.before), ...ending.moves] : [];
}

import type { Move } from '../rules/moves.ts';
import type { View } from '../rules/table.ts';

/** The indexes of the planned moves that would turn the waste back, which a player should hear of first: it costs points. */
export function recyclesIn(view: View, moves: readonly Move[]): number[] {
  const talon = new Set([...view.stock, ...view.waste]);
  let [inStock, inTalon] = [view.stock.length, view.stock.length + view.waste.length];
  const recycles: number[] = [];
  for (const [index, move] of moves.entries()) {
    if (move.kind === 'move') {
      if (talon.delete(move.card)) inTalon -= 1;
    } else if (inStock > 0) {
      inStock = Math.max(0, inStock - view.draw);
    } else {
      inStock = inTalon;
      recycles.push(index);
    }
  }
  return recycles;
}

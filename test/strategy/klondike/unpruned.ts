import { rankOf, suitOf } from '../../../lambda/engine/cards.ts';
import { legalMoves, type Move } from '../../../lambda/games/klondike/rules/moves.ts';
import { isWon, type Table } from '../../../lambda/games/klondike/rules/table.ts';
import { keyOf, play } from './tables.ts';

export function comesDown(table: Table, move: Move): boolean {
  return move.kind === 'move' && rankOf(move.card) <= table.foundations[suitOf(move.card)];
}

/**
 * Whether any line of the engine's legal moves reaches a goal, or null past `most` tables. It shares
 * no code with the solver and leaves nothing out.
 */
export function canReach(
  start: Table,
  { goal = isWon as (table: Table) => boolean, most = 2000, allows = (_: Table, __: Move) => true } = {},
): boolean | null {
  const seen = new Set([keyOf(start)]);
  const waiting = [start];
  const later: Table[] = [];
  for (let table = waiting.pop(); table; table = waiting.pop() ?? later.shift()) {
    if (goal(table)) return true;
    if (seen.size > most) return null;
    for (const move of legalMoves(table).reverse()) {
      if (!allows(table, move)) continue;
      const next = play(table, [move]);
      const key = keyOf(next);
      if (!seen.has(key)) (comesDown(table, move) ? later : waiting).push(next);
      seen.add(key);
    }
  }
  return false;
}

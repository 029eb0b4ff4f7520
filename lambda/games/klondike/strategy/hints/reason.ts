import { type Card, rankOf, stacksOn, suitOf } from '../../../../engine/cards.ts';
import { type CardMove, misfitOf, placeOf, TARGETS } from '../../rules/moves.ts';
import { type Table, topsOfPass, type View } from '../../rules/table.ts';
import type { Reason } from '../advice.ts';
import { isSafeUp } from '../safe.ts';

/** What a move achieves on the table it is made from. Only cards that `view` shows are named. */
export function reasonFor(move: CardMove, table: Table, view: View): Reason {
  const { card, to } = move;
  const from = placeOf(table, card);
  if (typeof from === 'number' && table.columns[from].up[0] === card) {
    if (table.columns[from].down.length > 0) return { kind: 'turns-card', column: from };
    if (to !== 'foundation') return { kind: 'empties-column', column: from };
  }
  if (to === 'foundation' && isSafeUp(table, card)) return { kind: 'safe-up' };
  const helped = headHelpedBy(move, table);
  if (helped) return { kind: 'makes-way', card: helped };
  if (to === 'foundation') return { kind: 'builds-foundation' };
  const follower = [...view.waste, ...view.stock].find(
    (each) => each && stacksOn(each, card) && !hasPlace(table, each),
  );
  if (table.draw === 1 && follower) return { kind: 'makes-way', card: follower };
  return table.draw === 3 && table.recyclesLeft !== 0 && shiftsStock(table)
    ? { kind: 'shifts-stock' }
    : { kind: 'into-play' };
}

/** A card on face-down cards that has nowhere to go now, and will have after this move. */
function headHelpedBy({ card, to }: CardMove, table: Table): Card | undefined {
  const follows = (head: Card): boolean => suitOf(head) === suitOf(card) && rankOf(head) === rankOf(card) + 1;
  return table.columns
    .filter(({ down, up }) => down.length > 0 && !hasPlace(table, up[0]))
    .find(({ up }) => (to === 'foundation' ? up.length === 1 && follows(up[0]) : stacksOn(up[0], card)))
    ?.up[0];
}

function hasPlace(table: Table, card: Card): boolean {
  return TARGETS.some((to) => misfitOf(table, card, to) === null);
}

/** Whether taking the top of the waste changes which cards the next pass brings to the top. */
function shiftsStock({ waste, stock, draw }: Table): boolean {
  const talon = [...waste, ...stock];
  const shown = topsOfPass(talon, draw);
  return topsOfPass(talon.toSpliced(waste.length - 1, 1), draw).some((card) => !shown.includes(card));
}

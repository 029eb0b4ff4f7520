import { type Card, colourOf, rankOf, SUITS, stacksOn, suitColour, suitOf } from '../../../engine/cards.ts';
import { type CardMove, type Move, misfitOf, placeOf } from '../rules/moves.ts';
import { type Layout, TARGETS, type Table, topsOfPass, type View } from '../rules/table.ts';

/** What a hint achieves by the last card that it moves, for the player to learn from. */
export type Reason =
  /** The last move turns a face-down card in this column (from 0). */
  | { readonly kind: 'turns-card'; readonly column: number }
  /** The last move empties this column for a king. */
  | { readonly kind: 'empties-column'; readonly column: number }
  /** The moves give this seen card somewhere to go, or uncover it. */
  | { readonly kind: 'makes-way'; readonly card: Card }
  /** No column can need the card that goes up. */
  | { readonly kind: 'safe-up' }
  | { readonly kind: 'builds-foundation' }
  /** A waste card comes into the columns, where others can be built on it. */
  | { readonly kind: 'into-play' }
  /** In draw three, taking a card out brings other cards to the top on the next pass. */
  | { readonly kind: 'shifts-stock' }
  /** The moves are all draws, and the last shows cards not yet seen. */
  | { readonly kind: 'see-stock' }
  /** The same, but drawing goes on through the whole stock, since turning it back costs little. */
  | { readonly kind: 'look-first' }
  /** The moves are the whole finish. */
  | { readonly kind: 'finish' };

export interface Advice {
  /** Never empty. Legal in order, ending no later than the first move that shows an unseen card. */
  readonly moves: readonly Move[];
  readonly reason: Reason;
}

/** What a listener has to hold in mind for a card moved, and for a spell of drawing that leads to one. */
export const LOAD = { card: 2, drawing: 1 } as const;
/** Three cards, or two with their drawing. Only a single idea may be more. */
export const MOST_LOAD = 6;

export function loadOf(moves: readonly Move[]): number {
  const cards = moves.flatMap(({ kind }, at) => (kind === 'move' ? at : []));
  return (
    cards.length * LOAD.card + cards.filter((at) => moves[at - 1]?.kind === 'draw').length * LOAD.drawing
  );
}

/** Whether so many draws turn the waste back. */
export function passesEnd({ stock, draw }: Layout, draws: number): boolean {
  return draws > Math.ceil(stock.length / draw);
}

/** Advice that ends in a draw means: draw on until something useful shows. */
export function drawsOn({ moves }: Advice): boolean {
  return moves.at(-1)?.kind === 'draw';
}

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

/**
 * Whether a card fits its foundation and no column can need it.
 *
 * A red six is needed only to hold a black five, and that five only to hold a red four. Once all of
 * those could go straight up themselves, the six has no more work to do.
 */
export function isSafeUp({ foundations }: Pick<Layout, 'foundations'>, card: Card): boolean {
  const rank = rankOf(card);
  return (
    foundations[suitOf(card)] === rank - 1 &&
    SUITS.every((suit) => foundations[suit] >= rank - (suitColour(suit) === colourOf(card) ? 3 : 2))
  );
}

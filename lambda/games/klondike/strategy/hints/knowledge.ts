import { type Card, PACK } from '../../../../engine/cards.ts';
import { recycleCost } from '../../rules/apply.ts';
import { placeOf } from '../../rules/moves.ts';
import type { Table, View } from '../../rules/table.ts';
import { bitOf, type CardId, idOf, LANE } from '../search/bits.ts';
import { pack } from '../search/pack.ts';
import { type Lane, Order, type Position } from '../search/position.ts';

/** The drawing that brings a card to the top of the waste. */
export interface Way {
  /** A recycle counts as one. */
  readonly draws: number;
  readonly recycles: boolean;
}

/** A look through the stock is worth so many points, if there are this many cards to know of. */
const LOOK = { mostPoints: 30, leastCards: 12 } as const;

/** What follows from a view. */
export class Knowledge {
  readonly unseen: readonly CardId[];
  /** The view with the unseen cards filled in, in the pack's order: a table to try moves on. */
  readonly standIn: Table;
  readonly position: Position;
  /** The seen cards that drawing can bring to the top before it shows an unseen one. */
  readonly ways = new Map<CardId, Way>();
  /** The draws that show the next unseen card of the stock, and the waste's size then. */
  readonly look: { readonly draws: number; readonly wasteSize: number } | null;
  private readonly unseenMasks = [0, 0];

  constructor(readonly view: View) {
    const unseen = PACK.filter((card) => placeOf(view, card) === null && !view.stock.includes(card));
    this.unseen = unseen.map(idOf);
    for (const id of this.unseen) this.unseenMasks[id < LANE ? 0 : 1] |= bitOf(id);
    const fill = (card: Card | null): Card => card ?? (unseen.pop() as Card);
    this.standIn = {
      ...view,
      columns: view.columns.map(({ down, up }) => ({ down: down.map(fill), up })),
      stock: view.stock.map(fill),
      stockSeen: false,
    };
    this.position = pack(this.standIn, new Order());
    this.look = this.goRound();
  }

  /** A score never goes below zero, so early in a game the whole stock can be seen for next to nothing. */
  get isLookCheap(): boolean {
    const { view } = this;
    return (
      view.recyclesLeft === undefined &&
      recycleCost(view) <= LOOK.mostPoints &&
      view.stock.length + view.waste.length >= LOOK.leastCards
    );
  }

  unseenIn(lane: Lane): number {
    return this.unseenMasks[lane.firstId / LANE];
  }

  /** Draws through this pass and the next, noting the ways, until an unseen card would show. */
  private goRound(): Knowledge['look'] {
    const { waste, stock, draw, recyclesLeft } = this.view;
    const talon = [...waste, ...stock];
    const firstUnseen = talon.indexOf(null);
    let wasteSize = waste.length;
    let recycles = false;
    for (let draws = 0; ; draws++) {
      if (firstUnseen >= 0 && wasteSize > firstUnseen) return { draws, wasteSize };
      const top = talon[wasteSize - 1];
      if (top && !this.ways.has(idOf(top))) this.ways.set(idOf(top), { draws, recycles });
      if (wasteSize < talon.length) {
        wasteSize = Math.min(talon.length, wasteSize + draw);
      } else if (recycles || recyclesLeft === 0) {
        return null;
      } else {
        wasteSize = 0;
        recycles = true;
      }
    }
  }
}

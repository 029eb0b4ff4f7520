import { ACE, type Card, QUEEN, rankOf } from '../../engine/cards.ts';
import { sum } from '../../engine/lists.ts';
import { deriveSeed, shuffled } from '../../engine/random.ts';
import { dealHands } from '../../engine/series.ts';
import {
  type SheddingOptions,
  type SheddingTable,
  type SheddingView,
  sheddingRules,
} from '../../engine/shedding.ts';

export interface Options extends SheddingOptions {
  /** A queen skips, an ace reverses, and a two makes the next player draw two. */
  readonly actionCards: boolean;
}

export type Table = SheddingTable<Options>;
export type View = SheddingView<Options>;
export type { SheddingEvent as Event, SheddingRefusal as Refusal } from '../../engine/shedding.ts';

/** The usual target is this much for each player. */
export const TARGET_EACH = 50;
export const DEFAULTS: Options = {
  players: 3,
  target: 3 * TARGET_EACH,
  drawUntil: false,
  actionCards: false,
};

const EIGHT = 8;

function layOut(table: Table): Table {
  const pack = [...table.stock];
  const players = dealHands(table.players, pack, table.players.length === 2 ? 7 : 5);
  const pile = pack.splice(
    pack.findIndex((card) => rankOf(card) !== EIGHT),
    1,
  );
  // An eight that was turned goes back anywhere in the stock.
  return { ...table, players, pile, stock: shuffled(pack, deriveSeed(table.seed, 2)) };
}

export const rules = sheddingRules<Options>({
  lowWins: false,
  powers: ({ actionCards }) => ({
    wild: EIGHT,
    wildOnWild: true,
    ...(actionCards && { skip: QUEEN, reverse: ACE, attack: { rank: 2, cost: 2 } }),
  }),
  layOut,
  worth: (card: Card) => (rankOf(card) === EIGHT ? 50 : Math.min(rankOf(card), 10)),
  // The winner's hand counts nothing, so the differences from it are the other hands whole.
  points(values) {
    const lowest = Math.min(...values);
    return values.map((value) => (value === lowest ? sum(values) - lowest * values.length : 0));
  },
});

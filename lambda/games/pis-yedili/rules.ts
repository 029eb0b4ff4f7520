import { ACE, type Card, JACK, rankOf } from '../../engine/cards.ts';
import { dealHands } from '../../engine/series.ts';
import {
  type SheddingOptions,
  type SheddingTable,
  type SheddingView,
  sheddingRules,
} from '../../engine/shedding.ts';

export interface Options extends SheddingOptions {
  /** The cards to draw for each seven in a run. */
  readonly sevenCosts: 2 | 3;
  readonly jackOnJack: boolean;
}

export type Table = SheddingTable<Options>;
export type View = SheddingView<Options>;
export type { SheddingEvent as Event, SheddingRefusal as Refusal } from '../../engine/shedding.ts';

export const TARGETS = [51, 101, 151] as const;
export const DEFAULTS: Options = {
  players: 3,
  target: 101,
  drawUntil: false,
  sevenCosts: 3,
  jackOnJack: false,
};

const HAND_SIZE = 7;

function worth(card: Card): number {
  const rank = rankOf(card);
  if (rank === JACK) return 25;
  return rank === ACE ? 11 : Math.min(rank, 10);
}

export const rules = sheddingRules<Options>({
  lowWins: true,
  powers: ({ sevenCosts, jackOnJack }) => ({
    wild: JACK,
    wildOnWild: jackOnJack,
    skip: 8,
    reverse: 10,
    attack: { rank: 7, cost: sevenCosts },
    allDraw: ACE,
  }),
  layOut(table) {
    const stock = [...table.stock];
    const players = dealHands(table.players, stock, HAND_SIZE);
    return { ...table, players, stock, opening: players.length };
  },
  worth,
  points: (values, out) => values.map((value) => (out?.onWild ? 2 * value : value)),
});

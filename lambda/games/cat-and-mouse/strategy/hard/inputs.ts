import { HAND_SIZE } from '../../rules/table.ts';
import { RING } from '../ranks.ts';
import { FAR } from '../reach.ts';

// The hard player's inputs. Any change here calls for new weights: see docs/strategy.md.

/** The moments at which a position is judged. */
export const MOMENT = { discarded: 0, newHand: 1, newStock: 2 } as const;
const MOMENTS = 3;
/** A rival is the only one, or the next of several to play, or one who plays later. */
export const ROLE = { only: 0, next: 1, later: 2 } as const;
const ROLES = 3;

/** Counts above these are not told apart. */
export const MOST = { wilds: 3, lead: 3, breaks: 5, height: 6 } as const;
/** The upper ends of the bands that a count falls in; one more band holds the rest. */
export const STOCK_BANDS = [1, 2, 4, 8];
export const SUPPLY_BANDS = [0, 4, 9, 18, 36];

export const GAPS = FAR + 1;
export const WILD_COUNTS = MOST.wilds + 1;
export const HAND_SIZES = HAND_SIZE + 1;
export const LEADS = 2 * MOST.lead + 1;
/** Behind, level or ahead. */
export const SIGNS = 3;
/** How one discard lies on another: the steps up to it, or one of these. */
export const LIE = { onWild: RING, wildOnNumber: RING + 1 } as const;
export const LIES = RING + 2;
/** How many levels down a discard pile are told apart. */
export const DEPTHS = 3;
/** Where a number is to be had: in the hand, on top of a pile, or just under a top. */
const PLACES = 3;
/** The reach with no gap, one gap and two gaps. */
export const SPANS = 3;

/** How far below a stock card its three stretches of route start. */
export const STRETCHES = [2, 4, 6];
/** Scales a count of cards to about the size of the inputs that are 0 or 1. */
export const PER_CARD = 0.25;

function layOut<Name extends string>(sizes: Record<Name, number>): Record<Name | 'size', number> {
  const starts: Record<string, number> = {};
  let size = 0;
  for (const [name, length] of Object.entries<number>(sizes)) {
    starts[name] = size;
    size += length;
  }
  return { ...starts, size } as Record<Name | 'size', number>;
}

/** What a rival could do on the builds as they are left. Each entry is where its group starts. */
export const THREAT = layOut({
  gapsToStock: GAPS,
  chanceOfStock: 1,
  stepsToStock: RING,
  span: SPANS,
  gapsToBlock: GAPS,
  nearestBuild: RING,
  nextBestGaps: GAPS,
  topsFromBuilds: RING,
  topsInReach: 2,
  myGapsToBlock: GAPS,
});

/** What shows of a rival, whatever the mover does. */
export const RIVAL = layOut({
  discards: 1,
  breaks: 1,
  tops: 1,
  wildStock: 1,
  gapsBelowStock: SPANS,
  stockAboveMine: RING,
  gapsAfterMyStock: GAPS,
  myGapsAfterTheirStock: GAPS,
  myCardsNearTheirStock: 2 * SPANS,
  spanIfTheyScore: 1,
  myGapsIfTheyScore: GAPS,
  myChanceAtRisk: 1,
});

export const INPUT = layOut({
  players: 3,
  stockSizes: (STOCK_BANDS.length + 1) ** 2,
  supplyAndLead: SUPPLY_BANDS.length * LEADS,
  lateHand: SUPPLY_BANDS.length * SIGNS,
  handSize: MOMENTS * HAND_SIZES,
  wilds: MOMENTS * WILD_COUNTS,
  twinsInHand: 1,
  neighboursInHand: 1,
  handOnTops: 1,
  handFitsTops: 1,
  handPlays: 1,
  numbersShowing: 1,
  neighboursShowing: 1,
  numbersNearTops: 1,
  wildTops: 1,
  lie: DEPTHS * LIES,
  height: MOST.height + 1,
  breaks: MOST.breaks + 1,
  span: MOMENTS * SPANS,
  spanWithoutWilds: MOMENTS * SPANS,
  gapsAndWilds: GAPS * WILD_COUNTS,
  gapsWithNewHand: GAPS,
  chanceOfStock: 2,
  stepsToStock: RING,
  nearestBuild: RING,
  gapsBelowStock: SPANS,
  cardsBelowStock: PLACES * RING,
  distinctBuilds: 1,
  handFromBuilds: RING,
  topsFromBuilds: RING,
  gapsToUnblock: GAPS,
  handLeftOver: MOMENTS * HAND_SIZES,
  wildSurplus: 1,
  wildSurplusDrawn: 1,
  discards: 1,
  numbersOwned: 1,
  distinctTops: 1,
  topsInReach: 1,
  spanIfIScore: 1,
  race: GAPS * GAPS,
  rival: ROLES * RIVAL.size,
  // In the middle of a turn a threat can still be met, so it has inputs of its own.
  threat: 2 * ROLES * THREAT.size,
});

/** Room for the inputs of four players. */
const CAPACITY = 256;

/** The inputs that are not zero. */
export class Inputs {
  readonly indexes = new Uint16Array(CAPACITY);
  readonly amounts = new Float32Array(CAPACITY);
  count = 0;

  add(index: number, amount = 1): void {
    if (amount === 0) return;
    this.indexes[this.count] = index;
    this.amounts[this.count++] = amount;
  }
}

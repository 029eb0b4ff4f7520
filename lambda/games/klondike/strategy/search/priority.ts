import { deriveSeed } from '../../../../engine/random.ts';
import { bitOf, type CardId, KINGS, lowestBit, rankOfId, wholePairs, withTwins } from './bits.ts';
import { type Lane, type Position, UNLIMITED } from './position.ts';
import { cardIn, isFromTalon, Kind, kindOf, type Step, talonIndexOf } from './step.ts';

/** What makes a step worth trying early. Fitted so that the first steps tried win as many deals as they can. */
export const DRAW_ONE = {
  moveHead: 369,
  /** For each face-down card under it. */
  moveHeadDepth: 61,
  moveHeadKing: -70,
  moveHeadEmpties: -168,
  moveHeadRank: -16,
  /** No other card can want its place: its twin has one, or there is one for each. */
  moveHeadUnrivalled: 131,
  moveHeadTwinHidden: 8,
  headUp: 455,
  headUpDepth: 25,
  headUpEmpties: -11,
  /** For each rank above the highest safe one. */
  headUpLead: -13,
  talonDown: 93,
  /** A head can then move onto it. */
  talonDownFrees: 119,
  talonDownFreesDepth: 93,
  /** A talon card can then move onto it, and a head onto that. */
  talonDownLeadsOn: 181,
  talonDownTwinHidden: -217,
  talonDownTwinInTalon: -5,
  /** Its twin already offers the place that it would. */
  talonDownSpare: 0,
  talonDownKing: 34,
  talonDownRank: -14,
  talonDownCouldGoUp: -50,
  /** For each card ahead of it in a draw-three talon. */
  talonDownIndex: 0,
  talonUp: -27,
  /** A head is the next card of its suit. */
  talonUpFrees: 67,
  talonUpLead: 0,
  talonUpIndex: 0,
  /** The next pass of draw three would not show it. */
  talonUpLastChance: 0,
  looseUp: -51,
  pullDown: -156,
  pullDownFrees: 227,
};

export type Weights = Readonly<typeof DRAW_ONE>;

export const DRAW_THREE: Weights = {
  moveHead: 366,
  moveHeadDepth: 86,
  moveHeadKing: 369,
  moveHeadEmpties: -142,
  moveHeadRank: -13,
  moveHeadUnrivalled: 125,
  moveHeadTwinHidden: -98,
  headUp: 353,
  headUpDepth: -11,
  headUpEmpties: -14,
  headUpLead: 28,
  talonDown: -209,
  talonDownFrees: 324,
  talonDownFreesDepth: 66,
  talonDownLeadsOn: 185,
  talonDownTwinHidden: -167,
  talonDownTwinInTalon: -21,
  talonDownSpare: -181,
  talonDownKing: -20,
  talonDownRank: 24,
  talonDownCouldGoUp: -96,
  talonDownIndex: -4,
  talonUp: -264,
  talonUpFrees: 394,
  talonUpLead: -31,
  talonUpIndex: 34,
  talonUpLastChance: 126,
  looseUp: -286,
  pullDown: -229,
  pullDownFrees: 426,
};

/** A shuffle adds up to this much, which is about the gap between a good step and a poor one. */
const MOST_UPSET = 1023;

/** Where passes are limited, each card drawn past counts this much against a step. */
const PASSED_CARD = 60;
/** In draw one it counts far more for a player who cannot take a step back: they play cards as they come. */
const PASSED_BLIND = 400;

/** In place of a shuffle, asks for the order that suits such a player. */
export const BLIND = -1;

/** Higher for a step to try sooner. It depends on no face-down card, so hints may play by it. */
export function priorityOf(position: Position, step: Step, shuffle: number): number {
  const upset =
    shuffle === 0 || shuffle === BLIND
      ? 0
      : deriveSeed(shuffle, cardIn(step) * 8 + kindOf(step)) & MOST_UPSET;
  const priority = merit(position, step, position.isTalonOpen() ? DRAW_ONE : DRAW_THREE) + upset;
  if (position.recyclesLeft === UNLIMITED || !isFromTalon(step)) return priority;
  const index = talonIndexOf(step);
  const passed = index + 1 - position.wasteSize + (position.reachesThisPass(index) ? 0 : position.talonSize);
  const isHasty = shuffle === BLIND && position.draw === 1;
  return priority - (isHasty ? PASSED_BLIND * (passed - 1) : PASSED_CARD * passed);
}

function merit(position: Position, step: Step, weights: Weights): number {
  const card = cardIn(step);
  const lane = position.laneOf(card);
  const depth = position.order.depth[card];
  switch (kindOf(step)) {
    case Kind.MoveHead:
      return moveHeadMerit(lane, card, depth, weights);
    case Kind.HeadUp:
      return (
        weights.headUp +
        (depth === 0 ? weights.headUpEmpties : depth * weights.headUpDepth) +
        leadOf(lane, card) * weights.headUpLead
      );
    case Kind.TalonDown:
      return talonDownMerit(position, lane, card, weights) + talonIndexOf(step) * weights.talonDownIndex;
    case Kind.TalonUp:
      return (
        weights.talonUp +
        ((bitOf(card) << 2) & lane.other.heads ? weights.talonUpFrees : 0) +
        leadOf(lane, card) * weights.talonUpLead +
        talonIndexOf(step) * weights.talonUpIndex +
        (talonIndexOf(step) % 3 === 2 ? 0 : weights.talonUpLastChance)
      );
    case Kind.LooseUp:
      return weights.looseUp;
    default:
      return weights.pullDown + ((withTwins(bitOf(card)) >> 2) & lane.heads ? weights.pullDownFrees : 0);
  }
}

function moveHeadMerit(lane: Lane, card: CardId, depth: number, weights: Weights): number {
  const twin = bitOf(card ^ 1);
  const unrivalled = twin & (lane.loose | lane.done | (wholePairs(lane.heads | lane.loose) >> 2));
  return (
    weights.moveHead +
    (depth === 0 ? weights.moveHeadEmpties : depth * weights.moveHeadDepth) +
    (twin & KINGS ? weights.moveHeadKing : 0) +
    rankOfId(card) * weights.moveHeadRank +
    (unrivalled ? weights.moveHeadUnrivalled : twin & lane.hidden() ? weights.moveHeadTwinHidden : 0)
  );
}

function talonDownMerit(position: Position, lane: Lane, card: CardId, weights: Weights): number {
  const bit = bitOf(card);
  const twin = bitOf(card ^ 1);
  const onIt = withTwins(bit) >> 2;
  let total =
    weights.talonDown +
    (twin & lane.hidden() ? weights.talonDownTwinHidden : 0) +
    (twin & lane.talon ? weights.talonDownTwinInTalon : 0) +
    (bit & KINGS ? weights.talonDownKing : 0) +
    rankOfId(card) * weights.talonDownRank +
    (bit & lane.next() ? weights.talonDownCouldGoUp : 0);
  if (bit & lane.open()) return total + weights.talonDownSpare;
  if (onIt & lane.heads) {
    const depth = position.order.depth[lane.firstId + lowestBit(onIt & lane.heads)];
    total += weights.talonDownFrees + depth * weights.talonDownFreesDepth;
  }
  return onIt & lane.talon && (onIt >> 2) & lane.heads ? total + weights.talonDownLeadsOn : total;
}

/** How many ranks a card is above the highest safe one. */
function leadOf(lane: Lane, card: CardId): number {
  return Math.max(0, rankOfId(card) - rankOfId(31 - Math.clz32(lane.safe())));
}

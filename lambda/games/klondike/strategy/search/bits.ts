import { type Card, cardOf, colourOf, rankOf, type Suit, suitOf } from '../../../../engine/cards.ts';

/*
 * The pack falls into two lanes that never meet in a column: black king, red queen, black jack, and
 * so on down; and the other 26 cards. A set of one lane's cards is a 26-bit mask, two bits to a rank
 * from the ace up. The two cards of a rank are twins: they lie on the same cards and take the same
 * cards. So `mask >> 2` is what may lie on the cards of `mask`, and the next card of a suit is two
 * bits higher in the other lane.
 */

/** A card's bit in its lane, plus `LANE` in the second lane. */
export type CardId = number;

export const LANE = 32;
export const CARD_IDS = 2 * LANE;
export const NO_CARD: CardId = CARD_IDS - 1;

export const ALL = (1 << 26) - 1;
const ACES = 3;
export const KINGS = 3 << 24;
const FIRST_TWINS = 0x1555555;

const TWIN_SUITS: { black: Suit[]; red: Suit[] } = { black: ['S', 'C'], red: ['H', 'D'] };

export function idOf(card: Card): CardId {
  const rank = rankOf(card);
  const lane = (rank + (colourOf(card) === 'red' ? 1 : 0)) % 2;
  return lane * LANE + 2 * (rank - 1) + TWIN_SUITS[colourOf(card)].indexOf(suitOf(card));
}

export function cardWithId(id: CardId): Card {
  const rank = rankOfId(id);
  const isRed = (rank + (id < LANE ? 0 : 1)) % 2 === 1;
  return cardOf(rank, TWIN_SUITS[isRed ? 'red' : 'black'][id & 1]);
}

/** A shift takes its count modulo 32, which drops the lane. */
export function bitOf(id: CardId): number {
  return 1 << id;
}

export function rankOfId(id: CardId): number {
  return ((id & (LANE - 1)) >> 1) + 1;
}

export function lowestBit(mask: number): number {
  return 31 - Math.clz32(mask & -mask);
}

/** The cards of `mask` and their twins. */
export function withTwins(mask: number): number {
  const firsts = (mask | (mask >> 1)) & FIRST_TWINS;
  return firsts | (firsts << 1);
}

/** The cards of `mask` whose twins are in it too. */
export function wholePairs(mask: number): number {
  const firsts = mask & (mask >> 1) & FIRST_TWINS;
  return firsts | (firsts << 1);
}

/** Both twins of each rank where the cards that are `up` outnumber the `lying` cards one rank lower. */
export function openRanks(up: number, lying: number): number {
  const covers = lying << 2;
  const one = (up | (up >> 1)) & ~(covers | (covers >> 1));
  const two = up & (up >> 1) & ~(covers & (covers >> 1));
  const firsts = (one | two) & FIRST_TWINS;
  return firsts | (firsts << 1);
}

/** The cards of a lane that its foundations take next, given each lane's cards that are there. */
export function nextUp(done: number, otherDone: number): number {
  return ((otherDone << 2) | ACES) & ~done & ALL;
}

/** The ranks of a lane that no column can need: the rule of `isSafeUp`, from the other lane's foundations. */
export function safeRanks(otherDone: number): number {
  const pairs = wholePairs(otherDone);
  return ((pairs << 4) | 0xf) & ((pairs << 6) | 0x3f) & ALL;
}

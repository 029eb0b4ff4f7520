import { type Card, FACES, HIGHEST, WILD } from '../rules/cards.ts';

/**
 * A card as the searches hold it: 0 to 11 for the numbers, then the wild. A build that reaches twelve
 * starts again, so the numbers form a ring, and only the steps between them matter.
 */
export type Rank = number;

export const RING = HIGHEST;
export const WILD_RANK: Rank = RING;
/** The top of an empty pile, or a stock card that has not been turned yet. */
export const NO_RANK: Rank = -1;

export function rankOf(card: Card | null | undefined): Rank {
  if (card === null || card === undefined) return NO_RANK;
  return card === WILD ? WILD_RANK : card - 1;
}

export function cardOf(rank: Rank): Card {
  return FACES[rank];
}

export function isNumber(rank: Rank): boolean {
  return rank >= 0 && rank < RING;
}

export function above(rank: Rank): Rank {
  return rank === RING - 1 ? 0 : rank + 1;
}

/** How far up the ring it is from one number to another. */
export function stepsUp(from: Rank, to: Rank): number {
  return to >= from ? to - from : to - from + RING;
}

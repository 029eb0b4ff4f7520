import { CARD_IDS, type CardId } from './bits.ts';

/**
 * A move of the search, packed in an integer: the card, the kind of move, and the card's place in
 * the talon when it comes from there. Drawing, and shifting a run between twins, are not steps.
 */
export type Step = number;

/** A head moves to another column with its run. */
export const MOVE_HEAD = 0;
/** A head goes to its foundation. */
export const HEAD_UP = 1;
export const TALON_DOWN = 2;
export const TALON_UP = 3;
/** A loose card goes to its foundation. `PULL_DOWN` takes this back. */
export const LOOSE_UP = 4;
/** A card comes down from its foundation. `LOOSE_UP` takes this back. */
export const PULL_DOWN = 5;

export const NO_STEP: Step = -1;
export const STEP_BITS = 15;

export function stepOf(kind: number, card: CardId, talonIndex: number): Step {
  return (talonIndex << 9) | (kind << 6) | card;
}

export function cardIn(step: Step): CardId {
  return step & (CARD_IDS - 1);
}

export function kindOf(step: Step): number {
  return (step >> 6) & 7;
}

export function talonIndexOf(step: Step): number {
  return step >> 9;
}

export function goesUp(step: Step): boolean {
  const kind = kindOf(step);
  return kind === HEAD_UP || kind === TALON_UP || kind === LOOSE_UP;
}

export function isFromTalon(step: Step): boolean {
  const kind = kindOf(step);
  return kind === TALON_DOWN || kind === TALON_UP;
}

import { CARD_IDS, type CardId } from './bits.ts';

/**
 * A move of the search, packed in an integer: the card, the kind of move, and the card's place in
 * the talon when it comes from there. Drawing, and shifting a run between twins, are not steps.
 */
export type Step = number;

export enum Kind {
  /** A head moves to another column with its run. */
  MoveHead,
  /** A head goes to its foundation. */
  HeadUp,
  TalonDown,
  TalonUp,
  /** A loose card goes to its foundation. `PullDown` takes this back. */
  LooseUp,
  /** A card comes down from its foundation. `LooseUp` takes this back. */
  PullDown,
}

export const NO_STEP: Step = -1;
export const STEP_BITS = 15;

export function stepOf(kind: Kind, card: CardId, talonIndex: number): Step {
  return (talonIndex << 9) | (kind << 6) | card;
}

export function cardIn(step: Step): CardId {
  return step & (CARD_IDS - 1);
}

export function kindOf(step: Step): Kind {
  return (step >> 6) & 7;
}

export function talonIndexOf(step: Step): number {
  return step >> 9;
}

export function goesUp(step: Step): boolean {
  const kind = kindOf(step);
  return kind === Kind.HeadUp || kind === Kind.TalonUp || kind === Kind.LooseUp;
}

export function isFromTalon(step: Step): boolean {
  const kind = kindOf(step);
  return kind === Kind.TalonDown || kind === Kind.TalonUp;
}

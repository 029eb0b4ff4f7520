const NUMBERS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12] as const;
export const WILD = 'W';
export const HIGHEST = 12;
export const COPIES = 12;
export const WILDS = 18;

export type Card = (typeof NUMBERS)[number] | typeof WILD;

export const FACES: readonly Card[] = [...NUMBERS, WILD];

export const PACK: readonly Card[] = FACES.flatMap((card) =>
  Array<Card>(card === WILD ? WILDS : COPIES).fill(card),
);

export function isCard(value: unknown): value is Card {
  return FACES.includes(value as Card);
}

/** Low to high, wilds last. */
export function sorted(cards: readonly Card[]): Card[] {
  return cards.toSorted((a, b) => FACES.indexOf(a) - FACES.indexOf(b));
}

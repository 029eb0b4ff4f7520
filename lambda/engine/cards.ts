export const SUITS = ['S', 'H', 'D', 'C'] as const;
export const RANKS = ['A', '2', '3', '4', '5', '6', '7', '8', '9', 'T', 'J', 'Q', 'K'] as const;
export const ACE = 1;
export const KING = 13;

export type Suit = (typeof SUITS)[number];
export type Colour = 'red' | 'black';
export type Card = `${(typeof RANKS)[number]}${Suit}`;

export const PACK: readonly Card[] = SUITS.flatMap((suit) => RANKS.map((rank): Card => `${rank}${suit}`));

const RANK_LETTERS = RANKS.join('');

/** From 1 for an ace to 13 for a king. */
export function rankOf(card: Card): number {
  return RANK_LETTERS.indexOf(card[0]) + 1;
}

export function suitOf(card: Card): Suit {
  return card[1] as Suit;
}

export function suitColour(suit: Suit): Colour {
  return suit === 'H' || suit === 'D' ? 'red' : 'black';
}

export function colourOf(card: Card): Colour {
  return suitColour(suitOf(card));
}

export function cardOf(rank: number, suit: Suit): Card {
  return `${RANKS[rank - 1]}${suit}`;
}

export function isCard(text: string): text is Card {
  return text.length === 2 && RANK_LETTERS.includes(text[0]) && 'SHDC'.includes(text[1]);
}

/** Whether a card may lie on another in a column. */
export function stacksOn(card: Card, under: Card): boolean {
  return rankOf(card) + 1 === rankOf(under) && colourOf(card) !== colourOf(under);
}

export const JACK = 11;
export const QUEEN = 12;

/** From 2 for a two to 14 for an ace, where aces are high. */
export function heightOf(card: Card): number {
  return card[0] === 'A' ? KING + 1 : rankOf(card);
}

export function ofSuit(cards: readonly Card[], suit: Suit): Card[] {
  return cards.filter((card) => card[1] === suit);
}

/** The cards that are not hidden. */
export function known(cards: readonly (Card | null)[]): Card[] {
  return cards.filter((card) => card !== null);
}

export function without(cards: readonly Card[], taken: readonly (Card | null)[]): Card[] {
  return cards.filter((card) => !taken.includes(card));
}

import { type Card, type Colour, colourOf, rankOf, type Suit, suitOf } from '../engine/cards.ts';

/** As much of a card as was said: "seven", "red seven", "the heart". A bare number is a rank. */
export interface CardName {
  readonly kind: 'card';
  /** 1 is also an ace; 11, 12 and 13 are also the jack, queen and king. */
  readonly rank?: number | 'wild';
  readonly suit?: Suit;
  readonly colour?: Colour;
  /** "The other eleven": not the one just spoken of. */
  readonly other?: true;
  /** The suit of the card that `other` rules out. */
  readonly except?: Suit;
  /** "Low", "my highest club": the end of the cards that fit the rest of the name. */
  readonly end?: 'low' | 'high';
  /** "Duck": a card that will not take the trick. The game may know a better one than the lowest. */
  readonly ducks?: true;
  /** "The queen", in a question: the game may have one card of that rank that everyone means. */
  readonly definite?: true;
  /** "A trump": the suit is whichever is trumps. */
  readonly trump?: true;
  /** "My two highest hearts", "both aces", "all my clubs". */
  readonly count?: number | 'all';
}

/**
 * What people call a pile. The game decides what the word means: in Klondike `deck` is the stock,
 * `discard` is the waste, and `any` ("pile two", "the second one") is a column.
 */
export type PileKind =
  'stock' | 'deck' | 'hand' | 'build' | 'discard' | 'waste' | 'foundation' | 'column' | 'any';

export interface PileName {
  readonly kind: 'pile';
  readonly pile: PileKind;
  /** As spoken, from 1. It may be one that the table does not have. */
  readonly number?: number;
  /** "The hearts foundation". */
  readonly suit?: Suit;
  /** "The empty column", "a new build", "an open spot". */
  readonly empty?: true;
  /** "The pile with the six", "the build that needs a seven": its top card. */
  readonly showing?: CardName;
  /** "Three cards from column two": how many move. */
  readonly cards?: number;
  /** "The second one": after "this or that?" it is the second choice, and otherwise pile two. */
  readonly nth?: true;
}

/** "It": the card last spoken of. */
export interface It {
  readonly kind: 'it';
}

/** A part that was said but not understood. It is asked for, never guessed. */
export interface Unclear {
  readonly kind: 'unclear';
  /** Set on the destination of a discard, so that a bare number in answer is a discard pile and not a build. */
  readonly discard?: true;
}

export const IT: It = { kind: 'it' };
export const UNCLEAR: Unclear = { kind: 'unclear' };

/** A move that lays no card on the table. A part left out is asked for. */
export type Call =
  /** With no cards: no bid, or no play. `kept` is the card given up in "the king instead of the ace". */
  | { readonly verb: 'pass'; readonly cards?: readonly CardName[]; readonly kept?: readonly CardName[] }
  /** Keeps the card just drawn, or takes back cards that were chosen to pass: with none named, all of them. */
  | { readonly verb: 'keep'; readonly cards?: readonly CardName[] }
  /** `least` is "raise": the lowest bid allowed. */
  | { readonly verb: 'bid'; readonly tricks?: number | 'least' }
  /** Names trumps, or the suit that follows a wild card. */
  | { readonly verb: 'suit'; readonly suit?: Suit }
  | { readonly verb: 'draw' };

/** A partial description of a move. A part left out is for the table to supply. A discard has a `to` of `discard`. */
export interface MovePhrase {
  readonly card?: CardName | It | Unclear;
  readonly from?: PileName | Unclear;
  readonly to?: PileName | CardName | It | Unclear;
  /** "A wild as seven", or with only a suit, "eight of clubs, make it hearts". */
  readonly as?: CardName | Unclear;
  /** It stands alone in its phrase. */
  readonly call?: Call;
  /** "Three to four": numbers with no "the", which may as well name piles or a run. */
  readonly bare?: true;
}

/** An exact place on the table: a pile, and the card meant in it where that is not just its top. */
export interface Spot {
  readonly pile: PileName;
  readonly card?: CardName;
}

/** A pile by its index from 0, or with no index a whole group or a pile that has no number. */
export function pileName(pile: PileKind, index?: number): PileName {
  return index === undefined ? { kind: 'pile', pile } : { kind: 'pile', pile, number: index + 1 };
}

/** Whether a name is a pile's, and of one of these kinds if any are given. */
export function isPile<Kind extends PileKind>(
  name: { readonly kind: string } | undefined,
  ...kinds: Kind[]
): name is PileName & { readonly pile: Kind } {
  return (
    name?.kind === 'pile' && (kinds.length === 0 || kinds.some((kind) => kind === (name as PileName).pile))
  );
}

export function phraseFor(spot: Spot): ClearPhrase {
  return { card: spot.card, from: spot.pile };
}

/** The number that a name holds when it holds nothing else: "two", "the second one". */
export function bareNumber(name: CardName | PileName): number | undefined {
  if (name.kind === 'pile') return name.pile === 'any' ? name.number : undefined;
  return typeof name.rank === 'number' && !name.suit && !name.colour ? name.rank : undefined;
}

export type Part = 'card' | 'from' | 'to' | 'as';

export function unclearPart(phrase: MovePhrase): Part | undefined {
  return (['card', 'from', 'to', 'as'] as const).find((part) => phrase[part]?.kind === 'unclear');
}

/** A phrase with no part unclear and no "it" left in it. */
export interface ClearPhrase {
  readonly card?: CardName;
  readonly from?: PileName;
  readonly to?: PileName | CardName;
  readonly as?: CardName;
  readonly call?: Call;
  readonly bare?: true;
  /** The card was only called "it". */
  readonly implied?: true;
}

/** A name with no number allows every pile of its kind. */
export function allowsIndex({ number }: PileName, index: number): boolean {
  return (number ?? index + 1) === index + 1;
}

export function matches(card: Card, { rank, suit, colour, except }: CardName): boolean {
  return (
    except !== suitOf(card) &&
    (rank ?? rankOf(card)) === rankOf(card) &&
    (suit ?? suitOf(card)) === suitOf(card) &&
    (colour ?? colourOf(card)) === colourOf(card)
  );
}

export function nameOf(card: Card): CardName {
  return { kind: 'card', rank: rankOf(card), suit: suitOf(card) };
}

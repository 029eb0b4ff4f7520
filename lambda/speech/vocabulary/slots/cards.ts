import { ACE, type Colour, KING, SUITS, type Suit } from '../../../engine/cards.ts';
import { type CardName, IT, type It } from '../../../play/names.ts';
import type { Pattern } from '../pattern.ts';
import { heardNumber, plainNumber, upTo } from './numbers.ts';
import type { Value } from './value.ts';

/** "A card", "the top card": whichever the rest of the phrase points to. */
export interface AnyCard {
  readonly kind: 'any-card';
}

/** "Wild six". */
export interface WildAs {
  readonly kind: 'wild-as';
  readonly card: CardName;
  readonly as: CardName;
}

export const SUIT_WORDS: Readonly<Record<Suit, Pattern>> = {
  S: '(spades|spade|spayed|IN:hukum)',
  H: '(hearts|heart|harts|hart|IN:paan)',
  D: '(diamonds|diamond|IN:eent)',
  C: '(clubs|club|cloves|clovers|IN:chidi|IN:clover)',
};

const COLOUR_WORDS: Readonly<Record<Colour, Pattern>> = { red: '(red)', black: '(black|block)' };

const PICTURE_WORDS: Readonly<Record<number, Pattern>> = {
  1: 'ace|IN:ikka',
  11: 'jack|knave|CA:valet|IN:gulam',
  12: 'queen|lady|IN:begum|IN:rani',
  13: 'king|IN:badshah|IN:raja',
};

const PLURALS =
  'aces twos threes fours fives sixes sevens eights nines tens jacks|elevens queens|twelves kings'.split(' ');

const WILD: Pattern =
  '(wild|wild card|wildcard|joker|joker card|wile|while card|skip bo|skipbo|skip-bo|skip bo card|skipbo card|skip bow|skip bow card|skippo)';

/** A rank said with a suit or a colour, where nobody calls a jack eleven. */
function pipsOrPicture(rank: number): Pattern {
  if (rank === ACE) return `(${PICTURE_WORDS[rank]}|one|1|won)`;
  return rank in PICTURE_WORDS ? `(${PICTURE_WORDS[rank]})` : pips(rank);
}

function pips(rank: number): Pattern {
  return rank === 2 ? `(${heardNumber(rank)}|deuce)` : heardNumber(rank);
}

export function rankWords(rank: number | 'wild'): Pattern {
  if (rank === 'wild') return WILD;
  return rank in PICTURE_WORDS ? `(${heardNumber(rank)}|${PICTURE_WORDS[rank]})` : pips(rank);
}

function card(say: Pattern, name: Omit<CardName, 'kind'>): Value<CardName> {
  return { id: Object.values(name).join('_'), means: { kind: 'card', ...name }, say };
}

/** Every whole or partial name of a card. */
export function cards(): Value<CardName>[] {
  const colours = ['red', 'black'] as const;
  const ranks = upTo(KING).flatMap((rank) => {
    const word = pipsOrPicture(rank);
    // A sound-alike at the end, or with no "of" after it, is far more often the small word itself.
    const sure = rank in PICTURE_WORDS ? `(${PICTURE_WORDS[rank]})` : plainNumber(rank);
    // "The red one" points at a card, and is no ace.
    const last = rank in PICTURE_WORDS ? sure : word;
    return [
      card(
        `${rankWords(rank)}|number ${heardNumber(rank)}|${sure} card${rank === ACE ? '' : `|${plainNumber(rank)} card`}`,
        { rank },
      ),
      ...colours.map((colour) =>
        card(`${COLOUR_WORDS[colour]} ${last}|${colour} ${sure} card`, { rank, colour }),
      ),
      ...SUITS.map((suit) => {
        const words = SUIT_WORDS[suit];
        return card(`${word} of ${words}|${sure} ${firstTwo(words)}|${firstTwo(words)} ${sure}`, {
          rank,
          suit,
        });
      }),
    ];
  });
  return [
    ...ranks,
    card('blackjack', { rank: 11, colour: 'black' }),
    card(`${WILD}|wild one|wilds|wild cards|jokers`, { rank: 'wild' }),
    ...SUITS.map((suit) => card(`${SUIT_WORDS[suit]}|${firstTwo(SUIT_WORDS[suit])} (card|one)`, { suit })),
    ...colours.map((colour) => card(`${colour}|${colour} (card|one)`, { colour })),
  ];
}

/** The proper plural and singular of a suit, without its sound-alikes. */
export function firstTwo(words: Pattern): Pattern {
  return `${words.split('|').slice(0, 2).join('|')})`;
}

/** "Red" heard as "read", which at the start of a phrase would be a verb. */
export function misheardReds(): Value<CardName>[] {
  return upTo(KING).map((rank) =>
    card(`read ${rank in PICTURE_WORDS ? `(${PICTURE_WORDS[rank]})` : plainNumber(rank)}`, {
      rank,
      colour: 'red',
    }),
  );
}

/** "Sevens", "red kings": for asking after a card, not for moving one. */
export function pluralCards(): Value<CardName>[] {
  return upTo(KING).flatMap((rank) => [
    // "The aces" are the foundations.
    card(rank === ACE ? 'ones' : PLURALS[rank - 1], { rank }),
    card(`red (${PLURALS[rank - 1]})`, { rank, colour: 'red' }),
    card(`black (${PLURALS[rank - 1]})`, { rank, colour: 'black' }),
  ]);
}

/** Where no pile can be meant, "aces" are cards after all. */
export function aces(): Value<CardName>[] {
  return [card('aces', { rank: ACE })];
}

/** Ranks with no sound-alikes, for numbers said in a row. */
export function plainRanks(): Value<CardName>[] {
  return upTo(KING - 1).map((rank) => card(plainNumber(rank), { rank }));
}

/** From two up, since "the wild one" only points at a wild. */
export function wildsAs(): Value<WildAs>[] {
  return upTo(KING - 1)
    .slice(1)
    .map((rank) => ({
      id: `wild_as_${rank}`,
      means: { kind: 'wild-as', card: { kind: 'card', rank: 'wild' }, as: { kind: 'card', rank } },
      say: `(wild|wild card|joker) ${plainNumber(rank)}`,
    }));
}

export function pronouns(): Value<It | AnyCard>[] {
  return [
    { id: 'it', means: IT, say: 'it|that|this|that one|this one|that card|this card' },
    {
      id: 'any_card',
      means: { kind: 'any-card' },
      say: 'card|cards|one card|top card|top one|other one|last one|same one|last card|bottom card|end card|face up card|something|run|whole run|sequence|whole lot',
    },
  ];
}

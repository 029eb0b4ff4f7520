import { type Card, ofSuit, rankOf, type Suit, suitOf } from '../../engine/cards.ts';
import type { Move } from '../../engine/moves.ts';
import type { CardName } from '../../play/names.ts';
import type { Style } from '../../speech/wording.ts';
import { cardWords, list, number, rankWord, SUIT_WORDS } from '../../speech/words.ts';
import { SUIT_ORDER, sorted } from '../play/cards.ts';

/** More cards than this are not read unasked, except at full detail. */
export const FEW = 8;

export function rankName(card: Card): string {
  return rankWord(rankOf(card));
}

/** "heart". */
export function oneOf(suit: Suit): string {
  return SUIT_WORDS[suit].slice(0, -1);
}

/** "the nine of clubs", or in brief "nine clubs". */
export function theCard(card: Card, { brief }: Pick<Style, 'brief'> = { brief: false }): string {
  return brief ? `${rankName(card)} ${SUIT_WORDS[suitOf(card)]}` : `the ${cardWords(card)}`;
}

export function ranks(cards: readonly Card[]): string[] {
  return sorted(cards).map(rankName);
}

function suitsOf(cards: readonly Card[]): [Suit, Card[]][] {
  return SUIT_ORDER.map((suit): [Suit, Card[]] => [suit, ofSuit(cards, suit)]).filter(
    ([, own]) => own.length > 0,
  );
}

/** A line for each suit: "clubs: two, nine". `owner` goes before the first. */
export function bySuit(cards: readonly Card[], owner = ''): string[] {
  return suitsOf(cards).map(
    ([suit, own], index) =>
      `${index === 0 && owner ? `${owner} ` : ''}${SUIT_WORDS[suit]}: ${ranks(own).join(', ')}`,
  );
}

/** "the queen of spades and the king and ace of hearts". */
export function cardList(cards: readonly Card[], joiner: 'and' | 'or' = 'and'): string {
  if (cards.length > 1 && cards.every((card) => rankOf(card) === rankOf(cards[0])) && joiner === 'or')
    return `the ${rankName(cards[0])} of ${choiceOf(cards)}`;
  const groups = suitsOf(cards).map(
    ([suit, own]) => `the ${list(ranks(own), joiner)} of ${SUIT_WORDS[suit]}`,
  );
  const isNested = groups.length > 1 && groups.length < cards.length;
  return isNested ? `${groups.slice(0, -1).join(', ')}, ${joiner} ${groups.at(-1)}` : list(groups, joiner);
}

/** The choice among cards, in as few words as tell them apart. */
export function choiceOf(cards: readonly Card[]): string {
  if (cards.every((card) => suitOf(card) === suitOf(cards[0]))) return list(ranks(cards), 'or');
  if (cards.some((card) => rankOf(card) !== rankOf(cards[0]))) return cardList(cards, 'or');
  return list(
    sorted(cards).map((card) => SUIT_WORDS[suitOf(card)]),
    'or',
  );
}

/** What a name describes, to follow "no": "nine of clubs", "red nine", "hearts". */
export function nameWords({ rank, suit, colour }: CardName): string {
  if (rank === 'wild') return 'wild card';
  if (!rank) return suit ? SUIT_WORDS[suit] : `${colour ? `${colour} ` : ''}cards`;
  return suit ? `${rankWord(rank)} of ${SUIT_WORDS[suit]}` : `${colour ? `${colour} ` : ''}${rankWord(rank)}`;
}

/** A move in words that would make it. */
export function moveWords(move: Move): string {
  switch (move.kind) {
    case 'play':
      return `${cardWords(move.card)}${move.suit ? `, make it ${SUIT_WORDS[move.suit]}` : ''}`;
    case 'pass':
      return move.cards ? `pass ${cardList(move.cards)}` : 'pass';
    case 'bid':
      return `bid ${number(move.tricks)}`;
    case 'trumps':
      return `make ${SUIT_WORDS[move.suit]} trumps`;
    case 'draw':
      return 'draw';
  }
}

/** To pass while a card can be played is to keep the one just drawn. */
export function wordsAmong(moves: readonly Move[], move: Move): string {
  return move.kind === 'pass' && moves.some(({ kind }) => kind === 'play') ? 'keep it' : moveWords(move);
}

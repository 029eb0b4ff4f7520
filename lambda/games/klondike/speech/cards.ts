import { type Card, type Colour, colourOf, rankOf } from '../../../engine/cards.ts';
import type { CardName } from '../../../play/names.ts';
import type { Style } from '../../../speech/wording.ts';
import { a, cardWords, count, number, rankWord, SUIT_WORDS } from '../../../speech/words.ts';
import type { Move } from '../rules/moves.ts';
import { type Place, scoringOf, type View } from '../rules/table.ts';

/** At brief detail, "nine hearts". */
export function styledCard(card: Card, { brief }: Style): string {
  return brief ? cardWords(card).replace(' of ', ' ') : cardWords(card);
}

export function the(card: Card): string {
  return `the ${cardWords(card)}`;
}

/** As much of a card as the player said: "red nine", "heart". */
export function nameWords({ rank, suit, colour }: CardName): string {
  const word = typeof rank === 'number' ? rankWord(rank) : undefined;
  if (suit) return word ? `${word} of ${SUIT_WORDS[suit]}` : SUIT_WORDS[suit].slice(0, -1);
  return [colour, word ?? 'card'].filter(Boolean).join(' ');
}

/** The card of the other colour, one rank up or down: "a black ten". */
export function neighbour(card: Card, step: 1 | -1): string {
  const colour: Colour = colourOf(card) === 'red' ? 'black' : 'red';
  return a(`${colour} ${rankWord(rankOf(card) + step)}`);
}

export function placeWords(place: Place): string {
  return typeof place === 'number' ? `column ${number(place + 1)}` : `the ${place}`;
}

export function placed(place: Place): string {
  return `${typeof place === 'number' ? 'in' : 'on'} ${placeWords(place)}`;
}

export function moveWords(move: Move): string {
  return move.kind === 'draw' ? 'draw' : `${cardWords(move.card)} to ${placeWords(move.to)}`;
}

export function dollars(score: number): string {
  return `${score < 0 ? 'minus ' : ''}${count(Math.abs(score), 'dollar')}`;
}

export function scoreWords(view: View): string {
  return scoringOf(view) === 'vegas' ? dollars(view.score) : count(view.score, 'point');
}

/** Nothing when the passes have no limit. */
export function passWords({ recyclesLeft }: View): string {
  if (recyclesLeft === undefined) return '';
  return recyclesLeft === 0
    ? 'no pass after this one'
    : `${recyclesLeft === 1 ? 'one pass' : 'two passes'} after this one`;
}

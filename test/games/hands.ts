import { cardsOf } from '../../lambda/engine/moves.ts';
import { GAME_IDS, GAMES } from '../../lambda/play/games.ts';
import { capitalised, cardWords, SUIT_WORDS } from '../../lambda/speech/words.ts';

/** The games that are played from a hand of the usual pack. */
export const HAND_GAMES = GAME_IDS.filter((game) => GAMES[game].rules.refusal);

export function cardsIn(value, replacer = undefined) {
  return (JSON.stringify(value, replacer).match(/\b[A2-9TJQK][SHDC]\b/g) ?? []).toSorted();
}

/** What a finger presses to make a move, as patterns for the targets' labels. */
export function pressesFor(move) {
  const labels = [
    ...cardsOf(move).map(cardWords),
    move.suit && capitalised(SUIT_WORDS[move.suit]),
    move.kind === 'bid' && `Bid ${move.tricks}`,
    move.kind === 'draw' && 'Draw',
    move.kind === 'pass' && !move.cards && '(Pass|Keep)',
  ];
  return labels.filter(Boolean).map((label) => new RegExp(`^${label}(,|$)`));
}

/** The last value of each option that is not about the game's length or level. */
export function unusualChoice(game) {
  const own = GAMES[game].look.options.filter(({ name }) => name !== 'Game' && name !== 'Opponents');
  const parts = own.map(({ choices }) => choices.at(-1)[1]);
  return Object.assign({}, ...parts, { rules: Object.assign({}, ...parts.map(({ rules }) => rules)) });
}

import * as v from 'valibot';
import type { GameId, MoveOf, TableOf } from '../../engine/games.ts';
import type { OptionsOf } from '../../play/player.ts';

/** How one game's parts are written into a save, and checked on the way back. */
export interface Codec<G extends GameId> {
  readonly options: v.GenericSchema<unknown, OptionsOf<G>>;
  readonly table: v.GenericSchema<unknown, TableOf<G>>;
  writeTable(table: TableOf<G>): unknown;
  /** Always {@link MOVE_LENGTH} characters, and no space. */
  writeMove(move: MoveOf<G>): string;
  readMove(code: string): MoveOf<G> | null;
}

export const MOVE_LENGTH = 2;

export const COUNT = v.pipe(v.number(), v.safeInteger(), v.minValue(0));

/** Writes each card of a pack as one letter, and a pile as a word. */
export interface Lettering<Card> {
  /** Undefined for a letter that is no card's. */
  cardOf(letter: string): Card | undefined;
  write(cards: readonly Card[]): string;
  readonly pile: v.GenericSchema<string, Card[]>;
}

export function lettering<Card>(faces: readonly Card[], letters: string): Lettering<Card> {
  const cards = new Map(faces.map((card, index) => [letters[index], card]));
  const lettersByCard = new Map(faces.map((card, index) => [card, letters[index]]));
  return {
    cardOf: (letter) => cards.get(letter),
    write: (pile) => pile.map((card) => lettersByCard.get(card)).join(''),
    pile: v.pipe(
      v.string(),
      v.regex(new RegExp(`^[${letters}]*$`)),
      v.transform((word) => word.split('').map((letter) => cards.get(letter) as Card)),
    ),
  };
}

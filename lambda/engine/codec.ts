import * as v from 'valibot';
import { PACK } from './cards.ts';
import type { GameId, MoveOf, OptionsOf, TableOf } from './games.ts';

/** How one game's parts are written into a save, and checked on the way back. */
export interface CodecFor<Options, Table, Move> {
  /** The game's version is one more than their number. */
  readonly migrations?: readonly Migration[];
  readonly options: v.GenericSchema<unknown, Options>;
  readonly table: v.GenericSchema<unknown, Table>;
  writeTable(table: Table): unknown;
  /** Left out, it is {@link MOVE_LENGTH}. */
  readonly moveLength?: number;
  /** Always `moveLength` characters, and no space. */
  writeMove(move: Move): string;
  readMove(code: string): Move | null;
}

export interface Codec<G extends GameId> extends CodecFor<OptionsOf<G>, TableOf<G>, MoveOf<G>> {}

/** Turns saved data of one version into that of the next. A list of them is only ever appended to. */
export type Migration = (data: unknown) => unknown;

export function migrate(data: unknown, version: number, chain: readonly Migration[]): unknown {
  return chain.slice(version - 1).reduce((older, migration) => migration(older), data);
}

export const MOVE_LENGTH = 2;

export const INTEGER = v.pipe(v.number(), v.safeInteger());
export const SEED = v.union([INTEGER, v.string()]);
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

/** Ace to king of spades, then of hearts, diamonds and clubs. */
export const PACK_LETTERS = lettering(PACK, 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz');

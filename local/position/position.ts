import type { GameId, Level, TableOf } from '../../lambda/engine/games.ts';
import { batak } from './batak.ts';
import { catAndMouse } from './cat-and-mouse.ts';
import { fields, isRecord, mustBe, oneOf, PositionError, parseFields } from './fields.ts';
import type { Format } from './format.ts';
import { hearts } from './hearts.ts';
import { klondike } from './klondike.ts';
import { pisti } from './pisti.ts';
import { crazyEights, pisYedili } from './shedding.ts';

/** A table as outside programs read and write it. */
export type Position = { readonly game: string } & Readonly<Record<string, unknown>>;

export interface GameTable<G extends GameId = GameId> {
  readonly game: G;
  readonly table: TableOf<G>;
}

const FORMATS: Readonly<Record<string, Format<unknown>>> = {
  'cat-and-mouse': catAndMouse,
  klondike,
  hearts,
  'crazy-eights': crazyEights,
  batak,
  pisti,
  'pis-yedili': pisYedili,
};

const GAME = fields({ game: oneOf(Object.keys(FORMATS)) });

/** A position takes about a thousand characters. The rest is room for a caller's own fields. */
const LONGEST_POSITION = 1_000_000;
/** Enough code units to tell that a text is too long, since a character takes at most two. */
export const KEPT_OF_A_POSITION = 2 * LONGEST_POSITION + 2;

/** `advice` is added to the complaint about a text that is not a JSON object. */
export function parseJson(text: string, advice = ''): Record<string, unknown> {
  const refusal = (cause: string): PositionError => new PositionError('position', cause);
  if (text.length > LONGEST_POSITION && [...text].length > LONGEST_POSITION) {
    throw refusal(`is over ${LONGEST_POSITION.toLocaleString('en-US')} characters long`);
  }
  // Trimming also drops a byte-order mark.
  const json = text.trim();
  if (json === '') throw refusal('is empty');
  if (json.includes('\0')) throw refusal('is not UTF-8, nor UTF-16 with a byte-order mark');
  let value: unknown;
  try {
    value = JSON.parse(json);
  } catch (error) {
    throw refusal(`is not JSON (${(error as Error).message.replace(/[\s\p{Cc}]+/gu, ' ')})${advice}`);
  }
  if (!isRecord(value)) throw refusal(`${mustBe('an object')({ input: value })}${advice}`);
  return value;
}

/** The game that a position names. Throws a {@link PositionError}. */
export function gameOf(value: unknown): GameId {
  return parseFields(GAME, value).game as GameId;
}

/** The table that a position describes, its unknown cards dealt by the seed. Throws a {@link PositionError}. */
export function readPosition(text: string, seed: number): GameTable {
  const value = parseJson(text);
  const game = gameOf(value);
  return { game, table: FORMATS[game].read(value, seed) as TableOf<GameId> };
}

/** The next moves for the player to move, as they are written. Throws a {@link PositionError}. */
export function adviceFor(value: unknown, level: Level): string[] {
  return FORMATS[gameOf(value)].advise(value, level);
}

/** Null for a game that has no position format. */
export function positionOf<G extends GameId>({ game, table }: GameTable<G>): Position | null {
  return game in FORMATS ? { game, ...FORMATS[game].write(table) } : null;
}

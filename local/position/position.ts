import * as v from 'valibot';
import type { GameId, TableOf } from '../../lambda/engine/games.ts';
import { GAME_IDS } from '../../lambda/play/games.ts';
import { fillCatAndMouse, parseCatAndMouse, writeCatAndMouse } from './cat-and-mouse.ts';
import { fields, isRecord, mustBe, PositionError, parseFields } from './fields.ts';
import { fillKlondike, parseKlondike, writeKlondike } from './klondike.ts';

/** A table as outside programs read and write it. */
export type Position = ReturnType<typeof writeKlondike | typeof writeCatAndMouse>;

export interface GameTable<G extends GameId = GameId> {
  readonly game: G;
  readonly table: TableOf<G>;
}

type Draft =
  | { readonly game: 'klondike'; readonly draft: ReturnType<typeof parseKlondike> }
  | { readonly game: 'cat-and-mouse'; readonly draft: ReturnType<typeof parseCatAndMouse> };

const GAMES = mustBe(GAME_IDS.map((game) => `"${game}"`).join(' or '));
const GAME = fields({
  game: v.pipe(v.string(GAMES), v.trim(), v.toLowerCase(), v.picklist(GAME_IDS, GAMES)),
});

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

/** Checks a position and leaves its unknown cards unknown. Throws a {@link PositionError}. */
export function parseDraft(value: unknown): Draft {
  const { game } = parseFields(GAME, value);
  return game === 'klondike'
    ? { game, draft: parseKlondike(value) }
    : { game: 'cat-and-mouse', draft: parseCatAndMouse(value) };
}

/** The table that a position describes, its unknown cards dealt by the seed. Throws a {@link PositionError}. */
export function readPosition(text: string, seed: number): GameTable {
  const { game, draft } = parseDraft(parseJson(text));
  return { game, table: game === 'klondike' ? fillKlondike(draft, seed) : fillCatAndMouse(draft, seed) };
}

const WRITERS: { readonly [G in GameId]?: (table: TableOf<G>) => Position } = {
  klondike: writeKlondike,
  'cat-and-mouse': writeCatAndMouse,
};

/** Null for a game that has no position format. */
export function positionOf<G extends GameId>({ game, table }: GameTable<G>): Position | null {
  return WRITERS[game]?.(table) ?? null;
}

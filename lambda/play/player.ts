import * as v from 'valibot';
import { COUNT, type Codec, INTEGER, MOVE_LENGTH, migrate } from '../engine/codec.ts';
import type { GameId, MoveOf, OptionsOf, TableOf, ViewOf } from '../engine/games.ts';
import { GAMES } from './games.ts';
import { replay } from './history.ts';
import { DEFAULT_SETTINGS, type Settings } from './settings.ts';

export const STANDINGS = ['unplayed', 'played', 'decided'] as const;
/** How far a game has been counted in the records. Undo and replay never take it back, so nothing counts twice. */
export type Standing = (typeof STANDINGS)[number];

/** A deal and its moves, the computer's among them. */
export interface SavedGame<G extends GameId = GameId> {
  readonly game: G;
  readonly options: OptionsOf<G>;
  /** Where the player sits. Computers have the other seats. */
  readonly seat: number;
  /** The seats of other people, in a party's game. Never stored. */
  readonly people?: readonly number[];
  readonly start: TableOf<G>;
  /** One list for each utterance that moved, which is what one undo takes back. */
  readonly steps: readonly (readonly MoveOf<G>[])[];
  /** `start` after `steps`. Worked out on opening, never stored. */
  readonly table: TableOf<G>;
  readonly standing: Standing;
  /** The deal's number. A game set up from a position, or saved before deals had numbers, has none. */
  readonly number?: number;
  /** The day whose deal it is, if it was asked for as today's. */
  readonly day?: number;
  /** The steps that "redo" makes again, the next first. */
  readonly undone?: SavedGame<G>['steps'];
  /** The moves made and the time spent, over all rounds and with undone moves included. */
  readonly effort?: { readonly moves: number; readonly seconds: number };
  /** The solver has shown the player the way, or an undo has shown the computers' answers. */
  readonly helped?: true;
  /** The player has heard face-down cards. */
  readonly open?: true;
}

export interface Tally {
  readonly played: number;
  readonly won: number;
  readonly streak: number;
  readonly bestScore: number;
  /** How many of the wins had the solver's help. */
  readonly helped?: number;
  /** False until a game has had a score that counts, where a score of zero would be a good one. */
  readonly hasScore?: boolean;
  readonly longestStreak?: number;
  /** Of a win in a game for one. */
  readonly fewestMoves?: number;
  readonly leastSeconds?: number;
}

/** A record that can be broken. */
export type Feat = 'bestScore' | 'longestStreak' | 'fewestMoves' | 'leastSeconds';

export interface Records extends Tally {
  /** The games that are counted apart, by their way of scoring. */
  readonly variants?: Readonly<Record<string, Tally>>;
  /** The last day whose deal was won, and how many days running ended with it. */
  readonly days?: { readonly last: number; readonly streak: number };
}

export const NO_RECORDS: Records = { played: 0, won: 0, streak: 0, bestScore: 0 };

/** All that is kept about one player. */
export interface Player {
  readonly current: GameId | null;
  /** As they are stored, by game id, those of a newer release included. {@link openGame} reads one. */
  readonly games: Readonly<Record<string, unknown>>;
  readonly records: Readonly<Record<string, unknown>>;
  readonly settings: Settings;
  /** The names of the tips already given. */
  readonly taught: readonly string[];
  /** How many deals have been made, which picks the next one when shuffles are seeded. */
  readonly deals: number;
  /** As it is stored. `lessonOf` reads it. */
  readonly lesson?: unknown;
  /** As it is stored. `friendsOf` reads it. */
  readonly friends?: unknown;
  /** The cards chosen so far for a move of several, sealed as a session is. They outlast the microphone. */
  readonly choosing?: unknown;
  /** In milliseconds since 1970; 0 before the first visit. */
  readonly lastSeen: number;
}

export const NEW_PLAYER: Player = {
  current: null,
  games: {},
  records: {},
  settings: DEFAULT_SETTINGS,
  taught: [],
  deals: 0,
  lastSeen: 0,
};

/** Why a game that is saved cannot be opened. */
export type Unopened = 'damaged' | 'newer';

const VERSIONED = v.looseObject({ version: v.optional(v.pipe(COUNT, v.minValue(1)), 1) });
const WRITTEN = v.object({
  options: v.unknown(),
  seat: v.optional(COUNT, 0),
  start: v.unknown(),
  steps: v.string(),
  standing: v.picklist(STANDINGS),
  number: v.optional(COUNT),
  day: v.optional(INTEGER),
  undone: v.optional(v.string()),
  helped: v.optional(v.literal(true)),
  open: v.optional(v.literal(true)),
  effort: v.optional(v.object({ moves: COUNT, seconds: COUNT })),
});

/** The game that each stored form stands for, so that none is replayed twice in a request. */
const opened = new WeakMap<object, SavedGame>();

function versionOf(game: GameId): number {
  return (GAMES[game].codec.migrations?.length ?? 0) + 1;
}

/** Decodes and replays one game. Undefined if it has never been dealt. */
export function openGame<G extends GameId>(player: Player, game: G): SavedGame<G> | Unopened | undefined {
  const stored = player.games[game] as object | undefined;
  if (stored === undefined) return undefined;
  if (opened.has(stored)) return opened.get(stored) as SavedGame<G>;
  const { codec } = GAMES[game];
  try {
    const { version } = v.parse(VERSIONED, stored);
    if (version > versionOf(game)) return 'newer';
    const written = v.parse(WRITTEN, migrate(stored, version, codec.migrations ?? []));
    const history = {
      ...written,
      game,
      start: v.parse(codec.table, written.start),
      steps: readSteps(codec, written.steps),
      undone: written.undone ? readSteps(codec, written.undone) : undefined,
    };
    const saved = { ...history, options: v.parse(codec.options, written.options), table: replay(history) };
    opened.set(stored, saved);
    return saved;
  } catch {
    return 'damaged';
  }
}

export function savedGame<G extends GameId>(player: Player, game: G): SavedGame<G> | undefined {
  const saved = openGame(player, game);
  return typeof saved === 'string' ? undefined : saved;
}

/** A game that is kept outside the player's own, as a lesson's and a party's are. */
export function toStored(saved: SavedGame): unknown {
  return withGame(NEW_PLAYER, saved).games[saved.game];
}

export function fromStored<G extends GameId>(game: G, stored: unknown): SavedGame<G> | undefined {
  return savedGame({ ...NEW_PLAYER, games: { [game]: stored } }, game);
}

export function currentGame(player: Player): SavedGame | undefined {
  return player.current ? savedGame(player, player.current) : undefined;
}

/** The options of a saved game, without the cost of opening it. */
export function savedOptions<G extends GameId>(player: Player, game: G): OptionsOf<G> | undefined {
  if (!(game in player.games)) return undefined;
  const read = v.safeParse(GAMES[game].codec.options, Object(player.games[game]).options);
  return read.success ? read.output : undefined;
}

export function viewOf<G extends GameId>({ game, table, seat }: SavedGame<G>): ViewOf<G> {
  return GAMES[game].rules.view(table, seat);
}

/** Keeps a game, with any fields that a newer release gave it, and makes it the current one. */
export function withGame<G extends GameId>(player: Player, saved: SavedGame<G>): Player {
  const { game, options, seat, standing, number, day, helped, open, effort } = saved;
  const { codec } = GAMES[game];
  const written = {
    version: versionOf(game),
    options,
    seat,
    start: codec.writeTable(saved.start),
    steps: writeSteps(codec, saved.steps),
    undone: saved.undone && writeSteps(codec, saved.undone),
    helped,
    open,
    effort,
    standing,
    number,
    day,
  };
  // Through JSON, so that a field which is now undefined is gone, as it will be in the store.
  const stored = JSON.parse(JSON.stringify({ ...Object(player.games[game]), ...written }));
  opened.set(stored, saved);
  return { ...player, current: game, games: { ...player.games, [game]: stored } };
}

/** Makes room for a new deal. The game that could not be opened is kept under a name that no game has. */
export function setAside(player: Player, game: GameId): Player {
  const { [game]: unopened, ...games } = player.games;
  return { ...player, games: { ...games, [`${game}#aside`]: unopened } };
}

/** Keeps a game that has just been given up, with its records as they were, until a move is made in the next. */
export function withOldGame(player: Player, game: GameId, before: Player | null): Player {
  const { [`${game}#old`]: _, ...games } = player.games;
  const old = before && { [`${game}#old`]: { game: before.games[game], records: before.records[game] } };
  return { ...player, games: { ...games, ...old } };
}

/** The player as before the last game was given up, if that can still be had. */
export function oldGameBack(player: Player, game: GameId): Player | undefined {
  const old = player.games[`${game}#old`];
  if (!old) return undefined;
  const games = { ...player.games, [game]: Object(old).game };
  const back = withOldGame(
    { ...player, games, records: { ...player.records, [game]: Object(old).records } },
    game,
    null,
  );
  return savedGame(back, game) && back;
}

/** A space ends each step. */
export function writeSteps<G extends GameId>(codec: Codec<G>, steps: SavedGame<G>['steps']): string {
  return steps.map((step) => `${step.map(codec.writeMove).join('')} `).join('');
}

export function readSteps<G extends GameId>(codec: Codec<G>, text: string): MoveOf<G>[][] {
  const { moveLength = MOVE_LENGTH } = codec;
  const words = text.split(' ');
  if (words.pop() !== '') throw new Error('The moves are cut short');
  return words.map((word) => {
    const step: MoveOf<G>[] = [];
    for (let at = 0; at < word.length; at += moveLength) {
      const move = codec.readMove(word.slice(at, at + moveLength));
      if (!move) throw new Error('A move is not one of this game');
      step.push(move);
    }
    return step;
  });
}

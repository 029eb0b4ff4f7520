import type { GameId, MoveOf, TableOf } from '../engine/games.ts';
import type { PlayerCount } from '../games/cat-and-mouse/rules/table.ts';
import type { Draw, Scoring } from '../games/klondike/rules/table.ts';
import type { Length } from './command.ts';
import { DEFAULT_SETTINGS, type Settings } from './settings.ts';

interface Options {
  'cat-and-mouse': {
    readonly players: PlayerCount;
    readonly length: Length;
    /** Kept through shorter games, for the next match. */
    readonly target: number;
    readonly reshuffle: boolean;
  };
  klondike: { readonly draw: Draw; readonly scoring: Scoring };
}

/** The choices that a game was started with, which "new game" repeats. */
export type OptionsOf<G extends GameId> = Options[G];

export const STANDINGS = ['unplayed', 'played', 'decided'] as const;
/** How far a game has been counted in the records. Undo and replay never take it back, so nothing counts twice. */
export type Standing = (typeof STANDINGS)[number];

/** A deal and its moves, the computer's among them. */
export interface SavedGame<G extends GameId = GameId> {
  readonly game: G;
  readonly options: OptionsOf<G>;
  readonly start: TableOf<G>;
  /** One list for each utterance that moved, which is what one undo takes back. */
  readonly steps: readonly (readonly MoveOf<G>[])[];
  /** `start` after `steps`. Worked out on loading, never stored. */
  readonly table: TableOf<G>;
  readonly standing: Standing;
}

export interface Records {
  readonly played: number;
  readonly won: number;
  readonly streak: number;
  readonly bestScore: number;
}

export const NO_RECORDS: Records = { played: 0, won: 0, streak: 0, bestScore: 0 };

/** All that is kept about one player. */
export interface Player {
  readonly current: GameId | null;
  readonly games: { readonly [G in GameId]?: SavedGame<G> };
  readonly records: { readonly [G in GameId]?: Records };
  readonly settings: Settings;
  /** The names of the tips already given. */
  readonly taught: readonly string[];
  /** How many deals have been made, which picks the next one when shuffles are seeded. */
  readonly deals: number;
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

export function currentGame(player: Player): SavedGame | undefined {
  return player.current ? player.games[player.current] : undefined;
}

/** Keeps a game and makes it the current one. */
export function withGame<G extends GameId>(player: Player, saved: SavedGame<G>): Player {
  return { ...player, current: saved.game, games: { ...player.games, [saved.game]: saved } };
}

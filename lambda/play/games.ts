import type { GameId } from '../engine/games.ts';
import type { Game } from '../games/game.ts';
import { GAME_LIST } from '../games/index.ts';

export const GAME_IDS: readonly GameId[] = GAME_LIST.map(({ id }) => id);
export const GAMES = Object.fromEntries(GAME_LIST.map((game) => [game.id, game])) as {
  readonly [G in GameId]: Game<G>;
};
export const VOCABULARIES = GAME_LIST.map(({ words }) => words);

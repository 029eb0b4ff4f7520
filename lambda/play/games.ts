import type { GameId } from '../engine/games.ts';
import { catAndMouse } from './cat-and-mouse/index.ts';
import type { Game } from './game.ts';
import { klondike } from './klondike/index.ts';

export const GAMES: { readonly [G in GameId]: Game<G> } = { 'cat-and-mouse': catAndMouse, klondike };

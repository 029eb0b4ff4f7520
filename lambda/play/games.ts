import type { GameId } from '../engine/games.ts';
import { catAndMouse } from '../games/cat-and-mouse/play/index.ts';
import { klondike } from '../games/klondike/play/index.ts';
import type { Game } from './game.ts';

export const GAMES: { readonly [G in GameId]: Game<G> } = { 'cat-and-mouse': catAndMouse, klondike };

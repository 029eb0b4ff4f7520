import { catAndMouse } from './cat-and-mouse/index.ts';
import { klondike } from './klondike/index.ts';

/** The one list of games, in the order offered. Nothing else imports a game. */
export const GAME_LIST = [catAndMouse, klondike] as const;

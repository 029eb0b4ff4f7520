import { batak } from './batak/index.ts';
import { catAndMouse } from './cat-and-mouse/index.ts';
import { crazyEights } from './crazy-eights/index.ts';
import { hearts } from './hearts/index.ts';
import { klondike } from './klondike/index.ts';
import { pisYedili } from './pis-yedili/index.ts';
import { pisti } from './pisti/index.ts';

/** The one list of games, in the order offered. Nothing else imports a game. */
export const GAME_LIST = [catAndMouse, klondike, hearts, crazyEights, batak, pisti, pisYedili] as const;

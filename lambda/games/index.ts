import { batakCover } from './batak/cover.ts';
import { batak } from './batak/index.ts';
import { catAndMouseCover } from './cat-and-mouse/cover.ts';
import { catAndMouse } from './cat-and-mouse/index.ts';
import { crazyEightsCover } from './crazy-eights/cover.ts';
import { crazyEights } from './crazy-eights/index.ts';
import { listed } from './game.ts';
import { heartsCover } from './hearts/cover.ts';
import { hearts } from './hearts/index.ts';
import { klondikeCover } from './klondike/cover.ts';
import { klondike } from './klondike/index.ts';
import { pisYediliCover } from './pis-yedili/cover.ts';
import { pisYedili } from './pis-yedili/index.ts';
import { pistiCover } from './pisti/cover.ts';
import { pisti } from './pisti/index.ts';

/** The one list of games, in the order offered. Nothing else imports a game. */
export const GAME_LIST = [
  listed(catAndMouseCover, () => catAndMouse),
  listed(klondikeCover, () => klondike),
  listed(heartsCover, () => hearts),
  listed(crazyEightsCover, () => crazyEights),
  listed(batakCover, () => batak),
  listed(pistiCover, () => pisti),
  listed(pisYediliCover, () => pisYedili),
] as const;

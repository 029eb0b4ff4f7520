import type { GameId } from '../engine/games.ts';
import { catAndMouse } from '../games/cat-and-mouse/screen/index.ts';
import { klondike } from '../games/klondike/screen/index.ts';
import type { Look } from './look.ts';

export const LOOKS: { readonly [G in GameId]: Look<G> } = { 'cat-and-mouse': catAndMouse, klondike };

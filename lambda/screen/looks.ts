import type { GameId } from '../engine/games.ts';
import { catAndMouse } from './cat-and-mouse/index.ts';
import { klondike } from './klondike/index.ts';
import type { Look } from './look.ts';

export const LOOKS: { readonly [G in GameId]: Look<G> } = { 'cat-and-mouse': catAndMouse, klondike };

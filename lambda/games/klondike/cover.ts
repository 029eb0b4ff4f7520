import type { Cover } from '../game.ts';
import { WORDS } from './words.ts';

export const klondikeCover: Cover<'klondike'> = { id: 'klondike', name: 'Klondike', words: WORDS };

import type { Cover } from '../game.ts';
import { WORDS } from './words.ts';

export const heartsCover: Cover<'hearts'> = { id: 'hearts', name: 'Hearts', words: WORDS };

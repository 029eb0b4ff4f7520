import type { Cover } from '../game.ts';
import { WORDS } from './words.ts';

export const pistiCover: Cover<'pisti'> = {
  id: 'pisti',
  name: 'Pişti',
  words: WORDS,
  sounds: { Pişti: 'ˈpiʃti' },
};

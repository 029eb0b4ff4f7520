import type { Cover } from '../game.ts';
import { WORDS } from './words.ts';

export const crazyEightsCover: Cover<'crazy-eights'> = {
  id: 'crazy-eights',
  name: 'Crazy Eights',
  words: WORDS,
};

import type { Cover } from '../game.ts';
import { WORDS } from './words.ts';

export const batakCover: Cover<'batak'> = {
  id: 'batak',
  name: 'Batak',
  words: WORDS,
  sounds: { Batak: 'bɑˈtɑk' },
};

import type { Cover } from '../game.ts';
import { WORDS } from './words.ts';

export const catAndMouseCover: Cover<'cat-and-mouse'> = {
  id: 'cat-and-mouse',
  name: 'Cat and Mouse',
  words: WORDS,
};

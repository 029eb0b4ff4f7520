import { WORDS as catAndMouse } from './cat-and-mouse/words.ts';
import { WORDS as klondike } from './klondike/words.ts';

export const VOCABULARIES = [catAndMouse, klondike];

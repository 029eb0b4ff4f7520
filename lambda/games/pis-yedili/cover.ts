import type { Cover } from '../game.ts';
import { WORDS } from './words.ts';

export const pisYediliCover: Cover<'pis-yedili'> = { id: 'pis-yedili', name: 'Dirty Seven', words: WORDS };

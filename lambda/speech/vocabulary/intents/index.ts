import type { Pattern } from '../pattern.ts';
import { ADVICE } from './advice.ts';
import { BATCHES } from './batches.ts';
import { CHAINS } from './chains.ts';
import { CORRECTIONS } from './corrections.ts';
import { DISCARDS } from './discards.ts';
import { GAMES } from './games.ts';
import { MOVES } from './moves.ts';
import { QUESTIONS } from './questions.ts';
import { SESSION } from './session.ts';
import { SETTINGS } from './settings.ts';

/**
 * Every intent, with the patterns of its samples. All samples of an intent have the same slots, so a slot
 * that arrives empty is always a part that was lost, and never one that the player left out.
 */
export const INTENTS = {
  ...MOVES,
  ...DISCARDS,
  ...CORRECTIONS,
  ...BATCHES,
  ...CHAINS,
  ...QUESTIONS,
  ...ADVICE,
  ...GAMES,
  ...SETTINGS,
  ...SESSION,
} as const satisfies Record<string, readonly Pattern[]>;

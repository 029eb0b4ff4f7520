import type { Intent } from 'ask-sdk-model';
import type { Command } from '../../play/command.ts';
import type { INTENTS } from '../../speech/vocabulary/intents/index.ts';
import type { SlotName } from '../../speech/vocabulary/slots/index.ts';
import { ADVICE_READERS } from './advice.ts';
import { BATCH_READERS } from './batches.ts';
import { CHAIN_READERS } from './chains.ts';
import { CORRECTION_READERS } from './corrections.ts';
import { DISCARD_READERS } from './discards.ts';
import { GAME_READERS } from './games.ts';
import { MOVE_READERS } from './moves.ts';
import { QUESTION_READERS } from './questions.ts';
import { SESSION_READERS } from './session.ts';
import { SETTING_READERS } from './settings.ts';
import { heardIn, NOT_UNDERSTOOD, type Readers } from './slots.ts';
import { losesWhichCard } from './which-card.ts';

// Only the vocabulary's type is imported, so its samples stay out of the Lambda's bundle.
const READERS: Readers<typeof INTENTS> = {
  ...MOVE_READERS,
  ...DISCARD_READERS,
  ...CORRECTION_READERS,
  ...BATCH_READERS,
  ...CHAIN_READERS,
  ...QUESTION_READERS,
  ...ADVICE_READERS,
  ...GAME_READERS,
  ...SETTING_READERS,
  ...SESSION_READERS,
};

/** What the player asked for. A part that did not arrive whole is marked unclear, never guessed. */
export function commandFor(intent: Intent): Command {
  if (!Object.hasOwn(READERS, intent.name)) return NOT_UNDERSTOOD;
  const reader = READERS[intent.name as keyof typeof READERS];
  if (typeof reader !== 'function') return reader;
  const heard = heardIn(intent);
  const command = reader(heard);
  const values = (Object.keys(intent.slots ?? {}) as SlotName[]).map(heard.words);
  return losesWhichCard(values, command) ? NOT_UNDERSTOOD : command;
}

import { readFileSync } from 'node:fs';
import { meaningOf } from '../../bench/understanding/meaning.ts';
import { commandFor } from '../../lambda/handlers/intents/command.ts';
import { createRecogniser } from '../../local/recogniser/recogniser.ts';

export function modelText(locale: string) {
  return readFileSync(new URL(`../../models/${locale}.json`, import.meta.url), 'utf8');
}

export function readModel(locale = 'en-US') {
  return JSON.parse(modelText(locale));
}

/** From words to a command, and to that command's written meaning, through a committed model. */
export function listener(locale = 'en-US') {
  const recognise = createRecogniser(readModel(locale));
  const command = (said: string) => commandFor(recognise(said));
  return { recognise, command, meaning: (said: string) => meaningOf(command(said)) };
}

// Stands in for Alexa's hearing, which has only to pass the sentence on.

import { readFileSync } from 'node:fs';
import type { Intent } from 'ask-sdk-model';
import { BUILT_INS, INVOCATION_NAME, LOCALES } from '../../lambda/hearing/intents.ts';

/** The bundled command also lies two folders below the package, in dist/cli. */
const MODELS = new URL('../../models/', import.meta.url);

export const DEFAULT_LOCALE = 'en-US';

const NAME = INVOCATION_NAME.replaceAll(' ', '\\s+');
const WAKE_WORD = /^\W*(?:(?:hey|ok|okay)\W+)?alexa\b\W*/i;
const INVOCATIONS = [
  new RegExp(
    `^(?:please\\s+)?(?:(?:open|launch|start|begin|run|load|resume|play|use|ask|tell|talk to)\\s+)?${NAME}\\b\\W*(?:(?:to|and|for|about|please)\\b\\W*)?`,
    'i',
  ),
  new RegExp(`\\s(?:in|on|with|from|using)\\s+${NAME}\\W*$`, 'i'),
];

export interface Heard {
  /** The skill was called by name. */
  readonly opens: boolean;
  /** Null when the skill was opened and nothing more was said. */
  readonly intent: Intent | null;
}

interface Model {
  readonly intents: readonly { name: string; slots?: readonly { name: string; type: string }[] }[];
  readonly types: readonly { name: string; values: readonly { name: { value: string } }[] }[];
}

const models = new Map<string, Model>();

/** A locale without a model gets the default's. */
function modelOf(locale: string): Model {
  const known = LOCALES.find((name) => name === locale) ?? DEFAULT_LOCALE;
  const model: Model =
    models.get(known) ??
    JSON.parse(readFileSync(new URL(`${known}.json`, MODELS), 'utf8')).interactionModel.languageModel;
  models.set(known, model);
  return model;
}

/** A built-in intent for one of its own phrases, or else the intent whose slot lists the sentence, or else the first. */
function intentFor(line: string, { intents, types }: Model): Intent {
  // Alexa writes no punctuation, so the skill must do without it here too.
  const value = line
    .toLowerCase()
    .replace(/(?<=\d),(?=\d{3}(?!\d))/g, '')
    .replace(/[\s,.;:!?]+/g, ' ')
    .trim();
  const builtIn = Object.keys(BUILT_INS).find((name) => BUILT_INS[name].phrases.includes(value));
  if (builtIn) return { name: builtIn, confirmationStatus: 'NONE' };
  const type = types.find(({ values }) => values.some(({ name }) => name.value === value));
  const { name, slots = [] } =
    intents.find((intent) => type && intent.slots?.[0].type === type.name) ?? intents[0];
  return {
    name,
    confirmationStatus: 'NONE',
    slots: Object.fromEntries(
      slots.map((slot) => [slot.name, { name: slot.name, confirmationStatus: 'NONE', value }]),
    ),
  };
}

export function hear(locale: string, heard: string): Heard {
  const line = heard.replace(WAKE_WORD, '').trim();
  const invocation = INVOCATIONS.find((pattern) => pattern.test(line));
  const rest = invocation ? line.replace(invocation, '').trim() : line;
  return {
    opens: invocation !== undefined,
    intent: invocation && rest === '' ? null : intentFor(rest, modelOf(locale)),
  };
}

import type { Intent, Slot } from 'ask-sdk-model';
import { BUILT_INS, SLOTS } from '../hearing/intents.ts';
import type { Reader } from '../hearing/reader.ts';
import type { Situation } from '../hearing/vocabulary.ts';
import { UNHEARD } from '../hearing/words.ts';
import { type Command, NOT_UNDERSTOOD } from '../play/command.ts';
import RELEASED from './released-intents.json' with { type: 'json' };

/**
 * The intents of earlier models, each as a sentence with its slots. A live skill keeps its old model until the
 * new one is certified, so these keep arriving.
 */
const SENTENCES: Readonly<Record<string, string>> = RELEASED;

/** Commands that are safe to carry out on a sentence with a hole in it. */
const HARMLESS: readonly Command['kind'][] = [
  'ask',
  'history',
  'help',
  'rules',
  'tips',
  'records',
  'decline',
];

function entry<T>(table: Readonly<Record<string, T>>, name: string): T | undefined {
  return Object.hasOwn(table, name) ? table[name] : undefined;
}

/** Empty when the slot was lost on the way. */
function wordsIn(slot: Slot | undefined): string {
  const value: unknown = slot?.value;
  return typeof value === 'string' && value.trim() !== '?' ? value.trim() : '';
}

/** An earlier model's slot took near misses too, so the one value that Alexa resolved it to is trusted over its words. */
function resolvedWords(slot: Slot | undefined): string {
  const matches = (slot?.resolutions?.resolutionsPerAuthority ?? [])
    .filter(({ status }) => status?.code === 'ER_SUCCESS_MATCH')
    .flatMap(({ values }) => values ?? []);
  const [name, ...others] = new Set(matches.map(({ value }) => value?.name));
  const words = wordsIn(slot) && typeof name === 'string' && others.length === 0 ? name : wordsIn(slot);
  // Alone in a slot, "to" can only be the number, and markup can only be noise.
  return /[<>]/.test(words) ? '' : words.replace(/^too?$/i, 'two');
}

/** What the player asked for. Which of the skill's own intents Alexa picked makes no difference. */
export function commandFor({ name, slots }: Intent, read: Reader, situation?: Situation): Command {
  const builtIn = entry(BUILT_INS, name);
  if (builtIn) return { kind: builtIn.means };
  const slot = entry(SLOTS, name);
  if (slot) return read(wordsIn(slots?.[slot]), situation);

  const frame = entry(SENTENCES, name) ?? '';
  // The words as they were heard say more than a resolved value in a few cases, such as "my cards".
  for (const wordsOf of [resolvedWords, wordsIn]) {
    const sentence = frame.replace(/\{(\w+)\}/g, (_, each) => wordsOf(slots?.[each]) || UNHEARD);
    const command = read(sentence, situation);
    const isSafe =
      !sentence.includes(UNHEARD) ||
      HARMLESS.includes(command.kind) ||
      JSON.stringify(command).includes('"unclear"');
    if (isSafe && command.kind !== 'not-understood') return command;
  }
  return NOT_UNDERSTOOD;
}

import type { Intent, Slot } from 'ask-sdk-model';
import type { Command } from '../../play/command.ts';
import { expand } from '../../speech/vocabulary/pattern.ts';
import { type MeaningOf, SLOTS, type SlotName, valuesOfType } from '../../speech/vocabulary/slots/index.ts';
import type { Value } from '../../speech/vocabulary/slots/value.ts';

/** The slots of one request. */
export interface Heard {
  /** What a slot means, or null if it is empty, unknown or could be either of two things. */
  meaning<Name extends SlotName>(name: Name): MeaningOf<Name> | null;
  /** A slot's words in lower case; empty if it has none. */
  words(name: SlotName): string;
}

/** For each intent of a part of the vocabulary, its command or the way to make it from the slots. */
export type Readers<Intents> = { readonly [Name in keyof Intents]: Command | ((heard: Heard) => Command) };

export const NOT_UNDERSTOOD: Command = { kind: 'not-understood' };

export function heardIn(intent: Intent): Heard {
  const words = (name: SlotName): string => {
    const value: unknown = intent.slots?.[name]?.value;
    return typeof value === 'string' ? value.toLowerCase().replace(/\s+/g, ' ').trim() : '';
  };
  return {
    words,
    meaning: <Name extends SlotName>(name: Name) =>
      resolve(intent.slots?.[name], words(name), valuesOfType(SLOTS[name])) as MeaningOf<Name> | null,
  };
}

function resolve(slot: Slot | undefined, words: string, values: readonly Value<unknown>[]): unknown {
  if (words === '' || words === '?') return null;
  const ids = matchedIds(slot);
  const matched = values.filter(({ id }) => ids.includes(id));
  if (isOne(matched)) return matched[0].means;
  // Only now are the patterns spelled out, as most requests never come this far.
  const bare = words.replace(/^(?:the|my|an?) /, '');
  const exact = (matched.length > 0 ? matched : values).filter(({ say }) => expand(say).includes(bare));
  return isOne(exact) ? exact[0].means : null;
}

function isOne(values: readonly Value<unknown>[]): boolean {
  return values.length > 0 && values.every(({ id }) => id === values[0].id);
}

function matchedIds(slot: Slot | undefined): string[] {
  return (slot?.resolutions?.resolutionsPerAuthority ?? [])
    .filter((resolution) => resolution.status?.code === 'ER_SUCCESS_MATCH')
    .flatMap((resolution) => resolution.values ?? [])
    .map((match) => match.value?.id);
}

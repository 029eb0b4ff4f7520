import { INTENTS } from './intents/index.ts';
import type { Locale } from './locales.ts';
import { expand } from './pattern.ts';
import { SLOTS, type SlotName, type TypeName, valuesOfType } from './slots/index.ts';

const INVOCATION_NAME = 'spoken solitaire';

interface ModelIntent {
  readonly name: string;
  readonly slots: readonly { readonly name: SlotName; readonly type: TypeName }[];
  readonly samples: readonly string[];
}

interface ModelValue {
  readonly id: string;
  readonly name: { readonly value: string; readonly synonyms: readonly string[] };
}

interface InteractionModel {
  readonly interactionModel: {
    readonly languageModel: {
      readonly invocationName: string;
      readonly modelConfiguration: { readonly fallbackIntentSensitivity: { readonly level: 'MEDIUM' } };
      readonly intents: readonly ModelIntent[];
      readonly types: readonly { readonly name: TypeName; readonly values: readonly ModelValue[] }[];
    };
  };
}

/** The vocabulary as Amazon takes it. */
function modelFor(locale: Locale): InteractionModel {
  const intents = Object.entries(INTENTS).map(([name, patterns]): ModelIntent => {
    const samples = [...new Set(patterns.flatMap((pattern: string) => expand(pattern, locale)))];
    const names = new Set(samples.flatMap((sample) => sample.match(/(?<=\{)\w+/g) ?? []) as SlotName[]);
    return { name, slots: [...names].map((slot) => ({ name: slot, type: SLOTS[slot] })), samples };
  });
  const types = [...new Set(Object.values(SLOTS))].map((name) => ({
    name,
    values: modelValues(name, locale),
  }));
  return {
    interactionModel: {
      languageModel: {
        invocationName: INVOCATION_NAME,
        // Above the default, since a stray remark taken for a move costs more than a phrase said twice.
        modelConfiguration: { fallbackIntentSensitivity: { level: 'MEDIUM' } },
        intents,
        types,
      },
    },
  };
}

function modelValues(type: TypeName, locale: Locale): ModelValue[] {
  const phrases = new Map<string, string[]>();
  for (const { id, say } of valuesOfType(type))
    phrases.set(id, [...(phrases.get(id) ?? []), ...expand(say, locale)]);
  return [...phrases].map(([id, all]) => {
    const [value, ...synonyms] = new Set(all);
    return { id, name: { value, synonyms } };
  });
}

/**
 * The text of models/<locale>.json: a line for each sample and each value, so that changes read well. It has no
 * indents, which would count towards its size.
 */
export function modelFile(locale: Locale): string {
  const text = JSON.stringify(modelFor(locale), null, '\t').replaceAll('\t', '');
  const oneLine = (block: string): string => JSON.stringify(JSON.parse(block));
  return `${text.replace(/\{\s+"id":[^}]+\}\s+\}|\{\s+"name": "\w+",\s+"type":[^}]+\}/g, oneLine)}\n`;
}

import { readFileSync } from 'node:fs';
import type { Intent } from 'ask-sdk-model';
import { LOCALES } from '../../lambda/speech/vocabulary/locales.ts';
import { createRecogniser, stripInvocation } from '../recogniser/recogniser.ts';

/** The bundled command also lies two folders below the package, in dist/cli. */
const MODELS = new URL('../../models/', import.meta.url);

export const DEFAULT_LOCALE = 'en-US';

export interface Heard {
  /** The skill was called by name. */
  readonly opens: boolean;
  /** Null when the skill was opened and nothing more was said. */
  readonly intent: Intent | null;
}

type Ears = (line: string) => Heard;

const earsByLocale = new Map<string, Ears>();

/** Matches a line against the locale's interaction model. A locale without one gets the default's. */
export function hear(locale: string, line: string): Heard {
  const known = LOCALES.find((name) => name === locale) ?? DEFAULT_LOCALE;
  const ears = earsByLocale.get(known) ?? earsFor(known);
  earsByLocale.set(known, ears);
  return ears(line);
}

function earsFor(locale: string): Ears {
  const model = JSON.parse(readFileSync(new URL(`${locale}.json`, MODELS), 'utf8'));
  const recognise = createRecogniser(model);
  return (line) => {
    const { opens, rest } = stripInvocation(model, line);
    return { opens, intent: opens && rest === '' ? null : recognise(rest) };
  };
}

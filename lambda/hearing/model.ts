// Writes the interaction model. It is not part of the Lambda's bundle.

import { deriveSeed } from '../engine/random.ts';
import { type Command, OPEN_BATCHES } from '../play/command.ts';
import { FRIENDS_SAMPLES } from './friends.ts';
import { BUILT_INS, INVOCATION_NAME, LOCALES, type Locale, SLOTS } from './intents.ts';
import type { Pattern } from './patterns.ts';
import { createReader } from './reader.ts';
import { LEADS, LOCAL_WORDS, SHARED_SAMPLES, TAILS } from './samples.ts';
import type { Vocabulary } from './vocabulary.ts';

type IntentName = keyof typeof SLOTS;
const NAMES = Object.keys(SLOTS) as IntentName[];

/** A sentence belongs to the intent that its command is named for, and to the talk if it has none. */
const KINDS: Partial<Record<IntentName, readonly Command['kind'][]>> = {
  MakeMoveIntent: [
    'move',
    'name',
    'run',
    'discard-number',
    ...OPEN_BATCHES,
    'select',
    'place',
    'undo',
    'redo',
    'do-it',
  ],
  AskQuestionIntent: [
    'ask',
    'history',
    'browse',
    'go-to',
    'hint',
    'explain',
    'can-i-win',
    'went-wrong',
    'effort',
    'show-win',
  ],
  ChooseGameIntent: [
    'new-game',
    'open-game',
    'other-game',
    'replay',
    'next-round',
    'menu',
    'games',
    'records',
    'resume',
  ],
  ChangeSettingIntent: ['set', 'adjust', 'settings'],
  GetHelpIntent: ['help', 'rules', 'tips', 'define', 'teach', 'end-lesson'],
};

/** How often each pattern is drawn from. A small one gives all its sentences, and a large one a spread of them. */
const DRAWS = 160;
const LONGEST_VALUE = 140;
const MOST_WORDS = 20;

/** One of a pattern's sentences. `choose` gives a number below the one that it is handed. */
function sentenceOf(pattern: Pattern, choose: (below: number) => number): string {
  const innermost = /[([]([^()[\]]*)[)\]]/;
  let text = `(${pattern})`;
  while (innermost.test(text)) {
    text = text.replace(innermost, (group, inside: string) => {
      const choices = inside.split('|');
      return group.startsWith('[') && choose(2) === 0 ? '' : choices[choose(choices.length)];
    });
  }
  return text.replace(/\s+/g, ' ').trim();
}

/** The different sentences of some draws from a pattern, which are always the same. */
export function sentencesOf(pattern: Pattern, draws: number): string[] {
  let drawn = 0;
  const choose = (below: number): number => deriveSeed(pattern.length, drawn++) % below;
  return [...new Set(Array.from({ length: draws }, () => sentenceOf(pattern, choose)))];
}

function sentencesFor(locale: Locale, games: readonly Vocabulary[], examples: readonly string[]): string[] {
  const orders = [...new Set(games.flatMap(({ samples }) => samples.orders))];
  const patterns = [
    ...SHARED_SAMPLES,
    ...FRIENDS_SAMPLES,
    ...new Set(games.flatMap(({ samples }) => samples.others)),
    ...orders,
    ...orders.map((order) => `(${LEADS}) (${order}) [${TAILS}]`),
  ];
  const drawn = patterns.flatMap((pattern) => sentencesOf(pattern, DRAWS));
  const local = new Map(Object.entries(LOCAL_WORDS[locale]));
  const localised = drawn.map((sentence) =>
    sentence.length % 3 === 0 ? sentence.replace(/[a-z']+/g, (word) => local.get(word) ?? word) : sentence,
  );
  const taken = Object.values(BUILT_INS).flatMap(({ phrases }) => phrases);
  return [...new Set([...examples.map((each) => each.toLowerCase().replaceAll(',', '')), ...localised])]
    .filter(
      (each) =>
        each && each.length <= LONGEST_VALUE && each.split(' ').length <= MOST_WORDS && !taken.includes(each),
    )
    .sort();
}

/** The text of each locale's model, with a line for each value so that changes read well. `examples` are always among the values. */
export function modelFiles(games: readonly Vocabulary[], examples: readonly string[]): Map<Locale, string> {
  const read = createReader(games);
  const intents = new Map<string, IntentName>();
  const intentOf = (value: string): IntentName => {
    if (!intents.has(value)) {
      const named = (game?: string): IntentName | undefined => {
        const { kind } = read(value, { game, asking: 'part' });
        return NAMES.find((name) => KINDS[name]?.includes(kind));
      };
      const hands = games.find((each) => each.hands);
      intents.set(value, named() ?? (hands && named(hands.game)) ?? 'TableTalkIntent');
    }
    return intents.get(value) as IntentName;
  };
  return new Map(
    LOCALES.map((locale) => [locale, modelText(sentencesFor(locale, games, examples), intentOf)]),
  );
}

function modelText(values: readonly string[], intentOf: (value: string) => IntentName): string {
  const typeOf = (name: IntentName): string => `${SLOTS[name].toUpperCase()}_SENTENCE`;
  const languageModel = {
    invocationName: INVOCATION_NAME,
    // There is no AMAZON.FallbackIntent: it carries no words, and would take some real commands.
    intents: [
      ...NAMES.map((name) => ({
        name,
        slots: [{ name: SLOTS[name], type: typeOf(name) }],
        samples: [`{${SLOTS[name]}}`],
      })),
      ...Object.keys(BUILT_INS).map((name) => ({ name, samples: [] })),
    ],
    types: NAMES.map((name) => ({
      name: typeOf(name),
      values: values.filter((value) => intentOf(value) === name).map((value) => ({ name: { value } })),
    })),
  };
  const text = JSON.stringify({ interactionModel: { languageModel } }, null, 1);
  return `${text.replace(/ +\{\s+"name": \{[^}]+\}\s+\}/g, (value) => JSON.stringify(JSON.parse(value)))}\n`;
}

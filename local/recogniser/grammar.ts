import { BUILT_IN_PHRASES } from './built-ins.ts';
import { ASKING, QUESTION_WORDS } from './english.ts';
import type { LanguageModel, ModelIntent } from './model.ts';
import { type Lexicon, lexiconOf } from './spans.ts';
import { split, type Word, wordsOf } from './words.ts';

/**
 * How far a line may stray from an intent's samples, judged from the samples alone. A wrong guess at a
 * `question` only gives an unwanted answer. An `order` has slots and is never put as a question, so every
 * word must be accounted for. A `request` lies between.
 */
export type Manner = 'question' | 'request' | 'order';

/** A sample's words before, between and after its slots. */
export type Gaps = readonly (readonly Word[])[];

/** The samples of one intent that have the same slots in the same order. */
export interface Shape {
  readonly slots: readonly { readonly name: string; readonly type: string }[];
  readonly samples: Gaps[];
}

export interface IntentGrammar {
  readonly intent: ModelIntent;
  readonly manner: Manner;
  /** Every stem in its samples. */
  readonly stems: ReadonlySet<string>;
  readonly shapes: readonly Shape[];
}

export interface Grammar {
  readonly intents: readonly IntentGrammar[];
  readonly lexicons: ReadonlyMap<string, Lexicon>;
  /** For each stem in any sample, from near 0 if most intents use it to 1 if only one does. */
  readonly rarity: ReadonlyMap<string, number>;
  /** Words that are a slot value by themselves. */
  readonly valueWords: ReadonlySet<string>;
}

export function grammarOf(model: LanguageModel): Grammar {
  const intents = model.intents.map(intentGrammar);
  const lexicons = new Map((model.types ?? []).map((type) => [type.name, lexiconOf(type)]));
  const users = new Map<string, number>();
  for (const { stems } of intents) for (const stem of stems) users.set(stem, (users.get(stem) ?? 0) + 1);
  const rarity = new Map(
    [...users].map(([stem, count]) => [stem, 1 - Math.log(count) / Math.log(intents.length + 1)]),
  );
  const valueWords = new Set(
    [...lexicons.values()].flatMap(({ words, phrases }) => [...words].filter((word) => phrases.has(word))),
  );
  return { intents, lexicons, rarity, valueWords };
}

function intentGrammar(intent: ModelIntent): IntentGrammar {
  const slots = new Map((intent.slots ?? []).map((slot) => [`{${slot.name.toLowerCase()}}`, slot]));
  const shapes = new Map<string, Shape>();
  const stems = new Set<string>();
  for (const sample of [...(BUILT_IN_PHRASES.get(intent.name) ?? []), ...(intent.samples ?? [])]) {
    const gaps: Word[][] = [[]];
    const order: Shape['slots'][number][] = [];
    for (const word of wordsOf(split(sample))) {
      const slot = slots.get(word.text);
      if (slot) {
        order.push(slot);
        gaps.push([]);
      } else {
        gaps[order.length].push(word);
        if (!word.padding) stems.add(word.stem);
      }
    }
    const key = order.map((slot) => slot.name).join();
    const shape = shapes.get(key) ?? { slots: order, samples: [] };
    shape.samples.push(gaps);
    shapes.set(key, shape);
  }
  return { intent, manner: mannerOf(stems, slots.size), stems, shapes: [...shapes.values()] };
}

function mannerOf(stems: ReadonlySet<string>, slotCount: number): Manner {
  if ([...QUESTION_WORDS].some((word) => stems.has(word))) return 'question';
  return slotCount === 0 || stems.has(ASKING) ? 'request' : 'order';
}

import { withBuiltInPhrases } from './built-ins.ts';
import { ASKING, ASKING_LEAVE, LIGHT_WORDS, ROLES } from './english.ts';
import type { LanguageModel, ModelIntent } from './model.ts';
import { type Lexicon, lexiconOf } from './spans.ts';
import { ARTICLE_STEM, isInquiring, split, stemOf, type Word, wordsOf } from './words.ts';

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

type Swaps = ReadonlyMap<string, ReadonlySet<string>>;

export interface IntentGrammar {
  readonly intent: ModelIntent;
  readonly manner: Manner;
  /** Every stem in its samples. */
  readonly stems: ReadonlySet<string>;
  /** Whether its samples ask leave, and none is without a question or a hedge: "can I pack the pear". */
  onlyWonders(): boolean;
  shapes(): readonly Shape[];
  /** For each stem, those that stand in its place in samples which are otherwise the same. */
  swaps(): Swaps;
}

export interface Grammar {
  readonly intents: readonly IntentGrammar[];
  readonly lexicons: ReadonlyMap<string, Lexicon>;
  /** For each stem in any sample, from near 0 if most intents use it to 1 if only one does. */
  readonly rarity: ReadonlyMap<string, number>;
  /** Words that are a slot value by themselves, but for everyday words that only a question takes as one. */
  readonly valueWords: ReadonlySet<string>;
  /** Words that open commands, and no sample of a question with slots. */
  commandVerbs(): ReadonlySet<string>;
}

export function grammarOf(model: LanguageModel): Grammar {
  const intents = withBuiltInPhrases(model.intents).map(intentGrammar);
  const lexicons = new Map((model.types ?? []).map((type) => [type.name, lexiconOf(type)]));
  const users = new Map<string, number>();
  for (const { stems } of intents) for (const stem of stems) users.set(stem, (users.get(stem) ?? 0) + 1);
  const rarity = new Map(
    [...users].map(([stem, count]) => [stem, 1 - Math.log(count) / Math.log(intents.length + 1)]),
  );
  const orders = intents.filter(({ manner }) => manner === 'order');
  const ordered = new Set(orders.flatMap(({ intent }) => (intent.slots ?? []).map(({ type }) => type)));
  const valueWords = new Set(
    [...lexicons].flatMap(([type, { words, phrases }]) =>
      [...words].filter((word) => phrases.has(word) && (ordered.has(type) || !rarity.has(stemOf(word)))),
    ),
  );
  return { intents, lexicons, rarity, valueWords, commandVerbs: once(() => commandVerbsOf(intents)) };
}

export function asksAboutValue({ manner, intent }: IntentGrammar): boolean {
  return manner === 'question' && (intent.slots?.length ?? 0) > 0;
}

function commandVerbsOf(intents: readonly IntentGrammar[]): Set<string> {
  const openers = (some: readonly IntentGrammar[]): Set<string> =>
    new Set(some.flatMap(({ intent }) => (intent.samples ?? []).map((sample) => sample.split(' ', 1)[0])));
  const asking = openers(intents.filter(asksAboutValue));
  const ordering = openers(intents.filter(({ manner }) => manner === 'order'));
  return new Set(
    [...ordering].filter((word) => !asking.has(word) && !LIGHT_WORDS.has(word) && !ROLES.has(word)),
  );
}

/** Most lines come near few intents, so an intent's samples are taken apart only when first needed. */
function intentGrammar(intent: ModelIntent): IntentGrammar {
  const { samples = [] } = intent;
  const stems = stemsIn(samples);
  const shapes = once(() => shapesOf(intent, samples));
  const swaps = once(() => swapsIn(shapes().flatMap((shape) => shape.samples)));
  const onlyWonders = once(
    () =>
      stems.has(ASKING_LEAVE) &&
      shapes().every((shape) => shape.samples.every((gaps) => gaps.flat().some(isInquiring))),
  );
  return { intent, onlyWonders, manner: mannerOf(stems, intent.slots?.length ?? 0), stems, shapes, swaps };
}

function once<Result>(make: () => Result): () => Result {
  let result: Result | undefined;
  return () => {
    result ??= make();
    return result;
  };
}

/** Reads only those samples that open in a new way or bring a new word. */
function stemsIn(samples: readonly string[]): Set<string> {
  const stems = new Set<string>();
  const [openings, known] = [new Set<string>(), new Set<string>()];
  for (const sample of samples) {
    const pieces = sample.split(' ');
    if (openings.has(pieces[0]) && pieces.every((piece) => known.has(piece))) continue;
    const words = wordsOf(split(sample));
    for (const word of words) if (!word.padding && !word.text.startsWith('{')) stems.add(word.stem);
    // A word that was padding here may count in another sample.
    if (words.some((word) => word.padding && word.stem !== ARTICLE_STEM)) continue;
    openings.add(pieces[0]);
    for (const piece of pieces) known.add(piece);
  }
  return stems;
}

function shapesOf(intent: ModelIntent, samples: readonly string[]): Shape[] {
  const slots = new Map((intent.slots ?? []).map((slot) => [`{${slot.name.toLowerCase()}}`, slot]));
  const shapes = new Map<string, Shape>();
  for (const sample of samples) {
    const gaps: Word[][] = [[]];
    const order: Shape['slots'][number][] = [];
    for (const word of wordsOf(split(sample))) {
      const slot = slots.get(word.text);
      if (slot) {
        order.push(slot);
        gaps.push([]);
      } else gaps[order.length].push(word);
    }
    const key = order.map((slot) => slot.name).join();
    const shape = shapes.get(key) ?? { slots: order, samples: [] };
    shape.samples.push(gaps);
    shapes.set(key, shape);
  }
  return [...shapes.values()];
}

function swapsIn(samples: readonly Gaps[]): Swaps {
  const byFrame = new Map<string, Set<string>>();
  for (const gaps of samples) {
    const stems = gaps.flatMap((gap) => [
      ...gap.filter((word) => !word.padding).map((word) => word.stem),
      '/',
    ]);
    for (const [at, stem] of stems.entries()) {
      const frame = stems.with(at, '_').join(' ');
      byFrame.set(frame, (byFrame.get(frame) ?? new Set<string>()).add(stem));
    }
  }
  const swaps = new Map<string, Set<string>>();
  for (const group of byFrame.values()) {
    if (group.size < 2) continue;
    for (const stem of group) swaps.set(stem, new Set([...(swaps.get(stem) ?? []), ...group]));
  }
  return swaps;
}

function mannerOf(stems: ReadonlySet<string>, slotCount: number): Manner {
  if (stems.has(ASKING)) return 'question';
  return slotCount === 0 || stems.has(ASKING_LEAVE) ? 'request' : 'order';
}

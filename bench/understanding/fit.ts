// Fits the weights that guess a sentence's topic, to the phrasings in training/. Run: npm run fit

import { readdirSync, writeFileSync } from 'node:fs';
import { deriveSeed, SEEDS, shuffled } from '../../lambda/engine/random.ts';
import { earFor } from '../../lambda/hearing/reader.ts';
import { repaired } from '../../lambda/hearing/repairs.ts';
import { chancesOf, classedWords, featuresOf, UNIT } from '../../lambda/hearing/topics.ts';
import type { Ear } from '../../lambda/hearing/vocabulary.ts';
import { plainText } from '../../lambda/hearing/words.ts';
import { VOCABULARIES } from '../../lambda/play/games.ts';
import { topicOf } from './meaning.ts';
import { readPhrasings, situationOf } from './phrasings.ts';

const TRAINING = new URL('training/', import.meta.url);
const OUT = new URL('../../lambda/hearing/weights.json', import.meta.url);

/**
 * `hidden` is the share of a phrasing's features that a pass hides, so that no one word is leant on. Between the
 * stages small weights are dropped, which keeps the bundle small, and the second stage makes up for them.
 */
const STAGES = [
  { passes: 16, rate: 0.3, hidden: 0.3 },
  { passes: 14, rate: 0.2, hidden: 0.05 },
] as const;
const LEAST_WEIGHT = 0.25;
/** A feature counts once this many phrasings have it. */
const LEAST_COUNT = 2;

function common(lists: readonly (readonly string[])[]): Set<string> {
  const counts = new Map<string, number>();
  for (const item of lists.flatMap((list) => [...new Set(list)]))
    counts.set(item, (counts.get(item) ?? 0) + 1);
  return new Set([...counts].flatMap(([item, count]) => (count >= LEAST_COUNT ? item : [])));
}

/** Topics that are spoken of alike in every game, so that a share of their phrasings teach the games of hands too. */
const COMMON =
  /^(?!move|ask (?!score|moves)|draw|recycle|all-up|finish|keep-going|place|go-to|next\b|previous)/;
const ears = new Map<string, Ear>();
const HANDS = VOCABULARIES.filter(({ hands }) => hands);
const phrasings = readdirSync(TRAINING)
  .flatMap((name) => readPhrasings(new URL(name, TRAINING)))
  .flatMap((each, at) =>
    !each.situation && at % 3 === 0 && COMMON.test(topicOf(each.meanings[0]))
      ? [each, { ...each, situation: { game: HANDS[at % HANDS.length].game } }]
      : each,
  )
  .map((each) => {
    const key = JSON.stringify(situationOf(each));
    const ear = ears.get(key) ?? earFor(VOCABULARIES, situationOf(each));
    ears.set(key, ear);
    const text = repaired(plainText(each.said, ear.spellings));
    return {
      words: classedWords(text, ear.games),
      moves: ear.movesIn(text),
      hands: ear.hands,
      topics: [...new Set(each.meanings.map(topicOf))],
    };
  });
const topics = [...new Set(phrasings.map((each) => each.topics[0]))].sort();
const words = common(phrasings.map((each) => each.words));
const features = phrasings.map((each) =>
  featuresOf(each.words, each.moves, (word) => words.has(word), each.hands),
);
const weights = new Map(
  [...common(features)].sort().map((feature) => [feature, new Float64Array(topics.length)]),
);
const examples = phrasings.map((each, at) => ({
  rows: features[at].flatMap((feature) => weights.get(feature) ?? []),
  right: each.topics.map((topic) => topics.indexOf(topic)).filter((index) => index >= 0),
}));

function chances(rows: readonly Float64Array[]): number[] {
  return chancesOf(topics.map((_, topic) => rows.reduce((sum, row) => sum + row[topic], 0)));
}

let draws = 0;
for (const [stage, { passes, rate, hidden }] of STAGES.entries()) {
  for (let pass = 0; pass < passes; pass++) {
    for (const { rows: all, right } of shuffled(examples, draws)) {
      const rows = all.filter(() => deriveSeed(0, draws++) / SEEDS >= hidden);
      const errors = chances(rows);
      // Any of a phrasing's meanings will do, so they share the credit as they already stand.
      const share = right.reduce((sum, topic) => sum + errors[topic], Number.MIN_VALUE);
      for (const topic of right) errors[topic] -= errors[topic] / share;
      for (const [topic, error] of errors.entries()) {
        if (Math.abs(error) < 0.002) continue;
        const mayGrow = stage === 0 || error < -0.5;
        for (const row of rows)
          if (mayGrow || row[topic] !== 0) row[topic] -= (error * rate) / (1 + pass / 4);
      }
    }
  }
  if (stage === 0)
    for (const row of weights.values())
      row.set(row.map((weight) => (Math.abs(weight) < LEAST_WEIGHT ? 0 : weight)));
}

const rows = [...weights].flatMap(([feature, row]) => {
  const pairs = [...row].flatMap((weight, topic) =>
    Math.round(weight / UNIT) ? [topic, Math.round(weight / UNIT)] : [],
  );
  return pairs.length > 0 || words.has(feature) ? `${feature}:${pairs.join(' ')}` : [];
});
const text = `${JSON.stringify({ topics, rows: `;${rows.join(';')};` }, null, 1)}\n`;
writeFileSync(OUT, text);
console.log(
  `${phrasings.length} phrasings, ${topics.length} topics, ${rows.length} features, ${Math.round(text.length / 1024)} KB`,
);

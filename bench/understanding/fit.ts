// Fits the reader's two linear models to the phrasings in training/. Run: npm run fit [-- --check]

import { readdirSync, writeFileSync } from 'node:fs';
import { classedWords } from '../../lambda/hearing/classes.ts';
import { wordsOf } from '../../lambda/hearing/patterns.ts';
import { decided, earFor, parsed, plainly, textFor } from '../../lambda/hearing/reader.ts';
import { readingsOf, weighed } from '../../lambda/hearing/readings.ts';
import { featuresOf, ranked } from '../../lambda/hearing/topics.ts';
import type { Ear } from '../../lambda/hearing/vocabulary.ts';
import { packed, UNIT } from '../../lambda/hearing/weights.ts';
import { VOCABULARIES } from '../../lambda/play/games.ts';
import { common, fitReadings, fitTopics, scoresOf } from './learner.ts';
import { topicOf } from './meaning.ts';
import { fitsLabel, HARMLESS, judge, type Phrasing, readPhrasings, situationOf } from './phrasings.ts';
import { variationsOf } from './variations.ts';

const TRAINING = new URL('training/', import.meta.url);
const OUT = new URL('../../lambda/hearing/weights.json', import.meta.url);
/** Its phrasings must all keep their meanings. */
const FIRM = 'regression.tsv';
const FOLDS = 3;
/** Its lines were filled in from samples, and are not how people talk. */
const MADE_UP = 'first-model.tsv';

/** Topics that are spoken of alike in every game, so that a share of their phrasings teach the games of hands too. */
const COMMON =
  /^(?!move|ask (?!score|moves)|draw|recycle|all-up|finish|keep-going|place|go-to|next\b|previous|set (safe|winn))/;
const HANDS = VOCABULARIES.filter(({ hands }) => hands);

function withCopies(phrasing: Phrasing): Phrasing[] {
  const { situation, line, meanings } = phrasing;
  return !situation && line % 3 === 0 && COMMON.test(topicOf(meanings[0]))
    ? [phrasing, { ...phrasing, situation: { game: HANDS[line % HANDS.length].game } }]
    : [phrasing];
}

const files = readdirSync(TRAINING).map((file) => ({
  file,
  phrasings: readPhrasings(new URL(file, TRAINING)),
}));
const natural = files.filter(({ file }) => file !== MADE_UP).flatMap(({ phrasings }) => phrasings);
const ears = new Map<string, Ear>();
const lines = [...files, { file: 'variations', phrasings: variationsOf(natural) }].flatMap(
  ({ file, phrasings }) =>
    phrasings.flatMap(withCopies).map((phrasing, at, all) => {
      const key = JSON.stringify(situationOf(phrasing));
      const ear = ears.get(key) ?? earFor(VOCABULARIES, situationOf(phrasing));
      ears.set(key, ear);
      const text = textFor(phrasing.said, ear);
      const moves = ear.movesIn(text);
      const words = classedWords(wordsOf(text), ear.games);
      const parse = plainly(text, moves, ear) ? undefined : parsed(text, moves, ear);
      const isCopy = all[at - 1]?.said === phrasing.said;
      return { file, phrasing, isCopy, ear, moves, words, parse, fold: phrasing.line % FOLDS };
    }),
);

const topics = [...new Set(lines.map(({ phrasing }) => topicOf(phrasing.meanings[0])))].sort();
const words = common(lines.map((each) => each.words));
const examples = lines.map((each) => ({
  firm: each.file === FIRM && !each.isCopy,
  features: featuresOf(each.words, each.moves, each.ear.hands, (word) => words.has(word)),
  right: [...new Set(each.phrasing.meanings.map((meaning) => topics.indexOf(topicOf(meaning))))].filter(
    (at) => at >= 0,
  ),
}));

// The second model must learn how far to trust a guess at a new sentence, so it is shown only such guesses.
const partial = Array.from({ length: FOLDS }, (_, fold) =>
  fitTopics(
    examples.filter((_each, at) => lines[at].fold !== fold),
    topics.length,
    true,
  ),
);
const whole = fitTopics(examples, topics.length);
const choicesBy = (firm: boolean) =>
  lines.flatMap((line, at) => {
    const { phrasing, ear, fold } = line;
    if (!line.parse || (firm && !examples[at].firm)) return [];
    const model = firm ? whole : partial[fold];
    const parse = { ...line.parse, unknown: line.parse.classed.filter((word) => !model.has(word)).length };
    const guess = ranked(topics, scoresOf(model, examples[at].features, topics.length));
    const readings = readingsOf(parse, guess, ear.rules);
    const right = readings.flatMap(({ command }, index) =>
      index > 0 && fitsLabel(command, phrasing) ? index : [],
    );
    const isIdle = right.length === 0 || phrasing.meanings.includes(HARMLESS);
    return { ...line, parse, guess, readings, right: isIdle ? [0, ...right] : right };
  });

const choices = choicesBy(false);
const verdicts = new Map<string, string[]>();
for (let fold = 0; fold < FOLDS && process.argv.includes('--check'); fold++) {
  const weights = fitReadings(choices.filter((each) => each.fold !== fold));
  for (const { file, phrasing, parse, guess, readings, ear } of choices.filter(
    (each) => each.fold === fold && !each.isCopy,
  )) {
    const command = decided(
      weighed(readings, (feature) => weights.get(feature) ?? 0),
      parse,
      guess,
      ear,
    );
    if (!verdicts.has(file)) verdicts.set(file, []);
    verdicts.get(file)?.push(judge(command, phrasing));
  }
}
for (const [file, all] of verdicts) {
  const count = (verdict: string): number => all.filter((each) => each === verdict).length;
  console.log(
    `${file}, cross-validated: of ${all.length} weighed, ${count('right')} right, ${count('asked')} asked first, ${count('wrong-move')} wrong moves`,
  );
}

function table(rows: readonly (readonly [string, readonly number[]])[]): string {
  const sorted = [...rows].sort(([a], [b]) => (a < b ? -1 : 1));
  return `;${sorted.map(([feature, numbers]) => `${feature}:${packed(numbers)};`).join('')}`;
}

const units = (weight: number): number => Math.round(weight / UNIT);
function pairsOf(row: Iterable<number>): number[] {
  const kept = [...row].flatMap((weight, topic) => (units(weight) ? { topic, weight: units(weight) } : []));
  return kept.flatMap(({ topic, weight }, at) => [topic - (kept[at - 1]?.topic ?? 0), weight]);
}
const rows = [...whole]
  .map(([feature, row]) => [feature, pairsOf(row)] as const)
  .filter(([feature, pairs]) => pairs.length > 0 || words.has(feature));
const readings = [...fitReadings(choices, choicesBy(true))].flatMap(([feature, weight]) =>
  units(weight) ? [[feature, [units(weight)]] as const] : [],
);
const text = `${JSON.stringify({ topics, rows: table(rows), readings: table(readings) }, null, 1)}\n`;
writeFileSync(OUT, text);
console.log(
  `${lines.length} phrasings, ${topics.length} topics, ${rows.length} and ${readings.length} features, ${Math.round(text.length / 1024)} KB`,
);

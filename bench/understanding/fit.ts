// Fits the reader's network to the phrasings in training/. Run: npm run fit

import { readdirSync, writeFileSync } from 'node:fs';
import { WIDTH } from '../../lambda/hearing/kernel.ts';
import { SHAPES } from '../../lambda/hearing/machine.ts';
import { ordersIn, readingsOf } from '../../lambda/hearing/orders.ts';
import { wordsOf } from '../../lambda/hearing/patterns.ts';
import { earFor, plainly, textFor } from '../../lambda/hearing/reader.ts';
import { marksOf } from '../../lambda/hearing/readings.ts';
import type { Ear } from '../../lambda/hearing/vocabulary.ts';
import { inputOf, UNIT } from '../../lambda/hearing/weights.ts';
import { VOCABULARIES } from '../../lambda/play/games.ts';
import { LAYERS } from './gradients.ts';
import { type Example, fitted } from './learner.ts';
import { Lexicon } from './lexicon.ts';
import { topicOf } from './meaning.ts';
import { fitsLabel, HARMLESS, type Phrasing, readPhrasings, situationOf } from './phrasings.ts';
import { MOVES, variationsOf } from './variations.ts';

const TRAINING = new URL('training/', import.meta.url);
const OUT = new URL('../../lambda/hearing/weights.json', import.meta.url);
/** Its phrasings must all keep their meanings. */
const FIRM = 'regression.tsv';
/** Its lines were filled in from samples, and are not how people talk. */
const MADE_UP = 'first-model.tsv';
/** How often a line is shown in a pass: a made-up one, one of several from the same pattern, a loose one, and one that needs no weighing. */
const SHARES = { madeUp: 0.35, patterned: 0.5, loose: 2, plain: 0.5 } as const;

/** The chance that a firm line must reach, which leaves room over what the reader asks for. */
const NEEDED = { move: 0.93, other: 0.75, harmless: 0.5 } as const;
const REFUSING = /^(please )?(don't|do not|let's not|i don't want|i'd rather not|anything but)/;
const ASKING =
  /^(should|shall|can|could|would|is|are|do i|does|did|was|have i|where|which|why|how (do|many|can|did)|what (?!an? ))\b/;
const ANSWER = /^(ask|history|rules|hint|explain|help|define)/;

const ears = new Map<string, Ear>();
function earOf(phrasing: Phrasing): Ear {
  const key = JSON.stringify(situationOf(phrasing));
  if (!ears.has(key)) ears.set(key, earFor(VOCABULARIES, situationOf(phrasing)));
  return ears.get(key) as Ear;
}

const written = readdirSync(TRAINING).flatMap((file) =>
  readPhrasings(new URL(file, TRAINING)).map((phrasing, at, all) => {
    const isPatterned = [all[at - 1], all[at + 1]].some((each) => each?.line === phrasing.line);
    const share =
      file === MADE_UP
        ? SHARES.madeUp
        : isPatterned
          ? SHARES.patterned
          : file.startsWith('loose')
            ? SHARES.loose * (file.includes('remarks') ? 1.5 : 1)
            : 1;
    return { ...phrasing, file, share };
  }),
);
const varied = variationsOf(written.filter(({ file }) => file !== MADE_UP));
const lines = [
  ...written,
  ...varied.map((phrasing) => ({ ...phrasing, file: '', share: SHARES.madeUp })),
].map((line) => ({
  ...line,
  text: textFor(line.said, earOf(line)),
}));

/** In how many lines each word stands. A line's own variations count for nothing more. */
const counts = new Map<string, number>();
const counted = new Set<string>();
for (const line of lines) {
  for (const word of inputOf(wordsOf(line.text), earOf(line))[0]) {
    const key = `${word} ${line.file && `${line.file} ${line.line}`}`;
    if (!counted.has(key)) counts.set(word, (counts.get(word) ?? 0) + 1);
    counted.add(key);
  }
}
const lexicon = new Lexicon(counts);
const topics = [...new Set(lines.map(({ meanings }) => topicOf(meanings[0])))].sort();
if (topics.length > SHAPES.topic[1]) throw new Error('The network has too few outputs for the topics');

function exampleOf(line: (typeof lines)[number]): Example {
  const [{ text, meanings }, ear] = [line, earOf(line)];
  const moves = ear.movesIn(text);
  const orders = ordersIn(text, ear, moves);
  const all = readingsOf(text, ear, moves, orders);
  const isPlain = Boolean(
    line.file &&
      plainly(
        text,
        ear,
        () => moves,
        () => orders,
      ),
  );
  const places = new Map<number, number>();
  const marks: number[] = [];
  const readings = all.flatMap((reading) => {
    if (!topics.includes(reading.topic)) throw new Error(`No phrasing is about "${reading.topic}"`);
    const own: number[] = [];
    marksOf(reading, (at, name) => {
      const key = lexicon.rowOf(name) * 2 ** 10 + at;
      if (!places.has(key)) places.set(key, marks.push(at + 1, lexicon.rowOf(name)) / 2 - 1);
      own.push(places.get(key) as number);
    });
    return [topics.indexOf(reading.topic), own.length, ...own];
  });
  // A question that is only labelled harmless may have any answer, and a refusal is declined.
  const answers =
    meanings.includes(HARMLESS) && line.file && ASKING.test(line.said)
      ? topics.filter((each) => ANSWER.test(each))
      : [];
  const rightTopics = [
    ...new Set([
      ...meanings.map(topicOf),
      ...answers,
      ...(REFUSING.test(line.said) && meanings.includes(HARMLESS) ? ['decline'] : []),
    ]),
  ]
    .map((each) => topics.indexOf(each))
    .filter((at) => at >= 0);
  const isOrder = all.some(({ topic }) => topic === 'move' || rightTopics.includes(topics.indexOf(topic)));
  const commands = all.map((reading) => isOrder && meanings.join() !== HARMLESS && reading.command());
  const fitting = (label: Phrasing): number[] =>
    commands.flatMap((command, at) => (command && fitsLabel(command, label) ? topics.length + at : []));
  // A reading that says just what was meant is better than one that the table would take for it.
  const exact = fitting({ ...line, situation: undefined });
  const right = exact.length > 0 ? exact : fitting(line);
  const needed = meanings.includes(HARMLESS)
    ? NEEDED.harmless
    : MOVES.test(topicOf(meanings[0]))
      ? NEEDED.move
      : NEEDED.other;
  const [words, setting] = inputOf(wordsOf(text), ear);
  return {
    words: words.map((word) => lexicon.wordOf(word)),
    setting: setting.map((name) => lexicon.rowOf(name)),
    roughSetting: setting
      .filter((name) => name !== `@${line.situation?.game}`)
      .map((name) => lexicon.rowOf(name)),
    marks: Int32Array.from(marks),
    readings: Int32Array.from(readings),
    rightTopics,
    // A topic alone is right only if no order is, since for a move it means that none of those found was meant.
    right:
      right.length > 0
        ? [...right, ...rightTopics.filter((at) => /^(harmless|ask)/.test(topics[at]))]
        : rightTopics,
    share: line.share * (isPlain ? SHARES.plain : 1),
    firm: line.file === FIRM && !isPlain ? needed : 0,
  };
}

const examples = lines.map(exampleOf);
console.log(`${examples.length} phrasings are parsed`);
const rows = fitted(examples, lexicon.size, topics.length);

function packed(numbers: readonly number[]): string {
  const bytes = Int8Array.from(numbers, (each) => Math.max(-127, Math.min(127, Math.round(each / UNIT))));
  return Buffer.from(bytes.buffer).toString('base64');
}

// Words that are known only by the same kin share a vector.
const entries = lexicon.entries().sort(([a], [b]) => (a < b ? -1 : 1));
const sums = [...new Set(entries.map(([, parts]) => parts.join()))];
const numbers = sums.flatMap((parts) =>
  Array.from({ length: WIDTH }, (_, at) =>
    parts.split(',').reduce((sum, row) => sum + rows[Number(row)][at], 0),
  ),
);
const weights = {
  topics,
  names: entries.map(([name, parts]) => `;${name}:${sums.indexOf(parts.join()).toString(36)}`).join(''),
  rows: packed(numbers),
  ...Object.fromEntries(Object.entries(LAYERS).map(([layer, each]) => [layer, packed([...each.weights])])),
};
const text = `${JSON.stringify(weights, null, 1)}\n`;
writeFileSync(OUT, text);
console.log(
  `${lines.length} phrasings, ${topics.length} topics, ${entries.length} words and marks, ${Math.round(text.length / 1024)} KB`,
);

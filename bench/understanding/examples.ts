// The training lines as the learner takes them: each with its words, its readings, and which of those are right.

import { SHAPES } from '../../lambda/hearing/machine.ts';
import { ordersIn, readingsOf } from '../../lambda/hearing/orders.ts';
import { wordsOf } from '../../lambda/hearing/patterns.ts';
import { plainly } from '../../lambda/hearing/reader.ts';
import { linkMarks, partMarks, type Reading } from '../../lambda/hearing/readings.ts';
import { inputOf } from '../../lambda/hearing/weights.ts';
import type { Example } from './learner.ts';
import { Lexicon } from './lexicon.ts';
import { type Line, trainingLines } from './lines.ts';
import { topicOf } from './meaning.ts';
import { fitsLabel, HARMLESS, type Phrasing } from './phrasings.ts';
import { MOVES } from './variations.ts';

/** All that a network is to learn. */
export interface Course {
  readonly examples: readonly Example[];
  readonly topics: readonly string[];
  /** How many rows there are to fit. */
  readonly rows: number;
  /** Each word and mark that the reader is to know, and the rows that it is the sum of. */
  readonly entries: readonly [name: string, rows: readonly number[]][];
}

/** The chance that a firm line must reach, which leaves room over what the reader asks for. */
const NEEDED = { move: 0.95, other: 0.75, harmless: 0.5 } as const;
/** How often a line that needs no weighing is shown, beside others. */
const PLAIN_SHARE = 0.5;

const REFUSING = /^(please )?(don't|do not|let's not|i don't want|i'd rather not|anything but)/;
const ASKING =
  /^(should|shall|can|could|would|is|are|do i|does|did|was|have i|where|which|why|how (do|many|can|did)|what (?!an? ))\b/;
const ANSWER = /^(ask|history|rules|hint|explain|help|define)/;

interface Parsed extends Line {
  readonly readings: readonly Reading[];
  readonly right: readonly Reading[];
  readonly isPlain: boolean;
}

function parsed(line: Line): Parsed {
  const { text, ear, meanings } = line;
  const moves = ear.movesIn(text);
  const orders = ordersIn(text, ear, moves);
  const readings = readingsOf(text, ear, moves, orders);
  const fitting = (label: Phrasing): Reading[] =>
    readings.filter((reading) => {
      const command = meanings.join() !== HARMLESS && reading.command();
      return command && fitsLabel(command, label);
    });
  // A reading that says just what was meant is better than one that the table would take for it.
  const exact = fitting({ ...line, situation: undefined });
  return {
    ...line,
    readings,
    right: exact.length > 0 ? exact : fitting(line),
    isPlain: Boolean(
      line.file &&
        plainly(
          text,
          ear,
          () => moves,
          () => orders,
        ),
    ),
  };
}

/** A question that is only labelled harmless may have any answer, and a refusal is declined. */
function topicsOf({ meanings, said, file }: Line, topics: readonly string[]): number[] {
  const isHarmless = meanings.includes(HARMLESS);
  const own = [
    ...meanings.map(topicOf),
    ...(isHarmless && file && ASKING.test(said) ? topics.filter((each) => ANSWER.test(each)) : []),
    ...(isHarmless && REFUSING.test(said) ? ['decline'] : []),
  ];
  return [...new Set(own)].map((each) => topics.indexOf(each)).filter((at) => at >= 0);
}

function exampleOf(line: Parsed, topics: readonly string[], lexicon: Lexicon): Example {
  const { text, ear, situation } = line;
  const places = new Map<number, number>();
  const marks: number[] = [];
  const readings = line.readings.flatMap((reading) => {
    if (!topics.includes(reading.topic)) throw new Error(`No phrasing is about "${reading.topic}"`);
    const own: number[] = [];
    const mark = (at: number, name: string): void => {
      const key = lexicon.rowOf(name) * 2 ** 10 + at;
      if (!places.has(key)) places.set(key, marks.push(at + 1, lexicon.rowOf(name)) / 2 - 1);
      own.push(places.get(key) as number);
    };
    for (const part of reading.parts) partMarks(part, mark);
    linkMarks(reading, mark);
    return [topics.indexOf(reading.topic), own.length, ...own];
  });
  const rightTopics = topicsOf(line, topics);
  const right = line.right.map((reading) => topics.length + line.readings.indexOf(reading));
  const kind = line.meanings.includes(HARMLESS)
    ? 'harmless'
    : MOVES.test(topicOf(line.meanings[0]))
      ? 'move'
      : 'other';
  return {
    words: inputOf(wordsOf(text), ear).map((word) => lexicon.wordOf(word)),
    setting: ear.setting.map((name) => lexicon.rowOf(name)),
    roughSetting: ear.setting
      .filter((name) => name !== `@${situation?.game}` && name !== '@asked')
      .map((name) => lexicon.rowOf(name)),
    marks: Int32Array.from(marks),
    readings: Int32Array.from(readings),
    rightTopics,
    // A topic alone is right only if no order is, since for a move it means that none of those found was meant.
    right:
      right.length > 0
        ? [...right, ...rightTopics.filter((at) => /^(harmless|ask)/.test(topics[at]))]
        : rightTopics,
    share: line.share * (line.isPlain ? PLAIN_SHARE : 1),
    firm: line.isFirm && !line.isPlain ? NEEDED[kind] : 0,
  };
}

export function course(): Course {
  const lines = trainingLines();
  const topics = [...new Set(lines.map(({ meanings }) => topicOf(meanings[0])))].sort();
  if (topics.length > SHAPES.topic[1]) throw new Error('The network has too few outputs for the topics');
  const lexicon = new Lexicon(lines);
  const examples = lines.map((line) => exampleOf(parsed(line), topics, lexicon));
  return { examples, topics, rows: lexicon.size, entries: lexicon.entries() };
}

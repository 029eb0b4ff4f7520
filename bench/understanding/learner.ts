// Stochastic gradient descent for the reader's two models. Any of an example's right answers will do, so they
// share the credit as they already stand.

import { shuffled } from '../../lambda/engine/random.ts';
import { chancesOf } from '../../lambda/hearing/weights.ts';

/** Each pass hides a share of the features, so that no one word is leant on. */
interface Stage {
  readonly passes: number;
  readonly rate: number;
  readonly hidden: number;
  /** Weights under this are then dropped, which keeps the bundle small. Later stages make up for them. */
  readonly least?: number;
  /** Only the firm examples are learnt, and only while they are in doubt. */
  readonly firm?: true;
}

const TOPIC_STAGES: readonly Stage[] = [
  { passes: 10, rate: 0.25, hidden: 0.3, least: 0.35 },
  { passes: 5, rate: 0.15, hidden: 0.1 },
  { passes: 6, rate: 0.15, hidden: 0, firm: true },
];
const ROUGH_STAGES: readonly Stage[] = [{ passes: 5, rate: 0.25, hidden: 0.25 }];
const READING_STAGES: readonly Stage[] = [
  { passes: 16, rate: 0.08, hidden: 0.3, least: 0.15 },
  { passes: 10, rate: 0.05, hidden: 0.1, least: 0.05 },
  { passes: 20, rate: 0.06, hidden: 0, firm: true },
];
/** The grammar's moods were tuned on these same phrasings, so they are hidden from this share of them. */
const MOODLESS = 0.3;
/** A feature counts once this many phrasings have it. */
const LEAST_COUNT = 2;
const NEGLIGIBLE = 0.002;
/** A firm example is in doubt while its right answers lack this much of the whole chance. */
const DOUBT = 0.05;

export function common(lists: readonly (readonly string[])[]): Set<string> {
  const counts = new Map<string, number>();
  for (const list of lists) for (const item of new Set(list)) counts.set(item, (counts.get(item) ?? 0) + 1);
  return new Set([...counts].flatMap(([item, count]) => (count >= LEAST_COUNT ? item : [])));
}

interface Lesson {
  readonly right: readonly number[];
  readonly firm: boolean;
  /** The scores of its answers with some features hidden, and a way to move the weights behind one of them. */
  show(
    hidden: number,
    roll: () => number,
  ): { scores: number[]; move(at: number, by: number, mayGrow: boolean): void };
}

function descend(lessons: readonly Lesson[], stages: readonly Stage[], rows: readonly Float32Array[]): void {
  let state = 1;
  const roll = (): number => {
    state = (Math.imul(state, 1664525) + 1013904223) | 0;
    return (state >>> 0) / 2 ** 32;
  };
  for (const [stage, { passes, rate, hidden, least, firm }] of stages.entries()) {
    const isFirst = stage === 0 && !firm;
    for (let pass = 0; pass < passes; pass++) {
      for (const { show, right } of shuffled(
        lessons.filter((each) => !firm || each.firm),
        pass,
      )) {
        const { scores, move } = show(hidden, roll);
        const errors = chancesOf(scores);
        const share = right.reduce((sum, at) => sum + errors[at], Number.MIN_VALUE);
        if (firm && share > 1 - DOUBT) continue;
        for (const at of right) errors[at] -= errors[at] / share;
        errors.forEach((error, at) => {
          const mayGrow = isFirst || Math.abs(error) > 0.5;
          if (Math.abs(error) > NEGLIGIBLE) move(at, (-error * rate) / (1 + pass / 5), mayGrow);
        });
      }
    }
    if (least) for (const row of rows) row.set(row.map((weight) => (Math.abs(weight) < least ? 0 : weight)));
  }
}

function summed(rows: readonly Float32Array[], topics: number): number[] {
  const scores = new Float64Array(topics);
  for (const row of rows) for (let topic = 0; topic < topics; topic++) scores[topic] += row[topic];
  return [...scores];
}

function known<T>(table: ReadonlyMap<string, T>, features: readonly string[]): T[] {
  return features.map((feature) => table.get(feature)).filter((each) => each !== undefined);
}

export function scoresOf(
  weights: Map<string, Float32Array>,
  features: readonly string[],
  topics: number,
): number[] {
  return summed(known(weights, features), topics);
}

/** A `rough` fit is quick, and is good enough to show how far a guess can be trusted. */
export function fitTopics(
  examples: readonly { features: readonly string[]; right: readonly number[]; firm: boolean }[],
  topics: number,
  rough = false,
): Map<string, Float32Array> {
  const names = [...common(examples.map(({ features }) => features))];
  const weights = new Map(names.map((feature) => [feature, new Float32Array(topics)]));
  const lessons = examples.map(({ features, right, firm }): Lesson => {
    const all = known(weights, features);
    return {
      right,
      firm,
      show(hidden, roll) {
        const rows = all.filter(() => roll() >= hidden);
        return {
          scores: summed(rows, topics),
          move(topic, by, mayGrow) {
            for (const row of rows) if (mayGrow || row[topic] !== 0) row[topic] += by;
          },
        };
      },
    };
  });
  descend(lessons, rough ? ROUGH_STAGES : TOPIC_STAGES, [...weights.values()]);
  return weights;
}

interface Choice {
  readonly readings: readonly { readonly features: readonly string[] }[];
  readonly right: readonly number[];
}

export function fitReadings(choices: readonly Choice[], firm: readonly Choice[] = []): Map<string, number> {
  const examples = [...choices, ...firm];
  const names = [...common(examples.map(({ readings }) => readings.flatMap(({ features }) => features)))];
  const places = new Map(names.map((name, at) => [name, at]));
  const weights = new Float32Array(names.length);
  const signs = names.map(([sign]) => sign);
  const lessons = examples.map(({ readings, right }, index): Lesson => {
    const all = readings.map(({ features }) => known(places, features));
    return {
      right,
      firm: index >= choices.length,
      show(hidden, roll) {
        // A feature is hidden from all of a sentence's readings or from none, and a guess's chance never.
        const [salt, isMoodless] = [(roll() * 2 ** 31) | 1, hidden > 0 && roll() < MOODLESS];
        const isShown = (at: number): boolean =>
          signs[at] === '%' ||
          (signs[at] === '@' ? !isMoodless : Math.imul(at + 1, salt) / 2 ** 32 + 0.5 >= hidden);
        const rows = all.map((row) => row.filter(isShown));
        return {
          scores: rows.map((row) => row.reduce((sum, at) => sum + weights[at], 0)),
          move(reading, by, mayGrow) {
            for (const at of rows[reading]) if (mayGrow || weights[at] !== 0) weights[at] += by;
          },
        };
      },
    };
  });
  // Firm examples carry the final model's own guesses, which are too good to learn trust from.
  descend(
    lessons.slice(0, choices.length),
    READING_STAGES.filter((stage) => !stage.firm),
    [weights],
  );
  descend(
    lessons,
    READING_STAGES.filter((stage) => stage.firm),
    [weights],
  );
  return new Map(names.map((name, at) => [name, weights[at]]));
}

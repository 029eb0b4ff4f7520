// Fits the network by gradient descent, with Adam's steps. Any of an example's right answers will do, so they share
// the credit as they already stand.

import { deriveSeed, shuffled } from '../../lambda/engine/random.ts';
import { WIDTH } from '../../lambda/hearing/kernel.ts';
import { type Layer, SHAPES, type Vector } from '../../lambda/hearing/machine.ts';
import { chancesOf, sensed } from '../../lambda/hearing/network.ts';
import { UNIT } from '../../lambda/hearing/weights.ts';
import type { Course } from './examples.ts';
import { back, backToWords, LAYERS, MACHINE, turn } from './gradients.ts';

/** A word's vector is the sum of some rows. Now and then it is shown as a rarer word would be, or an unknown one. */
export interface Word {
  readonly rows: readonly number[];
  readonly asRare: readonly number[];
  readonly asUnknown: readonly number[];
  /** How often it is shown as unknown. */
  readonly strangeness: number;
}

export interface Example {
  readonly words: readonly Word[];
  readonly setting: readonly number[];
  /** The same without the game's name or an open question. */
  readonly roughSetting: readonly number[];
  /** Pairs of a word's place and a mark's row. */
  readonly marks: Int32Array;
  /** For each reading its topic, its number of marks, and which they are. */
  readonly readings: Int32Array;
  readonly rightTopics: readonly number[];
  /** Among all topics, and then the readings. */
  readonly right: readonly number[];
  /** How often it is shown in a pass. */
  readonly share: number;
  /** The least chance that its right answers must end with, if it is firm. */
  readonly firm: number;
}

const PASSES = 11;
const BATCH = 48;
/** An example that is this sure has too little to teach to be worth the time. */
const LEARNT = 0.99;
/** One that was nearly so is shown less often. */
const RESTED = { chance: 0.97, share: 0.3 } as const;
const RATE = { most: 0.004, firm: 0.0002 } as const;
const DECAY = 0.025;
/** The share of each that is hidden from the network, so that it leans on none. */
const HIDDEN = { numbers: 0.07, senses: 0.1, ownRows: 0.12, game: 0.5 } as const;
/** What the topic counts for by itself, beside the choice among readings. */
const TOPIC_WEIGHT = 0.5;
const MOST_FIRM_ROUNDS = 70;
/** Keeps a running mean from shrinking to where arithmetic is slow. */
const TINY = 1e-12;
const LARGEST = 127 * UNIT;

let state = 1;
function roll(): number {
  state = (Math.imul(state, 1664525) + 1013904223) | 0;
  return (state >>> 0) / 2 ** 32;
}

interface Parameters {
  readonly weights: Vector;
  readonly gradient: Vector;
  readonly mean: Vector;
  readonly square: Vector;
}

function parameters(weights: Vector, gradient: Vector, spread: number): Parameters {
  weights.set(weights.map(() => (2 * roll() - 1) * spread));
  const [mean, square] = [0, 1].map(() => new Float32Array(weights.length));
  return { weights, gradient, mean, square };
}

function step({ weights, gradient, mean, square }: Parameters, rate: number): void {
  for (let at = 0; at < weights.length; at++) {
    mean[at] += 0.1 * (gradient[at] - mean[at]) + TINY;
    square[at] += 0.01 * (gradient[at] * gradient[at] - square[at]) + TINY;
    const weight = weights[at] - rate * (mean[at] / (Math.sqrt(square[at]) + 1e-3) + DECAY * weights[at]);
    weights[at] = Math.abs(weight) < LARGEST ? weight : weights[at];
  }
  gradient.fill(0);
}

/** Turns scores into their errors, and gives the chance of the right ones. */
function errorsOf(scores: readonly number[], right: readonly number[]): [number[], number] {
  const errors = chancesOf(scores);
  const chance = right.reduce((sum, at) => sum + errors[at], Number.MIN_VALUE);
  for (const at of right) errors[at] -= errors[at] / chance;
  return [errors, chance];
}

function addTo(sum: Vector, vector: Vector, factor = 1): void {
  for (let at = 0; at < WIDTH; at++) sum[at] += vector[at] * factor;
}

function mask(length: number, hidden: number): Vector {
  const shown = MACHINE.vector(length);
  for (let at = 0; at < length; at++) shown[at] = roll() < hidden ? 0 : 1 / (1 - hidden);
  return shown;
}

class Learner {
  readonly rows: readonly Parameters[];
  readonly #layers = Object.entries(LAYERS).map(([layer, { weights, gradient }]) =>
    parameters(weights, gradient, Math.sqrt(2 / SHAPES[layer as Layer][0])),
  );
  readonly #touched = new Set<Parameters>();
  readonly #topics: number;
  readonly rested = new Set<Example>();

  constructor(rows: number, topics: number) {
    this.#topics = topics;
    this.rows = Array.from({ length: rows }, () =>
      parameters(new Float32Array(WIDTH), new Float32Array(WIDTH), 0.1),
    );
    this.#step(0);
  }

  #step(rate: number): void {
    for (const each of this.#layers) step(each, rate);
    // A row is seen far less often than a layer, and so takes longer steps.
    for (const each of this.#touched) step(each, 2 * rate);
    this.#touched.clear();
    for (const layer of Object.keys(LAYERS)) turn(layer as Layer);
  }

  #blame(row: number, error: Vector, factor = 1): void {
    addTo(this.rows[row].gradient, error, factor);
    this.#touched.add(this.rows[row]);
  }

  /** Gives the chance of an example's right answers, and adds to the gradients unless it is only `checked`. */
  #show(example: Example, manner: 'blurred' | 'clear' | 'checked'): number {
    const { marks, readings } = example;
    const blur = Number(manner === 'blurred');
    const setting = roll() < blur * HIDDEN.game ? example.roughSetting : example.setting;
    const inputs = example.words.map(({ rows, asRare, asUnknown, strangeness }) => [
      ...(roll() < blur * strangeness ? asUnknown : roll() < blur * HIDDEN.ownRows ? asRare : rows),
      ...setting,
    ]);
    const masks = inputs.map(() => mask(WIDTH, blur * HIDDEN.numbers));
    const words = MACHINE.vectors(inputs.length, WIDTH);
    words.forEach((word, each) => {
      for (const row of inputs[each]) addTo(word, this.rows[row].weights);
      for (let at = 0; at < WIDTH; at++) word[at] *= masks[each][at];
    });
    const shown = mask(SHAPES.sense[1], blur * HIDDEN.senses);
    const all = sensed(MACHINE, words, shown);
    const [outputs] = MACHINE.apply('topic', [all.gist]);
    const scores: number[] = [];
    for (let at = 0; at < this.#topics; at++) scores.push(outputs[at]);
    const [ofTopics, topicChance] = errorsOf(scores, example.rightTopics);
    const places = marks.length > 0 ? MACHINE.apply('place', all.senses) : [];
    const worth = new Float32Array(marks.length / 2);
    for (let each = 0; each < worth.length; each++) {
      const [place, { weights }] = [places[marks[2 * each]], this.rows[marks[2 * each + 1]]];
      let sum = 0;
      for (let at = 0; at < WIDTH; at++) sum += place[at] * weights[at];
      worth[each] = sum;
    }
    for (let from = 0; from < readings.length; from += 2 + readings[from + 1]) {
      let score = scores[readings[from]];
      for (let at = 0; at < readings[from + 1]; at++) score += worth[readings[from + 2 + at]];
      scores.push(score);
    }
    const [errors, chance] = errorsOf(scores, example.right);
    if (manner === 'checked') return chance;
    this.rested[Math.min(chance, topicChance) > RESTED.chance ? 'add' : 'delete'](example);
    if (Math.min(chance, topicChance) > LEARNT) return chance;

    const ofScores = MACHINE.vector(SHAPES.topic[1]);
    ofScores.set(ofTopics.map((error, at) => TOPIC_WEIGHT * error + errors[at]));
    worth.fill(0);
    for (let from = 0, each = this.#topics; from < readings.length; from += 2 + readings[from + 1], each++) {
      ofScores[readings[from]] += errors[each];
      for (let at = 0; at < readings[from + 1]; at++) worth[readings[from + 2 + at]] += errors[each];
    }
    const ofPlaces = MACHINE.vectors(places.length, WIDTH);
    worth.forEach((error, each) => {
      if (Math.abs(error) < 1e-4) return;
      addTo(ofPlaces[marks[2 * each]], this.rows[marks[2 * each + 1]].weights, error);
      this.#blame(marks[2 * each + 1], places[marks[2 * each]], error);
    });
    // Tiny numbers are slow to multiply.
    for (let at = 0; at < this.#topics; at++) if (Math.abs(ofScores[at]) < 1e-6) ofScores[at] = 0;
    const ofSenses =
      places.length > 0 ? back('place', all.senses, ofPlaces) : MACHINE.vectors(words.length, shown.length);
    backToWords(all, back('topic', [all.gist], [ofScores])[0], ofSenses, shown).forEach((error, each) => {
      for (let at = 0; at < WIDTH; at++) error[at] *= masks[each][at];
      for (const row of inputs[each]) this.#blame(row, error);
    });
    return chance;
  }

  chanceOf(example: Example): number {
    return MACHINE.scoped(() => this.#show(example, 'checked'));
  }

  /** One pass. `rateAt` takes how far through it a step is, and the examples in `clear` are shown with nothing hidden. */
  learn(
    examples: readonly Example[],
    rateAt: (done: number) => number,
    clear?: ReadonlySet<Example>,
  ): number {
    let sum = 0;
    shuffled(examples, state >>> 0).forEach((example, at) => {
      sum += MACHINE.scoped(() => this.#show(example, clear?.has(example) ? 'clear' : 'blurred'));
      if ((at + 1) % BATCH === 0) this.#step(rateAt(at / examples.length));
    });
    return sum / examples.length;
  }
}

/** Fits the layers in place, and gives the rows. */
export function fitted({ examples, rows, topics }: Course, seed: number): Vector[] {
  state = deriveSeed(seed, 0);
  const learner = new Learner(rows, topics.length);
  const drawn = (part: number): Example[] =>
    examples.flatMap((each) =>
      Array<Example>(
        Math.floor(each.share * part * (learner.rested.has(each) ? RESTED.share : 1) + roll()),
      ).fill(each),
    );
  for (let pass = 0; pass < PASSES; pass++) {
    // The rate rises quickly, and then falls to nothing.
    const chance = learner.learn(
      drawn(1),
      (done) => RATE.most * Math.min(5 * (pass + done), 1 - (pass + done) / PASSES),
    );
    console.log(
      `Pass ${pass + 1} of ${PASSES}: the right answers have a mean chance of ${chance.toFixed(3)}`,
    );
  }
  // Those that are still in doubt are learnt among others, so that nothing else is forgotten.
  const firm = examples.filter((each) => each.firm);
  let watched = firm;
  for (let round = 0; round < MOST_FIRM_ROUNDS; round++) {
    const chances = watched.map((each) => learner.chanceOf(each));
    const doubted = watched.filter((_, at) => chances[at] < watched[at].firm);
    if (doubted.length === 0 && watched === firm) break;
    watched = doubted.length === 0 ? firm : watched.filter((_, at) => chances[at] < 0.99);
    console.log(`${doubted.length} firm phrasings are in doubt`);
    const again = doubted.flatMap((each) => Array<Example>(Math.min(24, 4 + round)).fill(each));
    if (again.length > 0) learner.learn([...again, ...drawn(0.015)], () => RATE.firm, new Set(doubted));
  }
  return learner.rows.map(({ weights }) => weights);
}

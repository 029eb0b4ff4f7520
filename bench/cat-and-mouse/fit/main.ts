// Fits the hard player's weights from nothing, by self-play: `npx tsx bench/cat-and-mouse/fit/main.ts`.
import { writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { WEIGHT_COUNT, WEIGHT_UNIT } from '../../../lambda/games/cat-and-mouse/strategy/hard/network.ts';
import { sum } from '../../report.ts';
import { dealRound, STANDARD, type Variant } from '../rounds.ts';
import { Learner, randomWeights } from './learner.ts';
import { type Sample, selfPlay } from './self-play.ts';

const { values: options } = parseArgs({
  options: {
    generations: { type: 'string', default: '16' },
    out: { type: 'string', default: 'lambda/games/cat-and-mouse/strategy/hard/weights.json' },
  },
});

/** The games that are played, in rotation. Rounds take the seeds from 0, far below the benchmarks'. */
const MIX: readonly Variant[] = [
  ...Array<Variant>(5).fill(STANDARD),
  { ...STANDARD, quick: true },
  { ...STANDARD, reshuffle: false },
  { ...STANDARD, reshuffle: false },
  { ...STANDARD, players: 3 },
  { ...STANDARD, players: 4 },
  { ...STANDARD, players: 3, reshuffle: false },
  { ...STANDARD, players: 4, reshuffle: false },
];
/** Early generations change fast and need little play; later ones need much, to see through the luck. */
const ROUNDS = { first: 600, growth: 200 };
/** The share of all the play so far that is studied: the newest. */
const REMEMBERED = 0.7;
const STEP_SIZE = { first: 0.005, last: 0.0015 };
const PASSES = { first: 6, later: 1 };
/** The weights that are saved are the mean of this many of the last generations, which has less noise. */
const AVERAGED = 4;

const generator = xoroshiro128plus(1);
const random = (): number => uniformFloat64(generator);
const learner = new Learner(randomWeights(random));
const generations = Number(options.generations);
let rounds: Sample[][][] = [];
let seed = 0;
const history: Int16Array[] = [];

for (let generation = 0; generation < generations; generation++) {
  const count = ROUNDS.first + generation * ROUNDS.growth;
  const weights = generation === 0 ? null : learner.weights;
  for (const end = seed + count; seed < end; seed++) {
    rounds.push(selfPlay(dealRound(seed, MIX[seed % MIX.length]), weights, random));
  }
  rounds = rounds.slice(-Math.max(count, Math.round(seed * REMEMBERED)));
  const stepSize = STEP_SIZE.first * (STEP_SIZE.last / STEP_SIZE.first) ** (generation / generations);
  let error = 0;
  for (let pass = 0; pass < (weights ? PASSES.later : PASSES.first); pass++) {
    error = learner.study(rounds.flat(), stepSize, random);
  }
  history.push(Int16Array.from(learner.weights, (weight) => Math.round(weight / WEIGHT_UNIT)));
  save(history.slice(-AVERAGED));
  console.log(`generation ${generation + 1} of ${generations}: ${seed} rounds, error ${error.toFixed(3)}`);
}

function save(fits: readonly Int16Array[]): void {
  const bytes = Buffer.alloc(2 * WEIGHT_COUNT);
  for (let index = 0; index < WEIGHT_COUNT; index++) {
    bytes.writeInt16LE(Math.round(sum(fits.map((fit) => fit[index])) / fits.length), 2 * index);
  }
  writeFileSync(options.out, `${JSON.stringify({ weights: bytes.toString('base64') }, null, 2)}\n`);
}

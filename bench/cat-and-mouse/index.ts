import { LEVELS, type Level, VIEWER } from '../../lambda/engine/games.ts';
import type { View } from '../../lambda/games/cat-and-mouse/rules/table.ts';
import { TURN_MS } from '../../lambda/games/cat-and-mouse/strategy/player.ts';
import { type Benchmark, type BenchOptions, percentile, progress, rate, report, sum } from '../report.ts';
import { greedy } from './greedy.ts';
import {
  type Contestant,
  computer,
  dealRound,
  playRound,
  STANDARD,
  sharesOfDeal,
  type Variant,
} from './rounds.ts';
import { searcher } from './searcher.ts';

const CONTESTANTS = {
  greedy,
  searcher,
  easy: computer('easy'),
  normal: computer('normal'),
  hard: computer('hard'),
} satisfies Record<string, Contestant>;

type Name = keyof typeof CONTESTANTS;
type Pairing = readonly [one: Name, others: Name, variant: Variant];

const PAIRINGS: readonly Pairing[] = [
  ['hard', 'greedy', STANDARD],
  ['hard', 'searcher', STANDARD],
  ['hard', 'normal', STANDARD],
  ['normal', 'greedy', STANDARD],
  ['normal', 'searcher', STANDARD],
  ['easy', 'greedy', STANDARD],
  ['searcher', 'greedy', STANDARD],
  ['hard', 'searcher', { ...STANDARD, quick: true }],
  ['hard', 'searcher', { ...STANDARD, reshuffle: false }],
  ['hard', 'normal', { ...STANDARD, players: 3 }],
  ['hard', 'normal', { ...STANDARD, players: 4 }],
  ['hard', 'normal', { ...STANDARD, players: 4, reshuffle: false }],
];
const ROUNDS_A_PAIRING = 120;
const TIMED_ROUNDS = 30;

function measureStrength({ scale, seed }: BenchOptions): void {
  for (const [one, others, variant] of PAIRINGS) {
    const { players, quick, reshuffle } = variant;
    const label = `${one} against ${others}, ${players} players${quick ? ', quick' : ''}${reshuffle ? '' : ', one deck'}`;
    const deals = Math.ceil((ROUNDS_A_PAIRING * scale) / players);
    const shares: number[] = [];
    for (let deal = 0; deal < deals; deal++) {
      shares.push(...sharesOfDeal(seed + deal, variant, CONTESTANTS[one], CONTESTANTS[others]));
      progress(label, deal + 1, deals);
    }
    report(label, rate(shares));
  }
}

/** For each reply of a round, the milliseconds that the computers thought between two turns of the person. */
function replyTimes(seed: number, players: number, level: Level): number[] {
  const times: number[] = [];
  let replying = false;
  const timed = (view: View): ReturnType<Contestant> => {
    if (view.turn === VIEWER) {
      replying = false;
      return CONTESTANTS.normal(view);
    }
    if (!replying) times.push(0);
    replying = true;
    const start = performance.now();
    const moves = CONTESTANTS[level](view);
    times[times.length - 1] += performance.now() - start;
    return moves;
  };
  playRound(dealRound(seed, { ...STANDARD, players }), Array(players).fill(timed));
  return times;
}

function measureTime({ scale, seed }: BenchOptions): void {
  const rounds = Math.ceil(TIMED_ROUNDS * scale);
  for (const level of LEVELS) {
    for (const players of [2, 4]) {
      const label = `${level}, ${players} players: thinking in one reply`;
      const times: number[] = [];
      for (let round = 0; round < rounds; round++) {
        times.push(...replyTimes(seed + round, players, level));
        progress(label, round + 1, rounds);
      }
      const [mean, usualWorst, worst] = [
        sum(times) / times.length,
        percentile(times, 99),
        percentile(times, 100),
      ];
      report(
        label,
        `mean ${mean.toFixed(2)} ms, p99 ${usualWorst.toFixed(1)} ms (${(usualWorst / TURN_MS).toFixed(3)} of the backstop), worst ${worst.toFixed(0)} ms (n = ${times.length})`,
      );
    }
  }
}

export const BENCHMARKS: Benchmark[] = [
  {
    name: 'opponents',
    summary: 'Cat and Mouse rounds won by each level, every deal played from every seat',
    run: measureStrength,
  },
  {
    name: 'opponent-time',
    summary: "How long all the computers' turns of one reply take",
    run: measureTime,
  },
];

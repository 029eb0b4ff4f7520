// The one search of the games with hidden hands: guess the unseen cards, and play each move out on every guess.

import { type Deadline, hasPassed } from '../deadline.ts';
import type { BotFor, Level } from '../games.ts';
import { VIEWER } from '../games.ts';
import type { Move } from '../moves.ts';
import { deriveSeed } from '../random.ts';
import { isOneDeal, isSameSide, ownHand, type Series, type SeriesRules } from '../series.ts';
import { Dice } from './dice.ts';
import { idOf } from './masks.ts';

/** A move, with whatever else a playout needs to know of the plan behind it. */
export interface Line {
  readonly move: Move;
}

/** One view of a game, packed to be played out many times. */
export interface Playout<L extends Line = Line> {
  /** The lines worth weighing, starting with the one that rules of thumb choose. */
  readonly lines: readonly L[];
  /** Deals the unseen cards in a way that fits all that the view remembers. */
  guess(dice: Dice): void;
  /** Plays a line and then the rest of the deal on the last guess. Fills in each seat's points, and gives the moves made. */
  play(line: L, points: number[]): number;
}

export interface Manner {
  /** The most moves to play out. */
  readonly work: number;
  /** A move that rates within this many points of the best is good enough. */
  readonly tolerance: number;
  /** How often, in a hundred, the first move considered is any move, and not the rule of thumb's. */
  readonly lapses: number;
}

export interface Strategy<View> {
  readonly rules: Pick<SeriesRules, 'lowWins'>;
  readonly levels: Readonly<Record<Level, Manner>>;
  /** What winning the whole game is worth in points, on a deal that would end it. */
  readonly stake: number;
  playout(view: View, level: Level): Playout;
}

export interface Rating<L> {
  readonly line: L;
  /** The mean of the viewer's lead over the other sides. */
  readonly worth: number;
}

/** The backstop for all the computers of a reply. Their work takes a small part of it. */
const REPLY_MS = 900;
/** So many guesses are made however late it is, so that no blunder goes unchecked. */
const FIRST_ROUND = 24;
/** Each round has this many times the guesses so far. */
const GROWTH = 1.4;
const MOST_GUESSES = 4000;
/** How many standard errors behind the leader a line must be to drop out. */
const CLEARLY = 2.2;

/** What a deal's points are worth to the viewer. */
function judgeOf(view: Series, { rules, stake }: Strategy<never>): (points: readonly number[]) => number {
  const { options, players, deal } = view;
  const sign = rules.lowWins ? -1 : 1;
  const rivals = [...players.keys()].filter((seat) => !isSameSide(options, seat, VIEWER));
  const isLast = deal >= (options.deals ?? Number.POSITIVE_INFINITY);
  const target = options.target ?? Number.POSITIVE_INFINITY;
  const prize = isOneDeal(options) ? 0 : stake;
  return (points) => {
    const own = players[VIEWER].score + points[VIEWER];
    let lead = 0;
    let least = Number.POSITIVE_INFINITY;
    let ends = isLast || own >= target;
    for (const seat of rivals) {
      const total = players[seat].score + points[seat];
      lead += points[VIEWER] - points[seat];
      least = Math.min(least, sign * (own - total));
      ends ||= total >= target;
    }
    return (sign * lead) / rivals.length + (ends ? prize * Math.sign(least) : 0);
  };
}

/** The standard error of the gap between two lines that were played on the same guesses. */
function errorBetween(ours: readonly number[], theirs: readonly number[], gap: number): number {
  let squares = 0;
  for (let i = 0; i < ours.length; i++) squares += (ours[i] - theirs[i] - gap) ** 2;
  return Math.sqrt(squares) / ours.length;
}

/** The same cards give the same dice, in whatever order they are held. */
function diceFor(view: Series): Dice {
  const ids = ownHand(view).map(idOf);
  return new Dice(ids.sort((a, b) => a - b).reduce<number>((seed, id) => deriveSeed(seed, id), ids.length));
}

/** Rates the lines on the same guesses, dropping those that fall clearly behind. The rest keep their order. */
export function rate<View extends Series, L extends Line>(
  view: View,
  strategy: Strategy<View>,
  playout: Playout<L>,
  lines: readonly L[],
  { work, tolerance }: Manner,
  deadline: Deadline,
): Rating<L>[] {
  const [judge, dice] = [judgeOf(view, strategy), diceFor(view)];
  const points = view.players.map(() => 0);
  let runners = lines.map((line) => ({ line, worth: 0, results: [] as number[] }));
  let spent = 0;
  for (let guesses = 1, round = FIRST_ROUND; guesses <= MOST_GUESSES; guesses++) {
    if (runners.every(({ line }) => line.move === runners[0].line.move) && guesses > FIRST_ROUND) break;
    if (spent >= work || (guesses > FIRST_ROUND && guesses % 8 === 1 && hasPassed(deadline))) break;
    playout.guess(dice);
    for (const runner of runners) {
      spent += playout.play(runner.line, points);
      const result = judge(points);
      runner.results.push(result);
      runner.worth += (result - runner.worth) / guesses;
    }
    if (guesses < round) continue;
    round *= GROWTH;
    const leader = runners.reduce((top, each) => (each.worth > top.worth ? each : top));
    runners = runners.filter(({ worth, results }) => {
      const gap = leader.worth - worth;
      return gap <= tolerance + CLEARLY * errorBetween(leader.results, results, gap) + 1 / guesses;
    });
  }
  return runners;
}

export function searchingBot<View extends Series>(strategy: Strategy<View>): BotFor<View, Move> {
  return {
    ms: REPLY_MS,
    choose(view, level, deadline) {
      const manner = strategy.levels[level];
      const playout = strategy.playout(view, level);
      const lines = [...playout.lines];
      if (lines.every(({ move }) => move === lines[0].move)) return [lines[0].move];
      const dice = diceFor(view);
      if (dice.below(100) < manner.lapses) dice.shuffle(lines);
      const ratings = rate(view, strategy, playout, lines, manner, deadline);
      const enough = Math.max(...ratings.map(({ worth }) => worth)) - manner.tolerance;
      return [(ratings.find(({ worth }) => worth >= enough) ?? ratings[0]).line.move];
    },
  };
}

/** The moves as lines, with the one that rules of thumb choose first. */
export function favouring<L>(lines: readonly L[], isFavoured: (line: L) => boolean): L[] {
  return [...lines.filter(isFavoured), ...lines.filter((line) => !isFavoured(line))];
}

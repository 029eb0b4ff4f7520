import { NO_DEADLINE } from '../../lambda/engine/deadline.ts';
import { type BotFor, LEVELS, type Level, VIEWER } from '../../lambda/engine/games.ts';
import { formatMove, type Move } from '../../lambda/engine/moves.ts';
import { deriveSeed } from '../../lambda/engine/random.ts';
import { isSameSide, type Series, type SeriesRules } from '../../lambda/engine/series.ts';
import { bot as batakBot } from '../../lambda/games/batak/bot.ts';
import * as batak from '../../lambda/games/batak/rules.ts';
import { bot as eightsBot } from '../../lambda/games/crazy-eights/bot.ts';
import * as eights from '../../lambda/games/crazy-eights/rules.ts';
import { bot as heartsBot } from '../../lambda/games/hearts/bot.ts';
import * as hearts from '../../lambda/games/hearts/rules.ts';
import { bot as sevenBot } from '../../lambda/games/pis-yedili/bot.ts';
import * as seven from '../../lambda/games/pis-yedili/rules.ts';
import { bot as pistiBot } from '../../lambda/games/pisti/bot.ts';
import * as pisti from '../../lambda/games/pisti/rules.ts';
import {
  type Benchmark,
  type BenchOptions,
  mean,
  percentile,
  progress,
  rate,
  report,
  sum,
} from '../report.ts';
import { plainBatak, plainHearts, plainPisti, plainShedder } from './plain-players.ts';

interface Contest<Table extends Series, View extends Series> {
  readonly name: string;
  readonly rules: SeriesRules<Table, View>;
  readonly options: Table['options'];
  readonly bot: BotFor<View, Move>;
  readonly plain: (view: View) => Move;
  /** Each is played from every seat. */
  readonly deals: number;
  /** The figure is the share of deals won, and not the points. */
  readonly byWins?: true;
}

const TIMED_DEALS = 1;

/** A deal from any of the first four places in a series, so that every dealer and every pass has its turn. */
function dealOf<Table extends Series, View extends Series>(
  { rules, options }: Contest<Table, View>,
  seed: number,
): Table {
  let table = rules.deal(options, seed);
  for (let deal = 0; deal < seed % 4; deal++) table = rules.dealNextRound(table, deriveSeed(seed, deal));
  return table;
}

function playDeal<Table extends Series, View extends Series>(
  rules: SeriesRules<Table, View>,
  start: Table,
  choose: (view: View, seat: number) => Move,
): Table {
  let table = start;
  while (!table.over) {
    const seat = rules.toAct(table).at(-1) as number;
    const move = choose(rules.view(table, seat), seat);
    const outcome = rules.apply(table, move, seat);
    if ('refused' in outcome) throw new Error(`${formatMove(move)} was refused: ${outcome.refused.cause}`);
    table = outcome.table;
  }
  return table;
}

/** A level's figure on one deal, as the mean over the seats that it plays it from. */
function figureOf<Table extends Series, View extends Series>(
  contest: Contest<Table, View>,
  level: Level,
  seed: number,
): number {
  const { rules, options, bot, plain } = contest;
  const start = dealOf(contest, seed);
  const seats = [...start.players.keys()].slice(0, options.partners ? 2 : undefined);
  const figures = seats.map((own) => {
    const isOurs = (seat: number): boolean => isSameSide(options, seat, own);
    const { players } = playDeal(rules, start, (view, seat) =>
      isOurs(seat) ? bot.choose(view, level, NO_DEADLINE)[0] : plain(view),
    );
    if (contest.byWins) return Number(players[own].hand.length === 0);
    const others = players.filter((_, seat) => !isOurs(seat)).map(({ gained }) => gained);
    return players[own].gained - sum(others) / others.length;
  });
  return sum(figures) / figures.length;
}

/** The time of each hint, and of all the computers between two moves of seat 0. */
function timesOf<Table extends Series, View extends Series>(
  contest: Contest<Table, View>,
  { scale, seed }: BenchOptions,
): Record<string, number[]> {
  const hints: number[] = [];
  const replies = [0];
  for (let deal = 0; deal < TIMED_DEALS * scale; deal++) {
    playDeal(contest.rules, dealOf(contest, seed + deal), (view, seat) => {
      const start = performance.now();
      const [move] = contest.bot.choose(view, 'hard', NO_DEADLINE);
      const ms = performance.now() - start;
      if (seat === VIEWER) hints.push(ms);
      replies.push(seat === VIEWER ? 0 : (replies.pop() as number) + ms);
      return move;
    });
  }
  return { hint: hints, reply: replies };
}

function benchmarkOf<Table extends Series, View extends Series>(contest: Contest<Table, View>): Benchmark {
  const { name, byWins } = contest;
  return {
    name,
    summary: `Each level among plain players: ${byWins ? 'deals won' : "points in a deal less the mean of the others'"}`,
    run(options) {
      const deals = Math.ceil(contest.deals * options.scale);
      for (const level of LEVELS) {
        const figures = Array.from({ length: deals }, (_, deal) => {
          progress(`${name}, ${level}`, deal + 1, deals);
          return figureOf(contest, level, options.seed + deal);
        });
        report(`${name}, ${level}`, byWins ? rate(figures) : mean(figures));
      }
      for (const [what, times] of Object.entries(timesOf(contest, options)))
        report(
          `${name}, hard: time of a ${what}`,
          `p99 ${percentile(times, 99).toFixed(0)} ms (n = ${times.length})`,
        );
    },
  };
}

const BATAK = { rules: batak.rules, bot: batakBot, plain: plainBatak, deals: 10 };
const PISTI = { rules: pisti.rules, bot: pistiBot, plain: plainPisti, deals: 20 };

export const BENCHMARKS: Benchmark[] = [
  benchmarkOf({
    name: 'hearts',
    rules: hearts.rules,
    options: hearts.DEFAULTS,
    bot: heartsBot,
    plain: plainHearts,
    deals: 10,
  }),
  benchmarkOf({ ...BATAK, name: 'batak', options: batak.DEFAULTS }),
  benchmarkOf({ ...BATAK, name: 'batak-partners', options: { ...batak.DEFAULTS, partners: true } }),
  benchmarkOf({ ...PISTI, name: 'pisti', options: pisti.DEFAULTS }),
  benchmarkOf({
    ...PISTI,
    name: 'pisti-partners',
    options: { ...pisti.DEFAULTS, players: 4, partners: true },
  }),
  benchmarkOf({
    name: 'crazy-eights',
    rules: eights.rules,
    options: eights.DEFAULTS,
    bot: eightsBot,
    plain: plainShedder(eights.rules),
    deals: 40,
    byWins: true,
  }),
  benchmarkOf({
    name: 'pis-yedili',
    rules: seven.rules,
    options: seven.DEFAULTS,
    bot: sevenBot,
    plain: plainShedder(seven.rules),
    deals: 20,
    byWins: true,
  }),
];

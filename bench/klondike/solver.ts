import { execSync } from 'node:child_process';
import { deadlineIn } from '../../lambda/engine/deadline.ts';
import { deal, isWon, type Table } from '../../lambda/games/klondike/rules/table.ts';
import { type Solution, solve } from '../../lambda/games/klondike/strategy/solver.ts';
import { type Benchmark, rate, report, sum } from '../report.ts';
import { DRAWS, forSeeds, played, spread, timed } from './common.ts';

const DEALS = 200;
const BUDGET_MS = 1000;

interface Answer {
  readonly verdict: Solution['verdict'];
  readonly ms: number;
}

export const SOLVER: Benchmark = {
  name: 'solver',
  summary: 'Klondike deals decided with every card known, beside a peer if one is given',
  run(options) {
    for (const draw of DRAWS) {
      const label = `solver, draw ${draw}`;
      const ours = forSeeds(label, DEALS, options, (seed) => answerTo(deal(seed, draw)));
      describe(label, ours);
      if (!options.peer) continue;
      const theirs = askPeer(
        options.peer,
        ours.map((_, index) => deal(options.seed + index, draw)),
      );
      describe(`peer, draw ${draw}`, theirs);
      compare(label, ours, theirs);
    }
    report(
      'solver: array memory of the process',
      `${(process.memoryUsage().arrayBuffers / 1e6).toFixed(0)} MB`,
    );
  },
};

function answerTo(table: Table): Answer {
  const { result, ms } = timed(() => solve(table, { deadline: deadlineIn(BUDGET_MS) }));
  if (result.verdict === 'winnable' && !isWon(result.moves.reduce(played, table))) {
    throw new Error('A solution does not win');
  }
  return { verdict: result.verdict, ms };
}

function isDecided({ verdict, ms }: Answer, within = BUDGET_MS): boolean {
  return verdict !== 'unknown' && ms <= within;
}

function describe(label: string, answers: readonly Answer[]): void {
  for (const within of [10, 100, BUDGET_MS]) {
    report(
      `${label}: decided in ${within} ms`,
      rate(answers.map((answer) => Number(isDecided(answer, within)))),
    );
  }
  for (const verdict of ['winnable', 'unwinnable']) {
    report(`${label}: proved ${verdict}`, rate(answers.map((answer) => Number(answer.verdict === verdict))));
  }
  report(`${label}: time`, spread(answers.map(({ ms }) => ms)));
}

function askPeer(command: string, tables: readonly Table[]): Answer[] {
  const lines = tables.map(({ stockSeen: _, ...position }, id) =>
    JSON.stringify({ id, game: 'klondike', ...position }),
  );
  const output = execSync(command, { input: `${lines.join('\n')}\n`, encoding: 'utf8', maxBuffer: 2 ** 30 });
  const answers: Answer[] = output
    .split('\n')
    .filter(Boolean)
    .map((line) => JSON.parse(line));
  if (answers.length !== tables.length || answers.some(({ verdict, ms }) => !verdict || !(ms >= 0))) {
    throw new Error(`The peer must give a verdict and its ms for each of the ${tables.length} lines`);
  }
  return answers;
}

function compare(label: string, ours: readonly Answer[], theirs: readonly Answer[]): void {
  const both = [...ours.keys()].filter((index) => isDecided(ours[index]) && isDecided(theirs[index]));
  const [ourTime, theirTime] = [ours, theirs].map((answers) => sum(both.map((index) => answers[index].ms)));
  const disputed = both.filter((index) => ours[index].verdict !== theirs[index].verdict);
  report(`${label}: verdicts that differ from the peer's`, `${disputed.length} of ${both.length}`);
  report(
    `${label}: time over the peer's, where both decide`,
    `${(ourTime / theirTime).toFixed(2)} (${ourTime.toFixed(0)} ms to ${theirTime.toFixed(0)} ms)`,
  );
}

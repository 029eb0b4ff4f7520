import { Command, InvalidArgumentError } from 'commander';
import { BENCHMARKS as catAndMouse } from './cat-and-mouse/index.ts';
import { BENCHMARKS as hands } from './hands/index.ts';
import { BENCHMARKS as klondike } from './klondike/index.ts';
import type { BenchOptions } from './report.ts';
import { BENCHMARKS as service } from './service/index.ts';
import { BENCHMARKS as understanding } from './understanding/index.ts';
import { BENCHMARKS as words } from './words/index.ts';

const BENCHMARKS = [...understanding, ...words, ...klondike, ...catAndMouse, ...hands, ...service];

/** Tuning uses the seeds below this one, so that no figure is reported on a deal that was tuned on. */
const FIRST_REPORT_SEED = 1_000_000;

function positive(text: string): number {
  const value = Number(text);
  if (!(value > 0 && Number.isFinite(value)))
    throw new InvalidArgumentError('It must be a number above zero.');
  return value;
}

const program = new Command('npm run bench --')
  .argument('[names...]', 'the benchmarks to run; all of them by default')
  .option('--scale <n>', 'multiplies every sample size', positive, 1)
  .option('--seed <n>', 'the first seed', positive, FIRST_REPORT_SEED)
  .option('--peer <command>', 'a solver that speaks the `solve` lines, to time beside ours')
  .addHelpText(
    'after',
    `\nBenchmarks:\n${BENCHMARKS.map(({ name, summary }) => `  ${name.padEnd(20)}${summary}`).join('\n')}`,
  )
  .parse();

const unknown = program.args.find((name) => !BENCHMARKS.some((benchmark) => benchmark.name === name));
if (unknown) program.error(`There is no benchmark "${unknown}". See --help for the list.`, { exitCode: 2 });

for (const benchmark of BENCHMARKS.filter(
  ({ name }) => program.args.length === 0 || program.args.includes(name),
)) {
  console.log(`\n${benchmark.name}: ${benchmark.summary}`);
  await benchmark.run(program.opts<BenchOptions>());
}

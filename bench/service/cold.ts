import { execFile } from 'node:child_process';
import { stat, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { promisify } from 'node:util';
import { type BenchOptions, percentile, progress, report } from '../report.ts';
import { environmentWith } from './lambda-process.ts';
import { midGamePlayer } from './saves.ts';
import { envelopeFor, type Service } from './service.ts';

const STARTS = 15;
const USER = 'cold';
const SCREEN = { width: 1280, height: 800 };

/** Processor time counts every thread, and varies less than the clock does on a busy machine. */
const TELL_TIME = `const { user, system } = process.cpuUsage(); process.stderr.write(String((user + system) / 1000));`;

const ONE_REQUEST = `
import { handler } from './index.mjs';
await handler(JSON.parse(process.argv[2]));
${TELL_TIME}
process.exit();`;

/** The first is the measure of a cold start. The others are the slowest things that a first request can ask. */
const REQUESTS = [
  { label: 'a move', line: 'draw', outcome: 'saved' },
  { label: 'a question', line: 'what is in column four' },
  { label: 'a move, with a screen', line: 'draw', outcome: 'saved', viewport: SCREEN },
  { label: 'a winnable deal', line: 'play klondike', outcome: 'saved', fresh: true },
  { label: 'a Klondike hint', line: 'hint' },
  { label: '"can I still win"', line: 'can i still win' },
];

interface Start {
  readonly ms: number;
  readonly cpu: number;
  readonly stdout: string;
}

function medianOf(starts: readonly Start[], measure: 'ms' | 'cpu'): number {
  return percentile(
    starts.map((start) => start[measure]),
    50,
  );
}

export async function coldStart(service: Service, { scale, seed }: BenchOptions): Promise<void> {
  const script = join(dirname(service.bundle), 'one-request.mjs');
  await writeFile(script, ONE_REQUEST);
  const env = environmentWith(service.variables);
  async function time(...args: string[]): Promise<Start> {
    const started = performance.now();
    const { stdout, stderr } = await promisify(execFile)(process.execPath, args, { env });
    return { ms: performance.now() - started, cpu: Number(stderr), stdout };
  }

  const starts = Math.ceil(STARTS * scale);
  const bare: Start[] = [];
  const times = REQUESTS.map((): Start[] => []);
  for (let run = 0; run < starts; run++) {
    const player = midGamePlayer(seed + run);
    for (const [index, { line, outcome, viewport, fresh }] of REQUESTS.entries()) {
      await service.store.replacePlayer(USER, fresh ? { ...player, current: null, games: {} } : player);
      bare.push(await time('-e', TELL_TIME));
      const start = await time(script, JSON.stringify(envelopeFor(USER, line, { viewport })));
      const { stdout } = start;
      const logged = JSON.parse(stdout);
      if (logged.Faults > 0 || (outcome && logged.outcome !== outcome))
        throw new Error(`"${line}": ${stdout}`);
      times[index].push(start);
    }
    progress('cold starts', run + 1, starts);
  }

  const node = medianOf(bare, 'ms');
  report('The bundle', `${Math.round((await stat(service.bundle)).size / 1024)} KB`);
  report('Bare Node, start to exit (median)', `${node.toFixed(0)} ms (n = ${bare.length})`);
  for (const [index, { label }] of REQUESTS.entries()) {
    const [median, slowest] = [medianOf(times[index], 'ms'), Math.max(...times[index].map(({ ms }) => ms))];
    const cpu = medianOf(times[index], 'cpu') / medianOf(bare, 'cpu');
    const spread = `median ${median.toFixed(0)} ms, slowest ${slowest.toFixed(0)} ms`;
    report(
      `New process: ${label}`,
      `${(median / node).toFixed(2)} times bare Node, and ${cpu.toFixed(2)} in processor time; ${spread} (n = ${starts})`,
    );
  }
}

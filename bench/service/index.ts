import type { Benchmark, BenchOptions } from '../report.ts';
import { coldStart } from './cold.ts';
import { cost } from './cost.ts';
import { crowd } from './crowd.ts';
import { rooms } from './rooms.ts';
import { type Service, withService } from './service.ts';
import { growth, warmMove } from './warm.ts';

function benchmark(
  name: string,
  summary: string,
  measure: (service: Service, options: BenchOptions) => Promise<void>,
): Benchmark {
  return { name, summary, run: (options) => withService((service) => measure(service, options)) };
}

export const BENCHMARKS: Benchmark[] = [
  benchmark('cold-start', 'a new process reads a save and answers, against bare Node', coldStart),
  benchmark('warm-move', 'a move in a running process, against a bare read and write', warmMove),
  benchmark('growth', 'time, memory and size of a move as a game grows long', growth),
  benchmark('crowd', '200 players at once while handler processes are killed', crowd),
  benchmark('rooms', 'reads, writes and time of a move in a room, against a move alone', rooms),
  benchmark('cost', 'what 1,000 games would cost, from measured sizes and times', cost),
];

import { fork } from 'node:child_process';
import { once } from 'node:events';
import type { Readable } from 'node:stream';
import { text } from 'node:stream/consumers';
import type { RequestEnvelope } from 'ask-sdk-model';
import { MOVE_LIMIT } from '../../lambda/play/history.ts';
import type { Player } from '../../lambda/play/player.ts';
import type { Item } from '../../lambda/store/item.ts';
import type { Viewport } from '../../local/echo/envelope.ts';
import { type BenchOptions, percentile, report } from '../report.ts';
import { environmentWith, startLambda } from './lambda-process.ts';
import { drawingPlayer, midGamePlayer, USUAL_GAME } from './saves.ts';
import { bytesOf, envelopeFor, type Service } from './service.ts';

/** A save, and the request that is made of it again and again. */
export interface Case {
  readonly item: Item;
  readonly event: RequestEnvelope;
}

export interface Job {
  readonly bundle: string;
  readonly cases: readonly Case[];
  readonly warmUp: number;
  readonly runs: number;
}

export interface Samples {
  readonly bare: number[];
  readonly skill: number[];
  readonly allocated: number[];
}

const WARM_RUNS = { warmUp: 100, runs: 200 };
const GROWTH_RUNS = { warmUp: 20, runs: 60 };
const PLAYERS = 3;
/** Pairs of a draw and an undo, which fill a save's receipts as real play does. */
const ROUND_TRIPS = 16;
/** Room for the longest game's request to finish between two collections. */
const LARGE_NURSERY = ['--min-semi-space-size=128', '--max-semi-space-size=128'];

const median = (values: readonly number[]): number => percentile(values, 50);

export async function warmMove(service: Service, { scale, seed }: BenchOptions): Promise<void> {
  const players = Array.from({ length: PLAYERS }, (_, index) => midGamePlayer(seed + index));
  for (const [label, viewport] of [['by voice'], ['with a screen', { width: 1280, height: 800 }]] as const) {
    const cases = await casesFor(service, players, viewport);
    const samples = await measure(service, { ...WARM_RUNS, runs: Math.ceil(WARM_RUNS.runs * scale), cases });
    const [bare, skill] = [samples.flatMap(({ bare }) => bare), samples.flatMap(({ skill }) => skill)];
    const times = `${median(skill).toFixed(2)} ms against ${median(bare).toFixed(2)} ms`;
    const ratio = (median(skill) / median(bare)).toFixed(2);
    report(
      `Warm move ${label} (median)`,
      `${ratio} times a bare read and write; ${times} (n = ${skill.length})`,
    );
  }
}

export async function growth(service: Service, { scale, seed }: BenchOptions): Promise<void> {
  const lengths = [USUAL_GAME, 10 * USUAL_GAME, MOVE_LIMIT - 1];
  const cases = await casesFor(
    service,
    lengths.map((length) => drawingPlayer(seed, length)),
  );
  const runs = Math.ceil(GROWTH_RUNS.runs * scale);
  const samples = await measure(service, { ...GROWTH_RUNS, runs, cases }, LARGE_NURSERY);
  const figures = samples.map(({ skill, allocated }, index) => ({
    ms: median(skill),
    'KB allocated': median(allocated) / 1024,
    'KB stored': bytesOf(cases[index].item) / 1024,
  }));
  for (const [index, figure] of figures.entries()) {
    const usual = Object.values(figures[0]);
    const parts = Object.entries(figure).map(
      ([unit, value], at) => `${value.toFixed(1)} ${unit} (x${(value / usual[at]).toFixed(1)})`,
    );
    const label = `A move after ${lengths[index]} moves (x${(lengths[index] / USUAL_GAME).toFixed(0)})`;
    report(label, `${parts.join(', ')} (n = ${runs})`);
  }
}

async function casesFor(service: Service, players: readonly Player[], viewport?: Viewport): Promise<Case[]> {
  const lambda = startLambda(service.bundle, service.variables);
  const cases: Case[] = [];
  try {
    for (const [index, player] of players.entries()) {
      const userId = `warm-${index}`;
      await service.store.replacePlayer(userId, player);
      let attributes: Record<string, unknown> | undefined;
      for (const line of Array(ROUND_TRIPS).fill(['draw', 'undo']).flat()) {
        attributes = (await lambda.invoke(envelopeFor(userId, line, { attributes }))).sessionAttributes;
      }
      const event = envelopeFor(userId, 'draw', { attributes, viewport });
      cases.push({ item: await service.itemOf(userId), event });
    }
  } finally {
    await lambda.kill();
  }
  return cases;
}

/** The skill's move and the bare calls take turns, so that a busy machine slows both alike. */
async function measure(
  service: Service,
  job: Omit<Job, 'bundle'>,
  execArgv: string[] = [],
): Promise<Samples[]> {
  const child = fork(new URL('warm-process.mjs', import.meta.url), {
    execArgv: ['--no-warnings', ...execArgv],
    env: environmentWith(service.variables),
    stdio: ['ignore', 'pipe', 'inherit', 'ipc'],
  });
  child.send({ ...job, bundle: service.bundle });
  const [[samples], log] = await Promise.all([once(child, 'message'), text(child.stdout as Readable)]);
  const unsaved = log.split('\n').find((line) => line && JSON.parse(line).outcome !== 'saved');
  if (unsaved) throw new Error(`A timed request made no move: ${unsaved}`);
  return samples;
}

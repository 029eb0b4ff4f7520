import { randomInt } from 'node:crypto';
import { createReadStream } from 'node:fs';
import { resolve } from 'node:path';
import envPaths from 'env-paths';
import { SEEDS } from '../../lambda/engine/random.ts';
import { Conversation, type ConversationOptions } from '../conversation.ts';
import { connectTo } from '../database/connection.ts';
import { causeOf, Failure } from '../failure.ts';
import { PositionError } from '../position/fields.ts';
import { type GameTable, KEPT_OF_A_POSITION, readPosition } from '../position/position.ts';
import { wholeTextOf } from './lines.ts';

/** The flags that `play` and `serve` share. */
export interface TableFlags {
  readonly data?: string;
  readonly endpoint?: string;
  readonly user?: string;
  readonly locale?: string;
  readonly seed?: number;
  readonly position?: string;
  readonly log?: boolean;
}

const LEAVING_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/**
 * Opens the games that the flags name, hands them to `use`, and closes them afterwards. `leaving` is aborted
 * by Ctrl-C or a request to end the process; a second one ends it at once.
 */
export async function withTable(
  flags: TableFlags,
  use: (options: ConversationOptions, leaving: AbortSignal) => Promise<void>,
): Promise<void> {
  const { user, locale, seed, endpoint } = flags;
  const start = flags.position && (await loadPosition(flags.position, seed ?? randomInt(SEEDS)));
  const folder = resolve(flags.data ?? envPaths('spoken-solitaire', { suffix: '' }).data);
  const database = endpoint
    ? await connectTo(endpoint)
    : await (await import('../database/embedded.ts')).openEmbedded(folder);
  const leaving = new AbortController();
  for (const signal of LEAVING_SIGNALS) process.once(signal, () => leaving.abort());
  try {
    const log = flags.log ? (entry: object): void => console.error(JSON.stringify(entry)) : undefined;
    const skillId = process.env.SKILL_ID || undefined;
    const options = { store: database.store, user, locale, seed, log, skillId };
    if (start) await new Conversation(options).setUp(start).catch(cannotSave);
    await use(options, leaving.signal);
  } finally {
    await database.close();
  }
}

function cannotSave(error: unknown): never {
  throw new Failure('surroundings', `Cannot start from the position. ${causeOf(error)}.`);
}

async function loadPosition(file: string, seed: number): Promise<GameTable> {
  const text = await wholeTextOf(createReadStream(file), KEPT_OF_A_POSITION).catch((error) => {
    throw new Failure('input', `Cannot read the position ${file}: ${causeOf(error)}.`);
  });
  try {
    return readPosition(text, seed);
  } catch (error) {
    throw error instanceof PositionError ? new Failure('input', `${file}: ${error.message}`) : error;
  }
}

// The data folder's lock, and the check of its files.

import { mkdir, readdir, readFile, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { Level } from 'level';
import * as v from 'valibot';
import { causeOf, Failure } from '../failure.ts';
import { DEFAULT_TABLE, KEY } from './connection.ts';

/** What dynalite needs of its own record of the table. It crashes on a record that lacks any of it. */
const TableRecord = v.object({
  TableName: v.literal(DEFAULT_TABLE),
  TableStatus: v.literal('ACTIVE'),
  KeySchema: v.tuple(
    KEY.map(({ AttributeName, KeyType }) =>
      v.object({ AttributeName: v.literal(AttributeName), KeyType: v.literal(KeyType) }),
    ),
  ),
  AttributeDefinitions: v.tuple(
    KEY.map(({ AttributeName }) =>
      v.object({ AttributeName: v.literal(AttributeName), AttributeType: v.literal('S') }),
    ),
  ),
});

async function open(path: string, createIfMissing = true): Promise<Level<string, unknown>> {
  const level = new Level<string, unknown>(path, { createIfMissing, valueEncoding: 'json' });
  await level.open();
  return level;
}

export function isHeld(error: unknown): boolean {
  return (error as { cause?: { code?: string } }).cause?.code === 'LEVEL_LOCKED';
}

/** What to tell the player of an error met in opening the data folder. */
export function failureIn(folder: string, error: unknown, what: string): Failure {
  if (error instanceof Failure) return error;
  return new Failure(
    'surroundings',
    isHeld(error)
      ? `The data folder ${folder} is in use by another process, which does not share it. Close that game, or give another folder with --data.`
      : `${what}: ${causeOf(error)}.`,
  );
}

/** An empty LevelDB serves as the lock, since the system frees it however the process ends. */
export async function hold(folder: string): Promise<{ close(): Promise<void> }> {
  await mkdir(folder, { recursive: true }).catch((error) => {
    throw failureIn(folder, error, `Cannot keep games in ${folder}`);
  });
  const path = join(folder, 'lock');
  try {
    await mkdir(path, { recursive: true });
    return await open(path).catch(async (error) => {
      if (isHeld(error)) throw error;
      // Without this file LevelDB starts afresh. Its LOCK file stays, so two processes cannot both get in.
      await rm(join(path, 'CURRENT'), { force: true });
      return open(path);
    });
  } catch (error) {
    throw isHeld(error) ? error : failureIn(folder, error, `Cannot make the lock ${path}`);
  }
}

async function readThrough(path: string): Promise<void> {
  const level = await open(path, false);
  try {
    const records = await level.iterator().all();
    const table = records.find(([key]) => key === `table~${DEFAULT_TABLE}`);
    if (!v.is(TableRecord, table?.[1])) throw new Error('the record of the table is lost');
  } finally {
    await level.close();
  }
}

/**
 * dynalite meets a file that it cannot read with an uncaught exception, so every record is read here first.
 * That is done on a copy, since LevelDB rewrites what it opens and deletes the files that it cannot place.
 */
export async function checkGames(games: string): Promise<void> {
  const files = (await readdir(games, { withFileTypes: true })).filter((entry) => !entry.isDirectory());
  if (files.length === 0) return;
  const copy = `${games}.check`;
  await rm(copy, { recursive: true, force: true });
  await mkdir(copy);
  try {
    for (const { name } of files) await writeFile(join(copy, name), await readFile(join(games, name)));
    await readThrough(copy).catch((error) => {
      const cause = files.some(({ name }) => name === 'CURRENT')
        ? causeOf(error)
        : 'the file CURRENT is missing';
      throw new Failure(
        'surroundings',
        `The saved games in ${games} are damaged (${cause.replaceAll(copy, games).replace(/\p{Cc}/gu, ' ')}). They have been left as they are. ` +
          'Put back a copy of that folder, or rename it to start again with no games.',
      );
    });
  } finally {
    await rm(copy, { recursive: true, force: true });
  }
  // Sound files may still be read-only, or open in another process.
  await (await open(games)).close();
}

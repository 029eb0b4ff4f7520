/** Turns the `player` data of one format version into that of the next. */
export type Migration = (data: unknown) => unknown;

/** The first turns version 1 into version 2, and so on. Append only: an entry serves for as long as any save may. */
const MIGRATIONS: readonly Migration[] = [];

export const FORMAT_VERSION = MIGRATIONS.length + 1;

export function migrate(data: unknown, version: number, chain: readonly Migration[] = MIGRATIONS): unknown {
  return chain.slice(version - 1).reduce((older, migration) => migration(older), data);
}

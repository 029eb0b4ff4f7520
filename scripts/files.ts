import { mkdir, readdir, rename, rm, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';

const UNFINISHED = '.part';

/** Whoever runs the file meanwhile gets the old one or the new one, never half of it. */
export async function writeAtomically(
  path: string,
  contents: string | Uint8Array,
  mode?: number,
): Promise<void> {
  await mkdir(dirname(path), { recursive: true });
  const part = `${path}.${process.pid}${UNFINISHED}`;
  await writeFile(part, contents, { mode });
  await rename(part, path);
}

/** Removes what earlier builds left in a folder. */
export async function removeAllBut(folder: string, kept: readonly string[]): Promise<void> {
  for (const name of await readdir(folder)) {
    const path = join(folder, name);
    if (!kept.includes(path) && !name.endsWith(UNFINISHED)) await rm(path, { recursive: true, force: true });
  }
}

import { mkdtemp, readdir, readFile, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { buildPage } from '../local/web/build.ts';
import { writeAtomically } from './files.ts';

const FOLDER = fileURLToPath(new URL('../dist/web', import.meta.url));

/** Builds the browser's page aside, so that a server starting meanwhile reads no half-written file. */
export async function bundlePage(): Promise<void> {
  const aside = await mkdtemp(join(tmpdir(), 'spoken-solitaire-page-'));
  try {
    await buildPage(aside);
    for (const name of await readdir(aside)) {
      await writeAtomically(join(FOLDER, name), await readFile(join(aside, name)));
    }
  } finally {
    await rm(aside, { recursive: true, force: true });
  }
}

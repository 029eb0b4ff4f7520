import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { removeAllBut, writeAtomically } from './files.ts';

const ROOT = fileURLToPath(new URL('..', import.meta.url));
const FOLDER = join(ROOT, 'dist/cli');
const COMMAND = 'spoken-solitaire';
const EXECUTABLE = 0o755;

/** Bundles the command, in chunks that each subcommand loads as it needs them. */
export async function bundleCommand(): Promise<void> {
  const { outputFiles } = await build({
    absWorkingDir: ROOT,
    entryPoints: { [COMMAND]: 'local/cli/main.ts' },
    outdir: FOLDER,
    outExtension: { '.js': '.mjs' },
    bundle: true,
    splitting: true,
    platform: 'node',
    format: 'esm',
    target: 'node20',
    mainFields: ['module', 'main'],
    // LevelDB is a native addon, and dynalite finds its own files by computed names.
    external: ['dynalite', 'level'],
    // The bundled CommonJS packages call require for Node's own modules.
    banner: {
      js: "import { createRequire as requireFrom } from 'node:module'; const require = requireFrom(import.meta.url);",
    },
    write: false,
    logLevel: 'warning',
  });
  const command = join(FOLDER, `${COMMAND}.mjs`);
  // Chunks are named by their contents, so with the command written last it never names a missing one.
  for (const { path, contents } of outputFiles.toSorted(
    (a, b) => Number(a.path === command) - Number(b.path === command),
  )) {
    await writeAtomically(path, contents, path === command ? EXECUTABLE : undefined);
  }
  await removeAllBut(
    FOLDER,
    outputFiles.map(({ path }) => path),
  );
}

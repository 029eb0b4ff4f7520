import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { writeAtomically } from './files.ts';

const ROOT = fileURLToPath(new URL('..', import.meta.url));

/** Writes the one file that is deployed. */
export async function bundleLambda(outfile = `${ROOT}dist/lambda/index.mjs`): Promise<void> {
  const { outputFiles } = await build({
    absWorkingDir: ROOT,
    entryPoints: ['lambda/index.ts'],
    bundle: true,
    write: false,
    platform: 'node',
    target: 'node20',
    format: 'esm',
    mainFields: ['module', 'main'],
    minify: true,
    banner: { js: "import{createRequire}from'node:module';const require=createRequire(import.meta.url);" },
    logLevel: 'silent',
  });
  await writeAtomically(outfile, outputFiles[0].text);
}

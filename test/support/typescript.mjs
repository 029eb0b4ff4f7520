// Lets Node itself load the TypeScript. Vitest's own loader reads each import through a getter, and tsx renames each
// closure as it is made: both slow the searches several times over.

import { readFile } from 'node:fs/promises';
import { register } from 'node:module';
import { isMainThread } from 'node:worker_threads';

if (isMainThread) register(import.meta.url);

export async function load(url, context, next) {
  if (!url.endsWith('.ts')) return next(url, context);
  const { transform } = await import('esbuild');
  const options = {
    loader: 'ts',
    target: 'node20',
    sourcefile: url,
    supported: { 'import-attributes': true },
  };
  const { code } = await transform(await readFile(new URL(url), 'utf8'), { ...options, sourcemap: 'inline' });
  return { format: 'module', source: code, shortCircuit: true };
}

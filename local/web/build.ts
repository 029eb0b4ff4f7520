import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';

/** Writes the files that the server sends. The renderer is not among them: it is served from its package. */
export async function buildPage(folder: string): Promise<void> {
  await build({
    absWorkingDir: fileURLToPath(new URL('page', import.meta.url)),
    entryPoints: ['main.ts', 'page.css', 'index.html', 'icon.svg'],
    outdir: folder,
    bundle: true,
    format: 'esm',
    target: 'es2022',
    loader: { '.html': 'copy', '.svg': 'copy' },
    logLevel: 'warning',
  });
}

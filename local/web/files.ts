import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';

export interface File {
  readonly type: string;
  readonly body: Buffer | string;
}

const SCRIPT = 'text/javascript; charset=utf-8';

/** Everything that can be fetched, by its path. No part of a request ever becomes part of a file's name. */
export async function readFiles(pageFolder: URL): Promise<ReadonlyMap<string, File>> {
  const own = (name: string): URL => new URL(name, pageFolder);
  const sources = [
    ['/', 'text/html; charset=utf-8', own('index.html')],
    ['/page.css', 'text/css; charset=utf-8', own('page.css')],
    ['/icon.svg', 'image/svg+xml', own('icon.svg')],
    ['/main.js', SCRIPT, own('main.js')],
    ['/apl.js', SCRIPT, createRequire(import.meta.url).resolve('apl-viewhost-web')],
  ] as const;
  return new Map(
    await Promise.all(
      sources.map(async ([path, type, source]) => [path, { type, body: await readFile(source) }] as const),
    ),
  );
}

import { fileURLToPath } from 'node:url';
import { buildPage } from '../local/web/build.ts';
import { bundleCommand } from './command-bundle.ts';
import { bundleLambda } from './lambda-bundle.ts';

await Promise.all([
  bundleLambda(),
  bundleCommand(),
  buildPage(fileURLToPath(new URL('../dist/web', import.meta.url))),
]);

import { bundleCommand } from './command-bundle.ts';
import { bundleLambda } from './lambda-bundle.ts';
import { bundlePage } from './page-bundle.ts';

await Promise.all([bundleLambda(), bundleCommand(), bundlePage()]);

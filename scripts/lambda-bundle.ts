import { readdirSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { build, type Plugin } from 'esbuild';
import { inParts, joined } from './deferred-parts.ts';
import { writeAtomically } from './files.ts';

const ROOT = fileURLToPath(new URL('..', import.meta.url));

/**
 * Parts of the ASK SDK that the skill never runs on Lambda but every cold start would parse, and what takes
 * their place.
 */
const LEFT_OUT: Readonly<Record<string, string>> = {
  // The skill calls no Alexa service, and needs only the model's types.
  'ask-sdk-model': 'export const services = {};',
  './service/DefaultApiClient': '',
  './util/ViewportUtils': '',
  './util/ComponentUtils': '',
  './components/ComponentInterface': '',
};

const leaveOut: Plugin = {
  name: 'leave-out',
  setup(bundler) {
    const filter = new RegExp(`^(${Object.keys(LEFT_OUT).join('|')})$`);
    bundler.onResolve({ filter }, ({ path, importer }) =>
      importer.includes('node_modules') ? { path, namespace: 'left-out' } : null,
    );
    bundler.onLoad({ filter, namespace: 'left-out' }, ({ path }) => ({
      contents: LEFT_OUT[path],
      resolveDir: ROOT,
    }));
  },
};

/** What most requests do not need: the games that are not in use, the searches, the screen and rooms. */
const DEFERRED = [
  ...readdirSync(`${ROOT}lambda/games`, { withFileTypes: true }).flatMap((game) =>
    game.isDirectory() ? `games/${game.name}/index.ts` : [],
  ),
  ...['hint', 'solver', 'hindsight'].map((name) => `games/klondike/strategy/${name}.ts`),
  'games/cat-and-mouse/strategy/hard/network.ts',
  'hearing/weights.ts',
  'screen/render.ts',
  'screen/touch.ts',
  ...['entrance', 'log', 'membership', 'news', 'speaker', 'standing', 'visit'].map(
    (name) => `play/friends/${name}.ts`,
  ),
];

/** Writes the one file that is deployed. */
export async function bundleLambda(outfile = `${ROOT}dist/lambda/index.mjs`): Promise<void> {
  const parts = inParts(`${ROOT}lambda`, 'index.ts', DEFERRED);
  const { outputFiles } = await build({
    ...parts,
    absWorkingDir: ROOT,
    bundle: true,
    write: false,
    platform: 'node',
    target: 'node20',
    // Only the signer's ES modules can be pruned to what is used.
    mainFields: ['module', 'main'],
    // Imported only by code of the signer's that is pruned, but esbuild would still make a part of it.
    external: ['@smithy/core/event-streams'],
    plugins: [leaveOut, ...parts.plugins],
    logLevel: 'silent',
  });
  await writeAtomically(outfile, joined(outputFiles, ['handler']));
}

import { fileURLToPath } from 'node:url';
import { build, type Plugin } from 'esbuild';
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

/** One other character, which esbuild leaves in a regular expression, would double the whole source in memory. */
function inAscii(code: string): string {
  return code.replace(/[\u0080-\uffff]/g, (each) => `\\u${each.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

/** Writes the one file that is deployed. */
export async function bundleLambda(outfile = `${ROOT}dist/lambda/index.mjs`): Promise<void> {
  const { outputFiles } = await build({
    absWorkingDir: ROOT,
    entryPoints: ['lambda/index.ts'],
    bundle: true,
    write: false,
    platform: 'node',
    target: 'node20',
    // Only the signer's ES modules can be pruned to what is used.
    mainFields: ['module', 'main'],
    minify: true,
    plugins: [leaveOut],
    // A script inside a module: `import` loads every lazy part of a built-in module, and `require` does not.
    // It is wrapped in a `function`, which V8 compiles at once, where it would read an arrow twice.
    format: 'cjs',
    supported: { 'dynamic-import': false },
    banner: { js: "import{createRequire}from'node:module';const skill={};(function(module,require){" },
    footer: { js: '})(skill,createRequire(import.meta.url));export const{handler}=skill.exports;' },
    logLevel: 'silent',
  });
  await writeAtomically(outfile, inAscii(outputFiles[0].text));
}

import { fileURLToPath } from 'node:url';
import { build, type Plugin } from 'esbuild';
import { writeAtomically } from './files.ts';

const ROOT = fileURLToPath(new URL('..', import.meta.url));

/**
 * Parts of the two SDKs that the skill never runs on Lambda but every cold start would parse, and what takes
 * their place. The bundle's tests make each kind of database call without them.
 */
const LEFT_OUT: Readonly<Record<string, string>> = {
  // Lambda puts the role's credentials in the environment: there is no profile, sign-on or metadata service.
  '@aws-sdk/credential-provider-node':
    "export { fromEnv as defaultProvider } from '@aws-sdk/credential-provider-env';",
  // DynamoDB's calls use no event streams, endpoint discovery or CRC32 from zlib.
  '@smithy/core/event-streams': '',
  '@aws-sdk/endpoint-cache': 'export class EndpointCache {}',
  'node:zlib': '',
  // lambda/store/client.ts names the endpoint itself.
  './endpoint/endpointResolver': 'export const defaultEndpointResolver = undefined;',
  // The store does its own retrying. An idle step stays, because signing is placed after it by name.
  '@smithy/core/retry': `
    const step = { name: 'retryMiddleware', step: 'finalizeRequest', priority: 'high' };
    export const getRetryPlugin = () => ({ applyToStack: (stack) => stack.add((next) => next, step) });
    export const resolveRetryConfig = (config) => config;
    export let DEFAULT_RETRY_MODE, RETRY_MODES, NODE_MAX_ATTEMPT_CONFIG_OPTIONS, NODE_RETRY_MODE_CONFIG_OPTIONS;`,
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
    // Only the SDK's ES modules can be pruned to the calls that are made.
    mainFields: ['module', 'main'],
    minify: true,
    plugins: [leaveOut],
    define: {
      // The warning is about Node 20, which the stack does not deploy.
      'process.env.AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED': '"true"',
      // Merely asking whether a response is a web stream makes Node load them. None ever is.
      ReadableStream: 'undefined',
      Blob: 'undefined',
    },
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

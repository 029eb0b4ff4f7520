import { defineConfig } from 'vitest/config';

/** These change a module or the environment, so each has a worker to itself. The others share what is loaded. */
const APART = [
  'test/handlers/bundle.test.ts',
  'test/handlers/screen.test.ts',
  'test/infra/stack.test.ts',
  'test/store/client.test.ts',
];

const ROOT = import.meta.dirname.replaceAll('\\', '/').replace(/[^\w/]/g, '\\$&');
/** Node loads these itself, through test/support/typescript.mjs. */
const SOURCE = new RegExp(`${ROOT}/(lambda|local|bench|infra|scripts)/.*\\.ts$`);

export default defineConfig({
  test: {
    projects: [
      { extends: true, test: { name: 'apart', include: APART } },
      {
        extends: true,
        test: {
          name: 'sharing',
          include: ['test/**/*.test.ts'],
          exclude: APART,
          isolate: false,
          setupFiles: ['test/support/fresh-helpers.ts'],
          execArgv: ['--import', './test/support/typescript.mjs'],
          server: { deps: { external: [SOURCE] } },
        },
      },
    ],
    maxWorkers: 2,
    // No test measures time; these limits only end a hang.
    testTimeout: 240_000,
    hookTimeout: 240_000,
    env: {
      AWS_ACCESS_KEY_ID: 'local',
      AWS_SECRET_ACCESS_KEY: 'local',
      AWS_REGION: 'us-east-1',
      AWS_ENDPOINT_URL: 'http://127.0.0.1:1',
      AWS_EC2_METADATA_DISABLED: 'true',
      AWS_SDK_JS_NODE_VERSION_SUPPORT_WARNING_DISABLED: 'true',
      CDK_DISABLE_CLI_TELEMETRY: 'true',
    },
  },
});

import { defineConfig } from 'vitest/config';

/** These mock nothing, so their files share a worker, its loaded modules and its compiled code. */
const SHARING = [
  'test/{dialog,engine,games,hearing,screen,strategy}/**/*.test.ts',
  'test/friends/{format,hearing,rooms,secrets}.test.ts',
];

export default defineConfig({
  test: {
    projects: [
      { extends: true, test: { name: 'apart', include: ['test/**/*.test.ts'], exclude: SHARING } },
      { extends: true, test: { name: 'sharing', include: SHARING, isolate: false } },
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

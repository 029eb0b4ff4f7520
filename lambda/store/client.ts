import { DynamoDBClient, type DynamoDBClientConfig } from '@aws-sdk/client-dynamodb';

/** The SDK's own defaults. Left unsaid, each is looked for in files under ~/.aws on the first call. */
const SETTLED: DynamoDBClientConfig = {
  accountIdEndpointMode: 'preferred',
  authSchemePreference: [],
  defaultsMode: 'legacy',
  endpointDiscoveryEnabled: false,
  retryMode: 'standard',
  useDualstackEndpoint: false,
  useFipsEndpoint: false,
};

/** These only describe a call to others, and take time on every one. */
const UNWANTED_STEPS = ['getUserAgentMiddleware', 'loggerMiddleware'];

/** The region, credentials and endpoint come from the AWS SDK's environment variables unless they are given. */
export function createClient(config: DynamoDBClientConfig = {}): DynamoDBClient {
  // The store times and repeats each call itself, because it must know how every attempt at a write ended.
  const client = new DynamoDBClient({ ...SETTLED, ...config, maxAttempts: 1 });
  for (const step of UNWANTED_STEPS) client.middlewareStack.remove(step);
  return client;
}

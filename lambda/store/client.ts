import { DynamoDBClient, type DynamoDBClientConfig } from '@aws-sdk/client-dynamodb';

/** Left unsaid, each of these is looked for in files under ~/.aws on the first call. */
const SETTLED: DynamoDBClientConfig = {
  accountIdEndpointMode: 'disabled',
  authSchemePreference: [],
  defaultsMode: 'legacy',
  disableClockSkewCorrection: false,
  endpointDiscoveryEnabled: false,
  ignoreConfiguredEndpointUrls: true,
  retryMode: 'standard',
  useDualstackEndpoint: false,
  useFipsEndpoint: false,
};

/** These only describe a call to others, and take time on every one. */
const UNWANTED_STEPS = ['getUserAgentMiddleware', 'loggerMiddleware'];

/** The SDK's rules also cover partitions and variants that the skill is never deployed to, and slow a cold start. */
function endpointProvider({ Endpoint, Region }: { Endpoint?: string; Region?: string }): { url: URL } {
  const { AWS_ENDPOINT_URL_DYNAMODB, AWS_ENDPOINT_URL } = process.env;
  const named = Endpoint || AWS_ENDPOINT_URL_DYNAMODB || AWS_ENDPOINT_URL;
  return { url: new URL(named || `https://dynamodb.${Region}.amazonaws.com`) };
}

/** The region, credentials and endpoint come from the AWS SDK's environment variables unless they are given. */
export function createClient(config: DynamoDBClientConfig = {}): DynamoDBClient {
  // The store times and repeats each call itself, because it must know how every attempt at a write ended.
  const client = new DynamoDBClient({ ...SETTLED, endpointProvider, ...config, maxAttempts: 1 });
  for (const step of UNWANTED_STEPS) client.middlewareStack.remove(step);
  return client;
}

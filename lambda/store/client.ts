import { DynamoDBClient, type DynamoDBClientConfig } from '@aws-sdk/client-dynamodb';

/** What is left out comes from the AWS SDK's own environment variables. */
export type ClientOptions = Pick<DynamoDBClientConfig, 'endpoint' | 'region' | 'credentials'>;

export function createClient(options: ClientOptions = {}): DynamoDBClient {
  // The store times and repeats each call itself, because it must know how every attempt at a write ended.
  return new DynamoDBClient({ ...options, maxAttempts: 1 });
}

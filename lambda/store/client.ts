import { DynamoDBClient, type DynamoDBClientConfig } from '@aws-sdk/client-dynamodb';

/** What is left out comes from the AWS SDK's own environment variables. */
export function createClient(config: DynamoDBClientConfig = {}): DynamoDBClient {
  // The store times and repeats each call itself, because it must know how every attempt at a write ended.
  return new DynamoDBClient({ ...config, maxAttempts: 1 });
}

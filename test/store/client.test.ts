import { DynamoDBClient } from '@aws-sdk/client-dynamodb';
import { afterEach, expect, test, vi } from 'vitest';
import { createClient } from '../../lambda/store/client.ts';

afterEach(() => vi.unstubAllEnvs());

// Only the rule is asked for an address: nothing is sent.
const addressOf = (client, parameters) => client.config.endpointProvider(parameters).url.href;

test.each(['us-east-1', 'eu-west-1', 'us-west-2'])(
  'the endpoint in %s is the one the SDK names',
  (Region) => {
    vi.stubEnv('AWS_ENDPOINT_URL_DYNAMODB', '');
    vi.stubEnv('AWS_ENDPOINT_URL', '');
    const parameters = { Region, UseFIPS: false, UseDualStack: false };
    expect(addressOf(createClient(), parameters)).toBe(addressOf(new DynamoDBClient(), parameters));
  },
);

test('a given endpoint outranks the variable for DynamoDB, which outranks the general one', () => {
  vi.stubEnv('AWS_ENDPOINT_URL_DYNAMODB', '');
  vi.stubEnv('AWS_ENDPOINT_URL', 'http://127.0.0.1:1/');
  expect(addressOf(createClient(), {})).toBe('http://127.0.0.1:1/');
  vi.stubEnv('AWS_ENDPOINT_URL_DYNAMODB', 'http://127.0.0.1:2/');
  expect(addressOf(createClient(), {})).toBe('http://127.0.0.1:2/');
  expect(addressOf(createClient(), { Endpoint: 'http://127.0.0.1:3/' })).toBe('http://127.0.0.1:3/');
});

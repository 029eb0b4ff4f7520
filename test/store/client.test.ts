import { createServer } from 'node:http';
import { text } from 'node:stream/consumers';
import { DynamoDBClient, GetItemCommand } from '@aws-sdk/client-dynamodb';
import { afterEach, expect, onTestFinished, test, vi } from 'vitest';
import { createClient, endpointOf } from '../../lambda/store/client.ts';
import { listen, shut } from './dynamo.ts';

afterEach(() => vi.unstubAllEnvs());

const INPUT = { TableName: 'games', Key: { pk: { S: 'Pişti' } } };

/** A server on loopback that gives one answer to everything, and keeps what it was sent. */
async function answering(status, answer) {
  const requests = [];
  const server = createServer(async (request, response) => {
    requests.push({ headers: request.headers, body: await text(request) });
    response.writeHead(status).end(answer);
  });
  const endpoint = await listen(server);
  onTestFinished(() => shut(server));
  return { endpoint, requests };
}

// Only the rule is asked for an address: nothing is sent.
test.each(['us-east-1', 'eu-west-1', 'us-west-2'])(
  'the endpoint in %s is the one the SDK names',
  (region) => {
    vi.stubEnv('AWS_ENDPOINT_URL_DYNAMODB', '');
    vi.stubEnv('AWS_ENDPOINT_URL', '');
    const named = new DynamoDBClient().config.endpointProvider({
      Region: region,
      UseFIPS: false,
      UseDualStack: false,
    });
    expect(endpointOf({ region }).href).toBe(named.url.href);
  },
);

test('a given endpoint outranks the variable for DynamoDB, which outranks the general one', () => {
  vi.stubEnv('AWS_ENDPOINT_URL_DYNAMODB', '');
  vi.stubEnv('AWS_ENDPOINT_URL', 'http://127.0.0.1:1/');
  expect(endpointOf({}).href).toBe('http://127.0.0.1:1/');
  vi.stubEnv('AWS_ENDPOINT_URL_DYNAMODB', 'http://127.0.0.1:2/');
  expect(endpointOf({}).href).toBe('http://127.0.0.1:2/');
  expect(endpointOf({ endpoint: 'http://127.0.0.1:3/' }).href).toBe('http://127.0.0.1:3/');
});

test("a call is signed as the SDK signs it, with the environment's region, keys and session token", async () => {
  vi.stubEnv('AWS_REGION', 'eu-west-1');
  vi.stubEnv('AWS_ACCESS_KEY_ID', 'made-up');
  vi.stubEnv('AWS_SECRET_ACCESS_KEY', 'also-made-up');
  vi.stubEnv('AWS_SESSION_TOKEN', 'token');
  const { endpoint, requests } = await answering(200, '{}');
  await createClient({ endpoint }).send('GetItem', INPUT);

  const [{ headers, body }] = requests;
  const credentials = { accessKeyId: 'made-up', secretAccessKey: 'also-made-up', sessionToken: 'token' };
  const signer = await new DynamoDBClient({ endpoint, region: 'eu-west-1', credentials }).config.signer();
  const signingDate = new Date(headers['x-amz-date'].replace(/(....)(..)(..T..)(..)/, '$1-$2-$3:$4:'));
  const { 'x-amz-content-sha256': _, ...unhashed } = headers;
  const signed = await signer.sign({ method: 'POST', path: '/', headers: unhashed, body }, { signingDate });
  expect(headers.authorization).toBe(signed.headers.authorization);
  expect(headers.authorization).toContain('/eu-west-1/dynamodb/');
  expect(headers).toMatchObject({
    'x-amz-security-token': 'token',
    'x-amz-target': 'DynamoDB_20120810.GetItem',
  });
  expect(JSON.parse(body)).toEqual(INPUT);
});

test.each([
  [400, 'com.amazonaws.dynamodb.v20120810#ProvisionedThroughputExceededException'],
  [400, 'com.amazon.coral.service#UnrecognizedClientException'],
  [500, 'com.amazonaws.dynamodb.v20120810#InternalServerError'],
])('a %i of type %s is the error that the SDK throws', async (status, __type) => {
  const { endpoint } = await answering(status, JSON.stringify({ __type, message: 'no' }));
  const sdk = new DynamoDBClient({ endpoint, maxAttempts: 1 });
  const { name, message } = await sdk.send(new GetItemCommand(INPUT)).catch((error) => error);
  const $metadata = { httpStatusCode: status };
  await expect(createClient({ endpoint }).send('GetItem', INPUT)).rejects.toMatchObject({
    name,
    message,
    $metadata,
  });
});

test("an answer that is not DynamoDB's is an error, and never an empty table", async () => {
  const { endpoint } = await answering(200, '<html>');
  await expect(createClient({ endpoint }).send('GetItem', INPUT)).rejects.toThrow("not DynamoDB's");
});

test('nothing is sent without keys', async () => {
  vi.stubEnv('AWS_ACCESS_KEY_ID', '');
  const { endpoint, requests } = await answering(200, '{}');
  const call = createClient({ endpoint }).send('GetItem', INPUT);
  await expect(call).rejects.toMatchObject({ name: 'CredentialsProviderError' });
  expect(requests).toEqual([]);
});

// DynamoDB's JSON protocol, signed by AWS's own signer. The SDK's client would slow every cold start.

import { createHash, createHmac } from 'node:crypto';
import * as http from 'node:http';
import * as https from 'node:https';
import type * as Dynamo from '@aws-sdk/client-dynamodb';
import { SignatureV4 } from '@smithy/signature-v4';

interface Operations {
  GetItem: [Dynamo.GetItemInput, Dynamo.GetItemOutput];
  PutItem: [Dynamo.PutItemInput, Dynamo.PutItemOutput];
  DeleteItem: [Dynamo.DeleteItemInput, Dynamo.DeleteItemOutput];
  Query: [Dynamo.QueryInput, Dynamo.QueryOutput];
  Scan: [Dynamo.ScanInput, Dynamo.ScanOutput];
  CreateTable: [Dynamo.CreateTableInput, Dynamo.CreateTableOutput];
  DescribeTable: [Dynamo.DescribeTableInput, Dynamo.DescribeTableOutput];
}

export interface Client {
  /**
   * Makes one attempt. The store times and repeats each call itself, because it must know how every attempt at a
   * write ended. Errors are named as the SDK names them, and have its `$metadata.httpStatusCode`.
   */
  send<Name extends keyof Operations>(
    operation: Name,
    input: Operations[Name][0],
    signal?: AbortSignal,
  ): Promise<Operations[Name][1]>;
  /** Closes its connections. */
  destroy(): void;
}

interface Credentials {
  readonly accessKeyId: string;
  readonly secretAccessKey: string;
  readonly sessionToken?: string;
}

/** What is left out comes from the AWS SDK's environment variables. */
export interface ClientConfig {
  readonly region?: string;
  readonly endpoint?: string;
  readonly credentials?: Credentials;
}

const MOST_SOCKETS = 50;

function named(name: string, message: string, httpStatusCode?: number): Error {
  return Object.assign(new Error(message), { name, $metadata: { httpStatusCode } });
}

/** Lambda puts the role's credentials in the environment: there is no profile, sign-on or metadata service. */
function credentialsOf({ env } = process): Credentials {
  const { AWS_ACCESS_KEY_ID: accessKeyId, AWS_SECRET_ACCESS_KEY: secretAccessKey, AWS_SESSION_TOKEN } = env;
  if (!accessKeyId || !secretAccessKey)
    throw named('CredentialsProviderError', 'AWS_ACCESS_KEY_ID or AWS_SECRET_ACCESS_KEY is not set');
  return { accessKeyId, secretAccessKey, sessionToken: AWS_SESSION_TOKEN || undefined };
}

export function endpointOf({ endpoint, region }: ClientConfig): URL {
  const { AWS_ENDPOINT_URL_DYNAMODB, AWS_ENDPOINT_URL } = process.env;
  return new URL(
    endpoint || AWS_ENDPOINT_URL_DYNAMODB || AWS_ENDPOINT_URL || `https://dynamodb.${region}.amazonaws.com`,
  );
}

type Data = string | ArrayBuffer | ArrayBufferView;

class Sha256 {
  readonly #hash: ReturnType<typeof createHash | typeof createHmac>;

  constructor(key?: Data) {
    this.#hash = key ? createHmac('sha256', key as Uint8Array) : createHash('sha256');
  }

  update(data: Data): void {
    this.#hash.update(data as Uint8Array);
  }

  async digest(): Promise<Uint8Array> {
    return this.#hash.digest();
  }
}

function post(
  url: URL,
  options: http.RequestOptions,
  body: string,
): Promise<{ status: number; text: string }> {
  const { protocol, hostname, port, pathname: path } = url;
  return new Promise((resolve, reject) => {
    const address = { hostname: hostname.replace(/^\[|\]$/g, ''), port, path, method: 'POST' };
    (protocol === 'http:' ? http : https)
      .request({ ...address, ...options }, (response) => {
        const chunks: Buffer[] = [];
        response.on('data', (chunk) => chunks.push(chunk));
        response.on('error', reject);
        response.on('end', () =>
          resolve({ status: response.statusCode ?? 0, text: `${Buffer.concat(chunks)}` }),
        );
      })
      .on('error', reject)
      .end(body);
  });
}

/** No item of the skill's is binary. One that is stays in base64, and so can still be copied aside as it is. */
function answerOf(status: number, text: string): object {
  let answer: { __type?: string; message?: string; Message?: string };
  try {
    answer = JSON.parse(text);
  } catch {
    throw named('Unknown', `the answer, with status ${status}, was not DynamoDB's`, status);
  }
  if (status === 200) return answer;
  const name = answer?.__type?.split(/[,:]/)[0].split('#').at(-1) ?? 'Unknown';
  throw named(name, answer?.message ?? answer?.Message ?? name, status);
}

export function createClient(config: ClientConfig = {}): Client {
  let agent: http.Agent | undefined;
  return {
    async send(operation, input, signal) {
      const region = config.region || process.env.AWS_REGION || process.env.AWS_DEFAULT_REGION;
      if (!region) throw named('CredentialsProviderError', 'AWS_REGION is not set');
      const url = endpointOf({ ...config, region });
      const credentials = config.credentials ?? credentialsOf();
      const body = JSON.stringify(input);
      const signer = new SignatureV4({ service: 'dynamodb', region, credentials, sha256: Sha256 });
      const { headers } = await signer.sign({
        ...{ method: 'POST', protocol: url.protocol, hostname: url.hostname, path: url.pathname, body },
        headers: {
          host: url.host,
          'content-type': 'application/x-amz-json-1.0',
          'content-length': `${Buffer.byteLength(body)}`,
          'x-amz-target': `DynamoDB_20120810.${operation}`,
        },
      });
      agent ??= new (url.protocol === 'http:' ? http : https).Agent({
        keepAlive: true,
        maxSockets: MOST_SOCKETS,
      });
      const { status, text } = await post(url, { headers, agent, signal }, body);
      return answerOf(status, text);
    },
    destroy: () => agent?.destroy(),
  };
}

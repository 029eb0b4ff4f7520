import { createServer, request } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { listen, shut } from './dynamo.ts';

function refuse(response, status, type) {
  response.writeHead(status, { 'content-type': 'application/x-amz-json-1.0' });
  response.end(JSON.stringify({ __type: `com.amazonaws.dynamodb.v20120810#${type}`, message: type }));
}

/** What the proxy may do with one call. `forward` makes the call on the real database. */
export const FAULTS = {
  none: async ({ response, forward }) => {
    const { status, headers, body } = await forward();
    response.writeHead(status, headers).end(body);
  },
  throttle: ({ response }) => refuse(response, 400, 'ProvisionedThroughputExceededException'),
  deny: ({ response }) => refuse(response, 400, 'AccessDeniedException'),
  serverError: ({ response }) => refuse(response, 500, 'InternalServerError'),
  hang: () => {},
  reset: ({ response }) => response.destroy(),
  stallBody: ({ response }) => response.writeHead(200, { 'content-length': 100 }).write('{'),
  landThenReset: ({ response, forward }) => forward().then(() => response.destroy()),
  landThenHang: ({ forward }) => forward(),
  landThenServerError: ({ response, forward }) =>
    forward().then(() => refuse(response, 500, 'InternalServerError')),
};

/** Stands between the store and a database on loopback. */
export async function startProxy(target) {
  // virtual-alexa replaces http.request with a version that takes no URL.
  const { hostname, port } = new URL(target);
  let plans = {};
  const calls = [];
  const dealtWith = new Map();
  const server = createServer(async (incoming, response) => {
    const body = await buffer(incoming).catch(() => null);
    if (!body) return;
    const operation = incoming.headers['x-amz-target'].split('.')[1];
    calls.push({ operation, input: JSON.parse(body.toString()) });
    const forward = () =>
      new Promise((resolve, reject) => {
        request({ hostname, port, method: 'POST', headers: incoming.headers }, async (answer) =>
          resolve({ status: answer.statusCode, headers: answer.headers, body: await buffer(answer) }),
        )
          .on('error', reject)
          .end(body);
      });
    const { next = [], rest = FAULTS.none } = plans[operation] ?? {};
    await (next.shift() ?? rest)({ response, forward });
    dealtWith.set(incoming.url, response);
  });
  server.keepAliveTimeout = 0;
  const endpoint = await listen(server);
  return {
    endpoint,
    calls,
    operations: () => calls.map(({ operation }) => operation),
    /** Whether the fault of the call made to this path has run its course and left it unanswered. */
    isHolding(call) {
      const response = dealtWith.get(call);
      return response !== undefined && !response.writableEnded && !response.destroyed;
    },
    /** The next calls of an operation meet these faults in turn, and every later one meets `rest`. */
    plan(operation, next, rest = FAULTS.none) {
      plans[operation] = { next: [...next], rest };
    },
    refuseConnections: () => shut(server),
    async heal() {
      plans = {};
      calls.length = 0;
      if (!server.listening) await listen(server, Number(new URL(endpoint).port));
    },
    close: () => shut(server),
  };
}

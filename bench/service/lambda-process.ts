import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import type { Readable } from 'node:stream';
import { pathToFileURL } from 'node:url';
import type { RequestEnvelope, ResponseEnvelope } from 'ask-sdk-model';

export type Variables = Record<string, string | undefined>;

/** The bundle in a process of its own, as Lambda runs it. */
export interface Lambda {
  /** Rejects with the handler's error, or when the process dies first. */
  invoke(event: RequestEnvelope): Promise<ResponseEnvelope>;
  /** With SIGKILL. */
  kill(): Promise<void>;
  readonly logLines: readonly string[];
}

type Result = { id: number; reply: ResponseEnvelope; error?: string };

const RUNTIME = `
const loading = import(process.argv[1]);
process.on('message', ({ id, event }) =>
  loading.then(({ handler }) => handler(event)).then(
    (reply) => process.send({ id, reply }),
    (error) => process.send({ id, error: error.message }),
  ),
);`;

/** All that a child is given. Nothing is inherited: NODE_EXTRA_CA_CERTS alone would slow every start. */
export function environmentWith(variables: Variables): Variables {
  return {
    AWS_REGION: 'us-east-1',
    AWS_ACCESS_KEY_ID: 'local',
    AWS_SECRET_ACCESS_KEY: 'local',
    AWS_EC2_METADATA_DISABLED: 'true',
    ...variables,
  };
}

export function startLambda(bundle: string, variables: Variables): Lambda {
  const child = spawn(process.execPath, ['-e', RUNTIME, pathToFileURL(bundle).href], {
    env: environmentWith(variables),
    stdio: ['ignore', 'pipe', 'ignore', 'ipc'],
  });
  const logLines: string[] = [];
  createInterface(child.stdout as Readable).on('line', (line) => logLines.push(line));

  const waiting = new Map<number, (result: Partial<Result>) => void>();
  const died = { error: 'The process died' };
  child.on('message', (result: Result) => waiting.get(result.id)?.(result));
  const closed = once(child, 'close').then(() => {
    for (const settle of waiting.values()) settle(died);
  });

  let invocations = 0;
  return {
    logLines,
    invoke: (event) =>
      new Promise((resolve, reject) => {
        const id = invocations++;
        waiting.set(id, ({ reply, error }) => {
          waiting.delete(id);
          if (reply) resolve(reply);
          else reject(new Error(error));
        });
        child.send({ id, event }, (error) => error && waiting.get(id)?.(died));
      }),
    async kill() {
      child.kill('SIGKILL');
      await closed;
    },
  };
}

import type { IncomingMessage } from 'node:http';
import * as v from 'valibot';
import { SCREENS, type ScreenName, type Turn } from './protocol.ts';

/** Room for the longest line that the skill takes, with every character escaped. */
export const LARGEST_BODY = 16 * 1024;

const OWN_NAMES = ['127.0.0.1', 'localhost'];

/** A request that is turned away. Its message is for the person who sent it. */
export class Refusal extends Error {
  readonly status: number;

  constructor(status: number, message: string) {
    super(message);
    this.status = status;
  }
}

const name = v.optional(v.pipe(v.string(), v.maxLength(64)));
const side = v.pipe(v.number(), v.minValue(1), v.maxValue(100_000));
const WHERE = {
  screen: v.picklist(Object.keys(SCREENS) as ScreenName[]),
  size: v.optional(v.object({ width: side, height: side })),
  tab: name,
  id: name,
};
const stamp = v.optional(v.pipe(v.number(), v.minValue(0)));
const TURN = v.variant('kind', [
  v.object({ kind: v.literal('launch'), ...WHERE }),
  v.object({ kind: v.literal('say'), ...WHERE, line: v.string(), stamp }),
  v.object({ kind: v.literal('touch'), ...WHERE, arguments: v.array(v.union([v.string(), v.number()])) }),
]);

export function urlOf(host: string, port: number): string {
  return `http://${host.includes(':') ? `[${host.replace(/%.*/, '')}]` : host}:${port}/`;
}

/**
 * Any site that the player visits can send requests to 127.0.0.1. Its Origin gives it away, or its Host does
 * if it has pointed a name of its own here.
 */
export function checkCaller(
  { headers: { host = '', origin }, socket }: IncomingMessage,
  names: readonly string[] = [],
): void {
  // An address cannot be pointed here by anyone else, so the one that the request came in on is always ours.
  const address = (socket.localAddress ?? '').replace(/^::ffff:/, '');
  // A URL drops port 80, as a browser does.
  const ownHosts = [address, ...OWN_NAMES, ...names].map(
    (name) => new URL(urlOf(name, socket.localPort ?? 0)).host,
  );
  if (!ownHosts.includes(host.toLowerCase())) {
    throw new Refusal(403, `The Host header names another server. Open http://${ownHosts[0]}/ instead.`);
  }
  if (origin !== undefined && origin !== `http://${host.toLowerCase()}`) {
    throw new Refusal(403, 'The Origin header names another site. Only the game’s own page may play.');
  }
}

export async function readTurn(request: IncomingMessage): Promise<Turn> {
  if (!/^application\/json\s*(;|$)/i.test(request.headers['content-type'] ?? '')) {
    throw new Refusal(415, 'The body must be sent as application/json.');
  }
  const turn = v.safeParse(TURN, parseJson(await readBody(request)));
  if (turn.success) return turn.output;
  const [issue] = turn.issues;
  const field = v.getDotPath(issue);
  if (field === null) throw new Refusal(400, 'The body must be a JSON object.');
  const fault = issue.input === undefined ? 'is missing' : `must be ${issue.expected}`;
  throw new Refusal(400, `The field ${field} ${fault}.`);
}

function readBody(request: IncomingMessage): Promise<Buffer> {
  return new Promise((resolve, reject) => {
    const chunks: Buffer[] = [];
    let size = 0;
    // The rest of an oversized body is read and dropped: hanging up on the sender would lose the message.
    request.on('data', (chunk: Buffer) => {
      size += chunk.length;
      if (size <= LARGEST_BODY) chunks.push(chunk);
      else
        reject(new Refusal(413, `That is too long. A request can have at most ${LARGEST_BODY / 1024} KB.`));
    });
    request.on('end', () => resolve(Buffer.concat(chunks)));
    request.on('error', () => reject(new Refusal(400, 'The body was cut short.')));
  });
}

function parseJson(body: Buffer): unknown {
  try {
    return JSON.parse(new TextDecoder('utf-8', { fatal: true }).decode(body));
  } catch {
    throw new Refusal(400, 'The body is not valid JSON in UTF-8.');
  }
}

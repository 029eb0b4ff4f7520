import { type Answer, TURN_PATH, type Turn } from '../protocol.ts';

/** How long a reply may take before the player is told, before it is asked for again, and between tries. */
const WAIT_MS = { slow: 1500, lost: 10_000, retry: 1000 } as const;

const STALLS = {
  slow: 'Waiting for the game’s server…',
  stopped: 'The game’s server is not answering. Run spoken-solitaire serve again: your game is saved.',
} as const;

const tab = newName();

/** Sends one request until it is answered, and tells of each stall. Rejects with a sentence for the player. */
export async function send(turn: Turn, onStall: (words: string) => void, isAwaited = true): Promise<Answer> {
  const body = JSON.stringify({ ...turn, tab, id: newName() });
  const slow = setTimeout(() => isAwaited && onStall(STALLS.slow), WAIT_MS.slow);
  for (;;) {
    const reply = await post(body).catch(() => null);
    clearTimeout(slow);
    if (reply?.ok) return JSON.parse(reply.text);
    if (reply) throw new Error(reply.text.trim());
    onStall(STALLS.stopped);
    await new Promise((resolve) => setTimeout(resolve, WAIT_MS.retry));
  }
}

async function post(body: string): Promise<{ ok: boolean; text: string }> {
  const headers = { 'content-type': 'application/json' };
  const response = await fetch(TURN_PATH, {
    method: 'POST',
    headers,
    body,
    signal: AbortSignal.timeout(WAIT_MS.lost),
  });
  return { ok: response.ok, text: await response.text() };
}

function newName(): string {
  return crypto.getRandomValues(new Uint32Array(4)).join('-');
}

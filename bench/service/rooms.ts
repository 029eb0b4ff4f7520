import { createServer, request } from 'node:http';
import type { AddressInfo } from 'node:net';
import { codeInUse, doorTo, NO_ROOMS, withRooms } from '../../lambda/handlers/rooms.ts';
import { GAMES } from '../../lambda/play/games.ts';
import { placeOf } from '../../lambda/play/place.ts';
import { currentGame, viewOf } from '../../lambda/play/player.ts';
import { playerKey } from '../../lambda/store/store.ts';
import { type BenchOptions, percentile, progress, report } from '../report.ts';
import { type Lambda, startLambda } from './lambda-process.ts';
import { envelopeFor, type Service } from './service.ts';

const ROOM_COUNTS = [10, 100, 1000];
const MOVES = { warmUp: 150, timed: 300, counted: 40 };
/** The tables that take turns at moving. The rest of the rooms only fill the table. */
const ACTIVE = 10;

interface Caller {
  readonly userId: string;
  attributes?: Record<string, unknown>;
}

async function say(lambda: Lambda, caller: Caller, line: string): Promise<void> {
  caller.attributes = (await lambda.invoke(envelopeFor(caller.userId, line, caller))).sessionAttributes;
}

/** The player's room, and words for a plain move if it is their turn. */
async function look(
  { store }: Service,
  { userId }: Caller,
): Promise<{ code?: string; move?: string; ends?: boolean; isOver?: boolean }> {
  const player = await store.readPlayer(userId);
  const budget = { deadline: performance.now() + 10_000, attemptMs: 5000 };
  const shelf = (await withRooms(store, NO_ROOMS, [codeInUse(player)], budget)) ?? NO_ROOMS;
  const { saved, room, question } = placeOf(player, doorTo(shelf, playerKey(userId)));
  if (!saved || question) return { code: room?.code };
  const { play, voice } = GAMES['cat-and-mouse'];
  const view = viewOf(saved) as Parameters<typeof play.example>[0];
  const move = play.example(view);
  return move ? { move: voice.phrase(move, view), ends: move.kind === 'discard' } : { isOver: true };
}

async function openRoom(service: Service, lambda: Lambda, index: number): Promise<Caller[]> {
  const [host, guest] = ['host', 'guest'].map((role): Caller => ({ userId: `${role}-${index}` }));
  await say(lambda, host, 'open a room for cat and mouse');
  await say(lambda, guest, `join room ${(await look(service, host)).code}`);
  await say(lambda, host, 'start the game');
  if (index < ACTIVE) for (const caller of [host, guest]) await say(lambda, caller, 'tips off');
  return [host, guest];
}

/** Plays until a move is made that leaves the turn with its player, so that no computer's thinking is in it. */
async function oneMove<T>(
  service: Service,
  lambda: Lambda,
  table: readonly Caller[],
  measure: (move: () => Promise<void>) => Promise<T>,
): Promise<T> {
  for (;;) {
    for (const caller of table) {
      const { move, ends, isOver } = await look(service, caller);
      if (isOver) for (const line of ['next round', 'next round']) await say(lambda, caller, line);
      else if (move && !ends) return measure(() => say(lambda, caller, move));
      else if (move) await say(lambda, caller, move);
    }
  }
}

/** Passes calls on to the database, and lists them. */
async function countingProxy(target: string, calls: string[]): Promise<{ endpoint: string; close(): void }> {
  const server = createServer((incoming, response) => {
    calls.push(String(incoming.headers['x-amz-target']));
    const onward = request(target, { method: 'POST', headers: incoming.headers }, (answer) =>
      answer.pipe(response.writeHead(answer.statusCode ?? 500, answer.headers)),
    );
    incoming.pipe(onward);
  });
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
  return {
    endpoint: `http://127.0.0.1:${(server.address() as AddressInfo).port}`,
    close: () => server.close(),
  };
}

export async function rooms(service: Service, { scale }: BenchOptions): Promise<void> {
  const calls: string[] = [];
  const proxy = await countingProxy(service.variables.AWS_ENDPOINT_URL_DYNAMODB ?? '', calls);
  const lambda = startLambda(service.bundle, service.variables);
  const counted = startLambda(service.bundle, {
    ...service.variables,
    AWS_ENDPOINT_URL_DYNAMODB: proxy.endpoint,
  });
  const timed = async (move: () => Promise<void>): Promise<number> => {
    const logged = lambda.logLines.length;
    const started = performance.now();
    await move();
    const ms = performance.now() - started;
    const fault = lambda.logLines.slice(logged).find((line) => JSON.parse(line).Faults > 0);
    if (fault) throw new Error(`A timed request failed: ${fault}`);
    return ms;
  };
  const callsOf = async (move: () => Promise<void>): Promise<string[]> => {
    calls.length = 0;
    await move();
    return [...calls];
  };
  try {
    const solos: Caller[][] = Array.from({ length: ACTIVE }, (_, index) => [{ userId: `solo-${index}` }]);
    for (const [caller] of solos)
      for (const line of ['tips off', 'play easy cat and mouse']) await say(lambda, caller, line);
    if (!currentGame(await service.store.readPlayer('solo-0'))) throw new Error('No game was dealt');
    const tables: Caller[][] = [];
    for (const count of ROOM_COUNTS) {
      while (tables.length < count) {
        tables.push(await openRoom(service, lambda, tables.length));
        progress('Rooms opened', tables.length, count);
      }
      const kinds = [solos, tables].map((each) => ({ each, ms: [] as number[], calls: [] as string[] }));
      const warmUp = count === ROOM_COUNTS[0] ? MOVES.warmUp : 0;
      for (let run = -warmUp; run < MOVES.timed * scale + MOVES.counted; run++) {
        for (const kind of kinds) {
          const table = kind.each[(run + warmUp) % ACTIVE];
          if (run >= MOVES.timed * scale)
            kind.calls.push(...(await oneMove(service, counted, table, callsOf)));
          else kind.ms.push(await oneMove(service, lambda, table, timed));
        }
      }
      const [solo, room] = kinds.map(({ ms, calls: made }) => {
        const each = (name: string): string =>
          (made.filter((call) => call.endsWith(name)).length / MOVES.counted).toFixed(2);
        return {
          ms: percentile(ms.slice(warmUp), 50),
          words: `${each('GetItem')} reads, ${each('PutItem')} writes`,
        };
      });
      report(
        `A move among ${count} rooms (median)`,
        `${(room.ms / solo.ms).toFixed(2)} times a move alone; ${room.ms.toFixed(2)} ms, ${room.words}, against ${solo.ms.toFixed(2)} ms, ${solo.words} (n = ${kinds[0].ms.length - warmUp})`,
      );
    }
  } finally {
    await Promise.all([lambda.kill(), counted.kill()]);
    proxy.close();
  }
}

import { deriveSeed } from '../../lambda/engine/random.ts';
import { savedGame } from '../../lambda/play/player.ts';
import { findReceipt, fingerprint } from '../../lambda/store/receipts.ts';
import { type BenchOptions, progress, report, sum } from '../report.ts';
import { type Lambda, startLambda } from './lambda-process.ts';
import { drawingPlayer } from './saves.ts';
import { envelopeFor, type Service } from './service.ts';

const PLAYERS = 200;
const PROCESSES = 4;
/** Fewer than a save keeps receipts for, so that every move can be traced to its request. */
const REQUESTS_EACH = 10;
const REQUESTS_PER_KILL = 100;
const DRAWN = /of (spades|hearts|diamonds|clubs)/;
const IN_DOUBT = /couldn't confirm|so far/;
const PATIENCE_MS = 60_000;

interface Sent {
  readonly request: string;
  readonly heard: 'made' | 'not made' | 'in doubt' | 'nothing';
}

/** Every player draws again and again, while the processes that serve them are killed and replaced. */
export async function crowd(service: Service, { scale, seed }: BenchOptions): Promise<void> {
  const users = Array.from({ length: Math.ceil(PLAYERS * scale) }, (_, index) => `crowd-${index}`);
  for (const user of users) await service.store.replacePlayer(user, drawingPlayer(seed, 0));

  const start = (): Lambda => startLambda(service.bundle, service.variables);
  const lambdas = Array.from({ length: PROCESSES }, start);
  const dying: Promise<void>[] = [];
  let rolls = 0;
  const roll = (sides: number): number => deriveSeed(seed, rolls++) % sides;
  let done = 0;

  async function draw(user: string): Promise<Sent> {
    const event = envelopeFor(user, 'draw');
    const send = (): Promise<string | null> =>
      lambdas[roll(PROCESSES)].invoke(event).then(
        ({ response }) => JSON.stringify(response.outputSpeech),
        () => null,
      );
    const first = await send();
    // Half of the requests that meet a dying process are sent again, as they were. A refusal then speaks only
    // for the second delivery.
    const second = first === null && roll(2) === 0 ? await send() : null;
    const reply = first ?? (heardIn(second) === 'made' ? second : null);
    if (reply && roll(REQUESTS_PER_KILL) === 0) {
      dying.push(lambdas.splice(roll(PROCESSES), 1, start())[0].kill());
    }
    progress('requests', ++done, users.length * REQUESTS_EACH);
    return { request: fingerprint(event.request.requestId), heard: heardIn(reply) };
  }

  const sittings = await Promise.all(
    users.map(async (user) => {
      const sent: Sent[] = [];
      while (sent.length < REQUESTS_EACH) sent.push(await draw(user));
      return sent;
    }),
  );
  await Promise.all([...dying, ...lambdas.map((lambda) => lambda.kill())]);

  const audits = await Promise.all(users.map((user, index) => audit(service, user, sittings[index])));
  const [lost, extra] = [sum(audits.map(({ lost }) => lost)), sum(audits.map(({ extra }) => extra))];
  const count = (heard: Sent['heard']): number =>
    sittings.flat().filter((sent) => sent.heard === heard).length;
  report(
    `${users.length} players at once, ${dying.length} processes killed`,
    `${count('made')} moves announced`,
  );
  report(
    '  no reply; told not made; told in doubt',
    [count('nothing'), count('not made'), count('in doubt')].join('; '),
  );
  report('  announced but lost; made twice or though denied', `${lost}; ${extra}`);
  if (lost + extra > 0) throw new Error('A save does not match what its player was told');
}

function heardIn(reply: string | null): Sent['heard'] {
  if (reply === null) return 'nothing';
  if (DRAWN.test(reply)) return 'made';
  return IN_DOUBT.test(reply) ? 'in doubt' : 'not made';
}

async function audit(
  service: Service,
  user: string,
  sent: readonly Sent[],
): Promise<{ lost: number; extra: number }> {
  const found = await service.store.load(user, {
    deadline: performance.now() + PATIENCE_MS,
    attemptMs: PATIENCE_MS,
  });
  if (found?.kind !== 'save') throw new Error(`The save of ${user} cannot be read`);
  const landed = sent.filter(({ request }) => findReceipt(found.receipts, request));
  const untraced = sent.filter((one) => one.heard === 'made' && !landed.includes(one)).length;
  const denied = landed.filter(({ heard }) => heard === 'not made').length;
  const surplus = (savedGame(found.player, 'klondike')?.steps.length ?? 0) - landed.length;
  return { lost: untraced + Math.max(0, -surplus), extra: denied + Math.max(0, surplus) };
}

import type { GameId } from '../../lambda/engine/games.ts';
import { GAMES } from '../../lambda/play/games.ts';
import { currentGame, type SavedGame } from '../../lambda/play/player.ts';
import { type BenchOptions, progress, report, sum } from '../report.ts';
import { startLambda } from './lambda-process.ts';
import { midGamePlayer } from './saves.ts';
import { bytesOf, envelopeFor, type Service } from './service.ts';

/** Assumed: US dollars in us-east-1, on demand, with no free tier. */
const PRICE = {
  request: 0.2 / 1e6,
  gigabyteSecond: 0.0000133334,
  readUnit: 0.125 / 1e6,
  writeUnit: 0.625 / 1e6,
  logGigabyte: 0.5,
};
const LAMBDA_GIGABYTES = 1769 / 1024;
/** Assumed for each call to the real DynamoDB, on top of the time measured here. */
const NETWORK_MS = 10;
/** Assumed for the START, END and REPORT lines that Lambda adds. */
const LAMBDA_LOG_BYTES = 300;
const READ_UNIT_BYTES = 4096;
const WRITE_UNIT_BYTES = 1024;

const GAMES_EACH = 2;
const MOST_HINTS = 500;
const OPENINGS = [
  { label: 'Klondike games', opening: 'new game of klondike' },
  { label: 'Cat and Mouse rounds', opening: 'new game of cat and mouse' },
];

interface Usage {
  readonly milliseconds: number;
  readonly itemBytes: number;
  readonly logBytes: number;
  readonly wrote: boolean;
}

/** A dear player, who has both games saved and asks for a hint before every move. */
export async function cost(service: Service, { scale, seed }: BenchOptions): Promise<void> {
  const games = Math.ceil(GAMES_EACH * scale);
  for (const { label, opening } of OPENINGS) {
    const requests: Usage[] = [];
    for (let game = 0; game < games; game++) {
      await service.store.replacePlayer('cost', midGamePlayer(seed + game));
      requests.push(...(await playByHints(service, 'cost', opening)));
      progress(label, game + 1, games);
    }
    const each = (amount: (usage: Usage) => number): number => sum(requests.map(amount)) / games;
    const [count, writes] = [each(() => 1), each(({ wrote }) => Number(wrote))];
    const readUnits = each(({ itemBytes }) => Math.ceil(itemBytes / READ_UNIT_BYTES));
    const writeUnits = each(({ itemBytes, wrote }) => (wrote ? Math.ceil(itemBytes / WRITE_UNIT_BYTES) : 0));
    const seconds =
      (each(({ milliseconds }) => Math.ceil(milliseconds)) + (count + writes) * NETWORK_MS) / 1000;
    const logBytes = each((usage) => usage.logBytes + LAMBDA_LOG_BYTES);
    const dollars = {
      Lambda: count * PRICE.request + seconds * LAMBDA_GIGABYTES * PRICE.gigabyteSecond,
      DynamoDB: readUnits * PRICE.readUnit + writeUnits * PRICE.writeUnit,
      logs: (logBytes / 2 ** 30) * PRICE.logGigabyte,
    };

    const thousand = (amount: number): string => `$${(1000 * amount).toFixed(2)}`;
    const parts = Object.entries(dollars).map(([service, amount]) => `${service} ${thousand(amount)}`);
    report(`1,000 ${label}`, `${thousand(sum(Object.values(dollars)))}: ${parts.join(', ')} (n = ${games})`);
    report(
      '  requests, writes and billed seconds in one',
      `${count.toFixed(0)}, ${writes.toFixed(0)}, ${seconds.toFixed(1)}`,
    );
    report('  read units and write units in one', `${readUnits.toFixed(0)}, ${writeUnits.toFixed(0)}`);
    report('  mean item', `${(each(({ itemBytes }) => itemBytes) / count).toFixed(0)} bytes`);
  }
}

function isOver<G extends GameId>({ game, table }: SavedGame<G>): boolean {
  return GAMES[game].rules.toAct(table).length === 0;
}

async function playByHints(service: Service, userId: string, opening: string): Promise<Usage[]> {
  const lambda = startLambda(service.bundle, service.variables);
  const sizes: number[] = [];
  let attributes: Record<string, unknown> | undefined;
  /** The revision afterwards. */
  async function say(line: string): Promise<string | undefined> {
    attributes = (await lambda.invoke(envelopeFor(userId, line, { attributes }))).sessionAttributes;
    const item = await service.itemOf(userId);
    sizes.push(bytesOf(item));
    return item.revision.N;
  }

  try {
    await say(opening);
    await say('yes');
    for (let hints = 0; hints < MOST_HINTS; hints++) {
      const moved = (await say('hint')) !== (await say('do it'));
      const saved = currentGame(await service.store.readPlayer(userId));
      if (!moved || !saved || isOver(saved)) break;
    }
  } finally {
    await lambda.kill();
  }
  return lambda.logLines.map((line, index) => {
    const { TurnMilliseconds, Faults, outcome } = JSON.parse(line);
    if (Faults > 0) throw new Error(`A request failed: ${line}`);
    return {
      milliseconds: TurnMilliseconds,
      itemBytes: sizes[index],
      logBytes: line.length,
      wrote: outcome === 'saved',
    };
  });
}

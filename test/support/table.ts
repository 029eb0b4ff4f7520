import { randomUUID } from 'node:crypto';
import { afterAll } from 'vitest';
import { Conversation } from '../../local/conversation.ts';
import { openEmbedded } from '../../local/database/embedded.ts';
import { readPosition } from '../../local/position/position.ts';
import { expectValidReply } from './ssml.ts';

const SCREEN = { width: 1280, height: 800 };

let database = null;

afterAll(async () => {
  await (await database)?.close();
  database = null;
});

/**
 * Seats a player and opens the skill, through the interaction model, the handler and an in-memory DynamoDB
 * that the test file shares. Every reply is checked for valid SSML.
 *
 * - `position`: an object or its JSON; see positions.ts for short ways to write one.
 * - `seed`: null for random deals.
 * - `user`: a new one by default. Name one to put two devices on the same games.
 * - `screen`: true, or a viewport.
 * - `launch`: false makes the first line a one-shot request.
 */
export async function openTable({
  position = undefined,
  seed = 1,
  locale = 'en-US',
  user = randomUUID(),
  screen = undefined,
  launch = true,
} = {}) {
  database ??= openEmbedded();
  const { store } = await database;
  const logs = [];
  const viewport = screen === true ? SCREEN : screen || undefined;
  const conversation = new Conversation({
    store,
    user,
    locale,
    seed: seed ?? undefined,
    viewport,
    log: (entry) => logs.push(entry),
  });

  async function heard(exchange) {
    table.last = await exchange;
    if (table.last.ssml !== '') await expectValidReply(table.last);
    return table.last;
  }

  const table = {
    /** The reply to the launch, and the latest reply. */
    opening: null,
    last: null,
    /** The handler's log entries. */
    logs,
    user,
    store,
    /** Says each line in turn, and gives the last reply. */
    async say(...lines) {
      for (const line of lines) await heard(conversation.say(line));
      return table.last;
    },
    /** Sends a whole intent, or one by name. A slot given as a string is a value with no resolutions. */
    send: (intent, slots = {}) =>
      heard(conversation.send(typeof intent === 'string' ? intentOf(intent, slots) : intent)),
    touch: (args) => heard(conversation.touch(args)),
    /** Leaves, and opens the skill again in a new session. */
    relaunch: () => heard(conversation.launch()),
    leave: () => conversation.leave(),
    /** The Player, as saved. */
    player: () => conversation.player(),
  };

  if (position) {
    await conversation.setUp(
      readPosition(typeof position === 'string' ? position : JSON.stringify(position), seed),
    );
  }
  if (launch) table.opening = await table.relaunch();
  return table;
}

function intentOf(name, slots) {
  const entries = Object.entries(slots).map(([slot, value]) => [
    slot,
    { name: slot, confirmationStatus: 'NONE', ...(typeof value === 'string' ? { value } : value) },
  ]);
  return { name, confirmationStatus: 'NONE', slots: Object.fromEntries(entries) };
}

import { randomUUID } from 'node:crypto';
import { afterAll, beforeAll, beforeEach, expect } from 'vitest';
import { createHandler } from '../../lambda/handlers/skill.ts';
import { startFrom } from '../../lambda/play/deals.ts';
import { moveCount } from '../../lambda/play/history.ts';
import { currentGame, NEW_PLAYER } from '../../lambda/play/player.ts';
import { plainWords } from '../../lambda/speech/ssml.ts';
import { createClient } from '../../lambda/store/client.ts';
import { createStore } from '../../lambda/store/store.ts';
import { hear } from '../../local/echo/ears.ts';
import { envelopeOf, newSession, SKILL_ID, userIdOf } from '../../local/echo/envelope.ts';
import { readPosition } from '../../local/position/position.ts';
import { newTable, startDynalite } from '../store/dynamo.ts';
import { startProxy } from '../store/proxy.ts';
import { klondike } from '../support/positions.ts';
import { expectValidSsml } from '../support/ssml.ts';

export const SCREEN = { width: 1280, height: 800 };

/** The nine of hearts fits column two, and "draw" is always a move. */
export const KLONDIKE = klondike({ columns: ['4C | 9H', 'TS', '8S', '8C'] });

/** So that a busy machine is never taken for a silent database. */
const PATIENT = { turnMs: 200_000, attemptMs: 60_000 };

/** The file's database. The handlers reach it through `proxy`, and the tests directly through `table`. */
export const rig = { table: null, proxy: null, store: null };

let database = null;
beforeAll(async () => {
  database = await startDynalite();
  rig.table = await newTable(database.endpoint);
  rig.proxy = await startProxy(database.endpoint);
  rig.store = createStore({
    tableName: rig.table.name,
    client: createClient({ endpoint: rig.proxy.endpoint }),
  });
});
beforeEach(() => rig.proxy.heal());
afterAll(async () => {
  await rig.proxy.close();
  await database.close();
});

/** A device that, unlike an Echo, lets a test hold an envelope back, change it or send it twice. */
export function device({
  userId = userIdOf(randomUUID()),
  locale = 'en-US',
  viewport = undefined,
  timing = PATIENT,
  deployed = undefined,
  ...options
} = {}) {
  const logs = [];
  const log = (entry) => logs.push(entry);
  const handler =
    deployed?.invoke ??
    createHandler({ store: rig.store, skillId: SKILL_ID, seed: 1, log, timing, ...options });
  const echo = {
    userId,
    logs,
    handler,
    session: newSession(),
    /** For a line, or for a request's own fields. */
    envelope(said) {
      const body =
        typeof said === 'string' ? { type: 'IntentRequest', intent: hear(locale, said).intent } : said;
      return structuredClone(envelopeOf({ skillId: SKILL_ID, userId, locale, viewport }, echo.session, body));
    },
    async send(envelope, context = undefined) {
      const reply = JSON.parse(JSON.stringify(await handler(structuredClone(envelope), context)));
      const { outputSpeech, shouldEndSession, directives = [] } = reply.response;
      echo.session = shouldEndSession
        ? newSession()
        : { ...echo.session, isNew: false, attributes: reply.sessionAttributes ?? {} };
      const speech = outputSpeech ? plainWords(outputSpeech.ssml) : '';
      await expectFitForAlexa(reply.response, speech);
      return { reply, speech, ended: shouldEndSession, directives };
    },
    say: (said) => echo.send(echo.envelope(said)),
    launch() {
      echo.session = newSession();
      return echo.say({ type: 'LaunchRequest' });
    },
    touch: (args) => echo.say({ type: 'Alexa.Presentation.APL.UserEvent', token: 'table', arguments: args }),
    player: () => rig.table.store.readPlayer(userId),
    moves: async () => moveCount(currentGame(await echo.player())),
    item: () => rig.table.itemOf(userId),
  };
  return echo;
}

/** A device with its session open on a game, and the proxy's record of calls cleared. */
export async function playing(position = KLONDIKE, options = {}) {
  const echo = device(options);
  const { game, table } = readPosition(JSON.stringify(position), 1);
  await rig.table.store.replacePlayer(echo.userId, startFrom(NEW_PLAYER, game, table));
  await echo.launch();
  await rig.proxy.heal();
  return echo;
}

/** What certification asks of every reply. */
async function expectFitForAlexa({ outputSpeech, reprompt, shouldEndSession }, speech) {
  if (outputSpeech) await expectValidSsml(outputSpeech.ssml);
  if (reprompt) await expectValidSsml(reprompt.outputSpeech.ssml);
  expect(speech).not.toMatch(/\b(NaN|undefined|null)\b|\[object/);
  expect(Boolean(reprompt), `a reprompt goes with an open microphone: ${speech}`).toBe(
    shouldEndSession === false,
  );
  if (shouldEndSession === false) expect(speech).toMatch(/\?$/);
  if (shouldEndSession === true) expect(speech).not.toContain('?');
}

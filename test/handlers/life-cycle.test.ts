import { describe, expect, test } from 'vitest';
import { FAULTS } from '../store/proxy.ts';
import { device, playing, rig } from './rig.ts';

const REFUSAL = { type: 'INVALID_RESPONSE', message: 'The reply had too much audio.' };

const SESSION_ENDINGS = [
  { type: 'SessionEndedRequest', reason: 'USER_INITIATED' },
  { type: 'SessionEndedRequest', reason: 'EXCEEDED_MAX_REPROMPTS' },
  { type: 'SessionEndedRequest', reason: 'ERROR', error: REFUSAL },
];

function event(echo, request) {
  const { session: _, ...envelope } = echo.envelope(request);
  delete envelope.request.locale;
  delete envelope.context.System.device;
  return envelope;
}

const disabled = (echo, status) =>
  event(echo, {
    type: 'AlexaSkillEvent.SkillDisabled',
    ...(status && { body: { userInformationPersistenceStatus: status } }),
  });

describe('an empty response, with no call to the database,', () => {
  test.each([
    ...SESSION_ENDINGS,
    { type: 'CanFulfillIntentRequest', intent: { name: 'AMAZON.YesIntent' } },
    { type: 'Connections.Response', name: 'Buy', status: { code: '200' } },
    { type: 'SomethingNew', extra: [1] },
  ])('answers $type $reason, in mid-game and with no game', async (request) => {
    for (const echo of [await playing(), device()]) {
      const { reply } = await echo.say(request);
      expect(reply.version).toBe('1.0');
      expect(reply.response).toEqual({});
    }
    expect(rig.proxy.calls).toEqual([]);
  });

  test.each([
    { type: 'AudioPlayer.PlaybackStarted', token: 'a', offsetInMilliseconds: 0 },
    { type: 'AlexaSkillEvent.SkillEnabled' },
    { type: 'System.ExceptionEncountered' },
  ])('answers $type, which has no session', async (request) => {
    const echo = await playing();
    expect((await echo.send(event(echo, request))).reply.response).toEqual({});
    expect(rig.proxy.calls).toEqual([]);
  });
});

describe('disabling the skill', () => {
  test.each(['NOT_PERSISTED', undefined])(
    "with the status %s deletes all that player's items",
    async (status) => {
      const [echo, neighbour] = [await playing(), await playing()];
      await rig.table.put(echo.userId, { sk: { S: 'aside#old' } });
      rig.proxy.plan('DeleteItem', [FAULTS.throttle, FAULTS.landThenReset]);
      expect((await echo.send(disabled(echo, status))).reply.response).toEqual({});
      expect(await rig.table.itemsOf(echo.userId)).toEqual([]);
      expect(await neighbour.item()).toBeDefined();
    },
  );

  test('keeps the games when the id persists', async () => {
    const echo = await playing();
    expect((await echo.send(disabled(echo, 'PERSISTED'))).reply.response).toEqual({});
    expect(await echo.item()).toBeDefined();
  });

  test('fails the invocation when the data could not be deleted', async () => {
    const echo = await playing();
    rig.proxy.plan('DeleteItem', [], FAULTS.deny);
    await expect(echo.send(disabled(echo))).rejects.toThrow('could not be deleted');
    expect(echo.logs.at(-1)).toMatchObject({ outcome: 'not-erased', Faults: 1 });
  });
});

describe('the log', () => {
  test('has one entry a request, which is also its metrics', async () => {
    const echo = await playing();
    await echo.say('draw');
    expect(echo.logs).toHaveLength(2);
    const entry = echo.logs[1];
    expect(entry).toMatchObject({
      level: 'INFO',
      requestType: 'IntentRequest',
      command: 'draw',
      outcome: 'saved',
    });
    const [{ Namespace, Dimensions, Metrics }] = entry._aws.CloudWatchMetrics;
    expect({ Namespace, Dimensions }).toEqual({ Namespace: 'SpokenSolitaire', Dimensions: [[]] });
    expect(Object.fromEntries(Metrics.map(({ Name }) => [Name, entry[Name]]))).toEqual({
      TurnMilliseconds: expect.any(Number),
      Faults: 0,
      StoreThrottles: 0,
    });
  });

  test('says why Alexa refused a reply', async () => {
    const echo = device();
    await echo.say(SESSION_ENDINGS[2]);
    await echo.send(
      event(echo, { type: 'System.ExceptionEncountered', error: REFUSAL, cause: { requestId: 'r1' } }),
    );
    expect(echo.logs).toMatchObject([
      { level: 'ERROR', reason: 'ERROR', alexaError: REFUSAL },
      { level: 'ERROR', alexaError: { ...REFUSAL, cause: 'r1' } },
    ]);
  });

  test('holds no user id, key, token or spoken text, even where an error quotes them', async () => {
    const echo = await playing();
    const move = echo.envelope('nine of hearts to column two');
    move.context.System.apiAccessToken = 'eyJsecret.token';
    const quoted = `${echo.userId} eyJsecret.token Atza|secret <speak>Nine of hearts</speak>`;
    await echo.send(move);
    await echo.say({ ...SESSION_ENDINGS[2], error: { ...REFUSAL, message: `Refused ${quoted}` } });
    const broken = device({ store: { load: () => Promise.reject(new Error(`first line\n${quoted}`)) } });
    await broken.send(move);
    await rig.proxy.refuseConnections();
    await echo.say('draw');

    const logged = JSON.stringify([...echo.logs, ...broken.logs]);
    expect(logged).toMatch(/Refused.*ECONNREFUSED.*life-cycle\.test/);
    for (const text of [echo.userId.slice(-20), (await echo.item()).pk.S, 'secret', 'hearts', 'amzn1.ask.']) {
      expect(logged).not.toContain(text);
    }
  });
});

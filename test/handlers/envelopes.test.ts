import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { LOCALES } from '../../lambda/hearing/intents.ts';
import { savedGame } from '../../lambda/play/player.ts';
import { device, KLONDIKE, playing, rig } from './rig.ts';

const LAUNCH = { type: 'LaunchRequest' };
const OTHER_SKILL = { applicationId: 'amzn1.ask.skill.other' };

function changed(envelope, change) {
  change(envelope);
  return envelope;
}

describe('a request is refused, untouched,', () => {
  test.each([
    [
      'when it is for another skill',
      (e) => (e.session.application = e.context.System.application = OTHER_SKILL),
    ],
    ['when only its session is', (e) => (e.session.application = OTHER_SKILL)],
    ['when only its context is', (e) => (e.context.System.application = OTHER_SKILL)],
    ['when it names no skill', (e) => delete e.session.application && delete e.context.System.application],
  ])('%s', async (_, change) => {
    const echo = device();
    await expect(echo.send(changed(echo.envelope(LAUNCH), change))).rejects.toThrow('another skill');
    expect(rig.proxy.calls).toEqual([]);
  });

  test.each([null, {}, 'text', { request: {} }])('when it is %j', async (event) => {
    await expect(device().handler(event)).rejects.toThrow('not an Alexa request');
  });
});

describe('a move is made from an envelope', () => {
  test.each([
    ['with no context', (e) => delete e.context],
    ['with no session', (e) => delete e.session],
    ['with no locale', (e) => delete e.request.locale],
    ['in German', (e) => (e.request.locale = 'de-DE')],
    ['with a time that is none', (e) => (e.request.timestamp = 'now')],
    ['with a person but no user in its context', (e) => (e.context.System = { person: { personId: 'p' } })],
    ["with another skill's attributes", (e) => (e.session.attributes = { memory: 7, state: 'NameState' })],
    ['with null for attributes', (e) => (e.session.attributes = null)],
    ['with ours cut short', (e) => (e.session.attributes.spokenSolitaire = 'x'.repeat(12).concat('{"rev'))],
    ['with ours of the wrong type', (e) => (e.session.attributes.spokenSolitaire = { revision: 1 })],
  ])('%s', async (_, change) => {
    const echo = await playing();
    const { speech } = await echo.send(changed(echo.envelope('nine of hearts to column two'), change));
    expect(speech).toMatch(/nine of hearts/i);
    expect(await echo.moves()).toBe(1);
  });

  test.each(LOCALES)('in %s', async (locale) => {
    const echo = await playing(KLONDIKE, { locale });
    expect((await echo.say('nine of hearts to column two')).speech).toMatch(/nine of hearts/i);
    expect(await echo.moves()).toBe(1);
  });
});

test('a request with no user is greeted, but nothing is kept for it', async () => {
  const echo = device({ userId: null });
  expect((await echo.launch()).speech).toMatch(/Klondike/);
  expect(await echo.say('play klondike')).toMatchObject({
    speech: expect.stringMatching(/account/),
    ended: true,
  });
  expect(rig.proxy.calls).toEqual([]);
});

test('deals repeat with a seed, and differ without one', async () => {
  async function deal(seed) {
    const echo = device({ seed });
    await echo.say('play cat and mouse');
    return savedGame(await echo.player(), 'cat-and-mouse').start;
  }
  expect(await deal(7)).toEqual(await deal(7));
  expect(await deal(undefined)).not.toEqual(await deal(undefined));
});

describe('an exception', () => {
  const failing = () => ({ ...rig.store, write: () => Promise.reject(new TypeError('a bug')) });

  test('gets an apology, and the game and the held card are as they were', async () => {
    const echo = await playing();
    await echo.say('pick up the nine of hearts');
    const broken = device({ store: failing() });
    const { speech, reply } = await broken.send(echo.envelope('column two'));
    expect(speech).toMatch(/^Sorry, something went wrong/);
    expect(broken.logs[0]).toMatchObject({ Faults: 1, exception: { name: 'TypeError' } });
    expect(reply.sessionAttributes).toEqual(echo.session.attributes);
    expect(await echo.moves()).toBe(0);
  });

  test('does not keep "stop" from leaving', async () => {
    const broken = device({ store: { load: () => Promise.reject(new Error('a bug')) } });
    expect((await broken.say('stop')).ended).toBe(true);
  });
});

test("another skill's intent gets an answer, and no move", async () => {
  const echo = await playing();
  const slots = { 'object.type': { name: 'object.type', value: 'works' } };
  await echo.say({ type: 'IntentRequest', intent: { name: 'AMAZON.AddAction<object@Book>', slots } });
  expect(echo.logs.at(-1)).toMatchObject({ command: 'not-understood', Faults: 0 });
  expect(await echo.moves()).toBe(0);
});

// ENVELOPES names a folder of envelopes captured elsewhere, one JSON file each.
const { ENVELOPES } = process.env;
const SPOKEN_TO = ['LaunchRequest', 'IntentRequest', 'Alexa.Presentation.APL.UserEvent'];

for (const name of ENVELOPES ? readdirSync(ENVELOPES).filter((file) => file.endsWith('.json')) : []) {
  test(`the captured ${name} is answered`, async () => {
    const envelope = JSON.parse(readFileSync(join(ENVELOPES, name), 'utf8'));
    const { applicationId } = envelope.session?.application ?? envelope.context.System.application;
    const echo = device({ skillId: applicationId });
    const { reply, speech, directives } = await echo.send(envelope);
    if (SPOKEN_TO.includes(envelope.request.type)) expect(speech).not.toBe('');
    else expect(reply.response).toEqual({});
    const screen = envelope.context?.System.device?.supportedInterfaces['Alexa.Presentation.APL'];
    expect(directives).toHaveLength(screen ? 1 : 0);
    expect(echo.logs[0].Faults).toBe(0);
  });
}

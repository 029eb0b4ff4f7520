import { expect, test } from 'vitest';
import { savedGame } from '../../lambda/play/player.ts';
import { klondike } from '../support/positions.ts';
import { openTable } from '../support/table.ts';

const position = klondike({ columns: ['?? | 9H'], stock: 'KD 4C 7S' });

test('a session keeps its id and hands back its attributes', async () => {
  const t = await openTable({ position });
  const first = await t.say('draw');
  const second = await t.say('draw');
  const { sessionId } = t.opening.request.session;
  expect(t.opening).toMatchObject({ heard: null, intent: null, request: { session: { new: true } } });
  expect(second.request.session).toMatchObject({ new: false, sessionId });
  expect(second.request.session.attributes).toEqual(first.response.sessionAttributes);
  expect(second.position.waste).toEqual(['KD', '4C']);
});

test('after the skill closes, the next line is a one-shot request', async () => {
  const t = await openTable({ position });
  expect((await t.say('stop')).endSession).toBe(true);
  const { request, position: after } = await t.say('draw');
  expect(request).toMatchObject({ session: { new: true }, request: { type: 'IntentRequest' } });
  expect(request.session.attributes).toEqual({});
  expect(request.session.sessionId).not.toBe(t.opening.request.session.sessionId);
  expect(after.waste).toEqual(['KD']);
});

test.each([
  ['Alexa, open spoken solitaire', 'LaunchRequest', []],
  ['ask spoken solitaire to draw', 'IntentRequest', ['KD']],
])('"%s" opens a new session, whether or not one is open', async (line, type, waste) => {
  for (const before of ['stop', 'help']) {
    const t = await openTable({ position });
    const reply = await t.say(before, line);
    expect(reply).toMatchObject({ heard: line, request: { session: { new: true }, request: { type } } });
    expect(reply.position.waste).toEqual(waste);
  }
});

test('silence brings the reprompt, or opens a skill that has closed', async () => {
  const t = await openTable({ position });
  expect(await t.say('  ')).toMatchObject({ request: null, ssml: t.opening.reprompt, endSession: false });
  expect((await t.say('stop', '')).request.request.type).toBe('LaunchRequest');
});

test('a line of 1,000 characters is heard, and a longer one is refused with the question left open', async () => {
  const t = await openTable({ position });
  expect((await t.say('🂡'.repeat(1000))).request).not.toBeNull();
  expect((await t.say('draw'.padEnd(1000))).position.waste).toEqual(['KD']);
  const refusal = await t.say('new game', 'draw'.padEnd(1001));
  expect(refusal).toMatchObject({ intent: null, request: null, position: { waste: ['KD'] } });
  expect(refusal.speech).toContain('at most 1,000 characters');
  expect((await t.say('yes')).position.waste).toEqual([]);
});

test('another locale is sent as it is, and heard and answered in English', async () => {
  const t = await openTable({ position, locale: 'de-DE' });
  const { request, speech } = await t.say('draw');
  expect(request.request.locale).toBe('de-DE');
  expect(speech).toMatch(/king of diamonds/i);
});

test('only a device with a screen is sent one', async () => {
  const directives = async (screen) =>
    (await openTable({ position, screen })).opening.response.response.directives;
  expect(await directives(true)).toMatchObject([{ type: 'Alexa.Presentation.APL.RenderDocument' }]);
  expect(await directives(false)).toBeUndefined();
});

test('lines said at once are answered in order', async () => {
  const t = await openTable({ position });
  await Promise.all([t.say('draw'), t.say('draw'), t.say('draw')]);
  expect(savedGame(await t.player(), 'klondike').table.waste).toEqual(['KD', '4C', '7S']);
});

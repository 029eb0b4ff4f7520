import { describe, expect, test, vi } from 'vitest';
import * as render from '../../lambda/screen/render.ts';
import { FAULTS } from '../store/proxy.ts';
import { device, KLONDIKE, playing, rig, SCREEN } from './rig.ts';

const RENDER = { type: 'Alexa.Presentation.APL.RenderDocument' };

const stampOf = ({ directives }) => directives[0].datasources.table.stamp;

async function atAScreen() {
  const echo = await playing(KLONDIKE, { viewport: SCREEN });
  return { echo, stamp: stampOf(await echo.launch()) };
}

test.each([
  ['a speaker', undefined, false],
  ['a viewport without APL', SCREEN, false],
  ['a device with APL', SCREEN, true],
])('%s gets APL in every reply or in none, errors included', async (_, viewport, hasApl) => {
  const echo = await playing(KLONDIKE, { viewport });
  function send(said, isNew = false) {
    const envelope = echo.envelope(said);
    envelope.session.new = isNew;
    if (!hasApl) envelope.context.System.device.supportedInterfaces = { AudioPlayer: {}, Display: {} };
    return echo.send(envelope);
  }
  const replies = [await send({ type: 'LaunchRequest' }, true), await send('draw')];
  rig.proxy.plan('PutItem', [FAULTS.deny]);
  replies.push(await send('draw'));
  rig.proxy.plan('GetItem', [FAULTS.deny]);
  replies.push(await send({ type: 'LaunchRequest' }, true));
  expect(replies.map(({ speech }) => speech.startsWith('Sorry'))).toEqual([false, false, true, true]);
  for (const { directives } of replies) expect(directives).toMatchObject(hasApl ? [RENDER] : []);
});

describe('a touch', () => {
  test('moves, redraws, and leaves the microphone shut with no prompt', async () => {
    const { echo, stamp } = await atAScreen();
    const touched = await echo.touch([stamp, 'tap', 'column1:9H']);
    expect(touched.speech).toMatch(/nine of hearts.*\.$/i);
    expect(touched.reply.response).not.toHaveProperty('shouldEndSession');
    expect(stampOf(touched)).toBe(stamp + 1);
    expect(await echo.moves()).toBe(1);
  });

  test('that leads to a question opens the microphone', async () => {
    const { echo, stamp } = await atAScreen();
    await echo.touch([stamp, 'tap', 'stock']);
    expect((await echo.touch([stamp + 1, 'press', 'new-game'])).ended).toBe(false);
    await echo.say('yes');
    expect(await echo.moves()).toBe(0);
  });

  test('on an outdated table moves nothing, and the table is redrawn', async () => {
    const { echo, stamp } = await atAScreen();
    await device({ userId: echo.userId }).say('draw');
    expect(stampOf(await echo.touch([stamp, 'tap', 'stock']))).toBe(stamp + 1);
    expect(echo.logs.at(-1).command).toBe('stale-touch');
    expect(await echo.moves()).toBe(1);
  });

  test('on a Yes answers only the question that it was drawn for', async () => {
    const { echo, stamp } = await atAScreen();
    const yesOf = ({ directives }) =>
      directives[0].datasources.table.board.targets.find(({ label }) => label === 'Yes').tap;
    await echo.say('draw');
    const readOn = yesOf(await echo.say('rules'));
    await echo.say('new game');
    expect((await echo.touch([stamp + 1, ...readOn])).speech).toMatch(/that did nothing/);
    expect(await echo.moves()).toBe(1);
    await echo.touch([stamp + 1, ...yesOf(await echo.say('new game'))]);
    expect(await echo.moves()).toBe(0);
  });

  test('that landed unconfirmed is told to a voice with the microphone open', async () => {
    const { echo, stamp } = await atAScreen();
    rig.proxy.plan('GetItem', [FAULTS.none], FAULTS.reset);
    rig.proxy.plan('PutItem', [FAULTS.landThenReset], FAULTS.reset);
    await echo.touch([stamp, 'tap', 'stock']);
    await rig.proxy.heal();
    expect(await echo.say('what just happened')).toMatchObject({
      speech: expect.stringMatching(/did go through.*\?$/),
      ended: false,
    });
  });

  test('that could not be saved is told with the microphone shut, and may be made again', async () => {
    const { echo, stamp } = await atAScreen();
    rig.proxy.plan('PutItem', [FAULTS.deny]);
    const failed = await echo.touch([stamp, 'tap', 'stock']);
    expect(failed).toMatchObject({
      speech: expect.stringMatching(/nothing has changed.*\.$/),
      ended: undefined,
    });
    await echo.touch([stampOf(failed), 'tap', 'stock']);
    expect(await echo.moves()).toBe(1);
  });

  test.each([[undefined], [[]], [[{ itemId: 'salmon' }]]])(
    'from another document (%j) is harmless',
    async (args) => {
      const { echo } = await atAScreen();
      const { attributes } = echo.session;
      await rig.proxy.heal();
      expect((await echo.touch(args)).speech).toMatch(/nothing has changed\.$/);
      expect(echo.session.attributes).toEqual(attributes);
      expect(rig.proxy.calls).toEqual([]);
    },
  );
});

test('a move is still announced when its picture cannot be drawn', async () => {
  const { echo } = await atAScreen();
  vi.spyOn(render, 'renderScene').mockImplementationOnce(() => {
    throw new RangeError('a bug');
  });
  const { speech, directives } = await echo.say('nine of hearts to column two');
  expect(speech).toMatch(/nine of hearts/i);
  expect(directives).toEqual([]);
  expect(echo.logs.at(-1)).toMatchObject({ outcome: 'saved', Faults: 1, exception: { name: 'RangeError' } });
});

import { describe, expect, test } from 'vitest';
import { FAULTS } from '../store/proxy.ts';
import { device, KLONDIKE, playing, rig, SCREEN } from './rig.ts';

/** Holds the next two writes until both have arrived, so that both were made from the same read. */
function race() {
  const waiting = [];
  const hold = async (call) => {
    if (waiting.push(call) === 2) for (const held of waiting) await FAULTS.none(held);
  };
  rig.proxy.plan('PutItem', [hold, hold]);
}

describe('a request sent twice', () => {
  test.each([undefined, SCREEN])('moves once and gets the same response (screen: %o)', async (viewport) => {
    const echo = await playing(KLONDIKE, { viewport });
    const draw = echo.envelope('draw');
    const first = await echo.send(draw);
    await echo.say('what is the score');
    // The table is drawn as it stands, with no card in flight.
    const still = (reply) =>
      JSON.stringify(reply, (key, value) => (/^(motion|late)$/.test(key) ? undefined : value));
    expect(still((await echo.send(draw)).reply)).toBe(still(first.reply));
    expect(await echo.moves()).toBe(1);
  });

  test('at the same moment moves once and gets the same response', async () => {
    const echo = await playing();
    const draw = echo.envelope('draw');
    race();
    const [first, second] = await Promise.all([echo.send(draw), echo.send(draw)]);
    expect(second.reply).toEqual(first.reply);
    expect(await echo.moves()).toBe(1);
  });

  test('after later moves gets its answer, and after many is told that it is done', async () => {
    const echo = await playing();
    const draw = echo.envelope('draw');
    const first = await echo.send(draw);
    await echo.say('draw');
    await echo.say('undo');
    expect((await echo.send(draw)).speech).toBe(first.speech);
    for (let made = 0; made < 20; made++) await echo.say('draw');
    expect((await echo.send(draw)).speech).toMatch(/already been done/);
    expect(await echo.moves()).toBe(21);
  });

  test('is not imagined of requests that have no id', async () => {
    const echo = await playing();
    const draw = echo.envelope('draw');
    delete draw.request.requestId;
    await echo.send(draw);
    await echo.send(draw);
    expect(await echo.moves()).toBe(2);
  });
});

describe('two devices', () => {
  async function pair() {
    const kitchen = await playing();
    return [kitchen, device({ userId: kitchen.userId })];
  }

  test('moving at once make one move, and the loser is told that nothing was done', async () => {
    const [kitchen, bedroom] = await pair();
    race();
    const replies = await Promise.all([kitchen.say('draw'), bedroom.say('draw')]);
    expect(replies.filter(({ speech }) => /another device, so I didn't do that/.test(speech))).toHaveLength(
      1,
    );
    expect(await kitchen.moves()).toBe(1);
  });

  test('moving in turn share one game', async () => {
    const [kitchen, bedroom] = await pair();
    for (const echo of [kitchen, bedroom, kitchen]) await echo.say('draw');
    expect(await kitchen.moves()).toBe(3);
  });

  test('a "yes" does not throw away a game that has changed since the question', async () => {
    const [kitchen, bedroom] = await pair();
    await kitchen.say('draw');
    await kitchen.say('new game');
    await bedroom.say('draw');
    await kitchen.say('yes');
    expect(await kitchen.moves()).toBe(2);
  });

  test('a visit that saves only its time leaves the card held on the other', async () => {
    const [kitchen, bedroom] = await pair();
    await kitchen.say('pick up the nine of hearts');
    const visit = bedroom.envelope({ type: 'LaunchRequest' });
    visit.request.timestamp = '2099-01-01T00:00:00Z';
    await bedroom.send(visit);
    expect((await kitchen.player()).lastSeen).toBe(Date.parse(visit.request.timestamp));
    await kitchen.say('column two');
    expect(await kitchen.moves()).toBe(1);
  });
});

import { describe, expect, test } from 'vitest';
import { TIMING } from '../../lambda/handlers/exchange.ts';
import { skipWaits } from '../store/clock.ts';
import { FAULTS } from '../store/proxy.ts';
import { device, KLONDIKE, playing, rig } from './rig.ts';

const MOVE = 'nine of hearts to column two';
const MADE = /nine of hearts/i;
const NOT_MADE = /^Sorry.*nothing has changed/;

skipWaits(rig);

describe('with a sound database', () => {
  test('a move is one consistent read and one conditional write', async () => {
    const echo = await playing();
    await echo.say(MOVE);
    expect(rig.proxy.calls).toMatchObject([
      { operation: 'GetItem', input: { ConsistentRead: true } },
      { operation: 'PutItem', input: { ConditionExpression: 'revision = :seen' } },
    ]);
  });

  test.each(['what is the score', 'read the table', 'repeat', 'help'])(
    '"%s" writes nothing',
    async (line) => {
      const echo = await playing();
      await echo.say(line);
      expect(rig.proxy.operations()).toEqual(['GetItem']);
    },
  );
});

describe('a fault that passes', () => {
  const passing = ['throttle', 'serverError', 'hang', 'reset', 'stallBody'];
  test.each([
    ...passing.map((fault) => ['GetItem', fault]),
    ...[...passing, 'landThenReset', 'landThenHang', 'landThenServerError'].map((fault) => [
      'PutItem',
      fault,
    ]),
  ])('%s meets %s: the move is made once and announced', async (operation, fault) => {
    const echo = await playing(KLONDIKE, { timing: { turnMs: 200_000, attemptMs: 300 } });
    rig.proxy.plan(operation, [FAULTS[fault], FAULTS[fault]]);
    expect((await echo.say(MOVE)).speech).toMatch(MADE);
    expect(await echo.moves()).toBe(1);
    expect(echo.logs.at(-1)).toMatchObject({ Faults: 0, StoreThrottles: fault === 'throttle' ? 2 : 0 });
  });
});

describe('a fault that lasts', () => {
  test.each(
    ['GetItem', 'PutItem'].flatMap((operation) =>
      ['throttle', 'deny', 'serverError', 'reset'].map((fault) => [operation, fault]),
    ),
  )('%s meets %s: no move is made, and the reply says so', async (operation, fault) => {
    const echo = await playing();
    const before = await echo.item();
    rig.proxy.plan(operation, [], FAULTS[fault]);
    expect((await echo.say(MOVE)).speech).toMatch(NOT_MADE);
    expect(await echo.item()).toEqual(before);
    expect(echo.logs.at(-1)).toMatchObject({ level: 'ERROR', Faults: 1 });
    const attempts = rig.proxy.operations().filter((name) => name === operation);
    expect(attempts).toHaveLength(fault === 'deny' ? 1 : 5);

    await rig.proxy.heal();
    expect((await echo.say(MOVE)).speech).toMatch(MADE);
    expect(await echo.moves()).toBe(1);
  });

  test('a write that hangs is not found, and is told if it arrives after all', async () => {
    const echo = await playing(KLONDIKE, { timing: { turnMs: 4000, attemptMs: 2000 } });
    let deliver = null;
    rig.proxy.plan('PutItem', [({ forward }) => (deliver = forward)], FAULTS.hang);
    expect((await echo.say('draw')).speech).toMatch(/in time, and so far nothing has changed/);
    expect(await echo.moves()).toBe(0);

    await deliver();
    await rig.proxy.heal();
    expect((await echo.say('draw')).speech).toMatch(/did go through/);
    expect(await echo.moves()).toBe(1);
  });

  test.each(['GetItem', 'PutItem'])(
    'a slow %s is still waited for once others have been tried',
    async (operation) => {
      const echo = await playing(KLONDIKE, { timing: { turnMs: 200_000, attemptMs: 100 } });
      let first = null;
      rig.proxy.plan(operation, [(call) => (first = call), () => FAULTS.none(first)], FAULTS.hang);
      expect((await echo.say(MOVE)).speech).toMatch(MADE);
      expect(await echo.moves()).toBe(1);
    },
  );

  test('every write loses its reply: a read finds that the move was made', async () => {
    const echo = await playing();
    rig.proxy.plan('PutItem', [], FAULTS.landThenReset);
    expect((await echo.say(MOVE)).speech).toMatch(MADE);
    expect(await echo.moves()).toBe(1);
  });

  test('refused connections are never taken for a new player', async () => {
    const echo = await playing();
    const before = await echo.item();
    await rig.proxy.refuseConnections();
    for (const reply of [await echo.launch(), await echo.say('play cat and mouse'), await echo.say('yes')]) {
      expect(reply.speech).toMatch(/^Sorry, I can't reach your saved games/);
    }
    expect(await echo.item()).toEqual(before);
  });

  test.each(['stop', 'cancel'])('"%s" leaves', async (line) => {
    const echo = await playing();
    await rig.proxy.refuseConnections();
    expect(await echo.say(line)).toMatchObject({ speech: 'Goodbye.', ended: true });
  });

  test.each(['GetItem', 'PutItem'])(
    "a silent %s is given up before Lambda's time runs out",
    async (operation) => {
      // One attempt of this device's would outlast the test, so only the turn's deadline can end it.
      const echo = await playing(KLONDIKE, { timing: { turnMs: 600_000, attemptMs: 600_000 } });
      rig.proxy.plan(operation, [], FAULTS.hang);
      const asked = performance.now();
      const { speech } = await echo.send(echo.envelope(MOVE), { getRemainingTimeInMillis: () => 2000 });
      expect(performance.now() - asked).toBeLessThan(2000);
      expect(speech).toMatch(/^Sorry/);
      expect(await echo.moves()).toBe(0);
    },
  );

  test.each(['GetItem', 'PutItem'])(
    'a silent %s is given up before Alexa stops waiting',
    async (operation) => {
      const echo = await playing(KLONDIKE, { timing: TIMING });
      rig.proxy.plan(operation, [], FAULTS.hang);
      const asked = performance.now();
      expect((await echo.say(MOVE)).speech).toMatch(/^Sorry/);
      expect(performance.now() - asked).toBeGreaterThan(TIMING.attemptMs);
      expect(performance.now() - asked).toBeLessThan(8000);
    },
  );

  test('a greeting is given even if its note of the visit cannot be saved', async () => {
    rig.proxy.plan('PutItem', [], FAULTS.deny);
    const echo = device();
    expect((await echo.launch()).speech).toMatch(/Klondike/);
    expect(echo.logs.at(-1).Faults).toBe(0);
  });
});

describe('a write that cannot be confirmed', () => {
  async function unconfirmed(firstWrite) {
    const echo = await playing();
    rig.proxy.plan('GetItem', [FAULTS.none], FAULTS.reset);
    rig.proxy.plan('PutItem', [firstWrite], FAULTS.reset);
    expect((await echo.say('draw')).speech).toMatch(/couldn't confirm.*ask what just happened/);
    await rig.proxy.heal();
    return echo;
  }

  async function inTransit() {
    let deliver = null;
    const echo = await unconfirmed(({ response, forward }) => {
      deliver = forward;
      response.destroy();
    });
    return { echo, deliver };
  }

  test.each(['what just happened', 'draw'])(
    'and did land is told at "%s", and not made again',
    async (line) => {
      const echo = await unconfirmed(FAULTS.landThenReset);
      expect((await echo.say(line)).speech).toMatch(/^Your earlier command did go through.* of /);
      expect(await echo.moves()).toBe(1);
      await echo.say('draw');
      expect(await echo.moves()).toBe(2);
    },
  );

  test('and did not land is made when it is said again', async () => {
    const echo = await unconfirmed(FAULTS.reset);
    expect((await echo.say('what just happened')).speech).toMatch(/^The command .* was not carried out/);
    expect((await echo.say('draw')).speech).not.toMatch(/earlier|Sorry/);
    expect(await echo.moves()).toBe(1);
    expect((await echo.say('what just happened')).speech).not.toMatch(/not carried out/);
  });

  test.each([
    ['after a question', async (echo, deliver) => (await echo.say('what is the score')) && deliver()],
    [
      'between the next read and write',
      (_, deliver) => rig.proxy.plan('PutItem', [(call) => deliver().then(() => FAULTS.none(call))]),
    ],
  ])('and lands %s is told, not blamed on another device', async (_, arrange) => {
    const { echo, deliver } = await inTransit();
    await arrange(echo, deliver);
    expect((await echo.say('draw')).speech).toMatch(/did go through/);
    expect(await echo.moves()).toBe(1);
  });

  test('cannot land once a later move has', async () => {
    const { echo, deliver } = await inTransit();
    await echo.say(MOVE);
    const after = await echo.item();
    expect((await deliver()).status).toBe(400);
    expect(await echo.item()).toEqual(after);
  });
});

describe.each(['GetItem', 'PutItem'])('after a failed %s', (operation) => {
  async function fail(echo, line) {
    rig.proxy.plan(operation, [], FAULTS.deny);
    expect((await echo.say(line)).speech).toMatch(NOT_MADE);
    await rig.proxy.heal();
  }

  test('the card is still held', async () => {
    const echo = await playing();
    await echo.say('pick up the nine of hearts');
    await fail(echo, 'column two');
    await echo.say('column two');
    expect(await echo.moves()).toBe(1);
  });

  test('the question is still open', async () => {
    const echo = await playing();
    await echo.say(MOVE);
    await echo.say('black eight');
    await fail(echo, 'clubs');
    expect((await echo.say('clubs')).speech).toMatch(/eight of clubs/i);
    expect(await echo.moves()).toBe(2);
  });

  test('an "okay" to the apology does not give up the game', async () => {
    const echo = await playing();
    await echo.say(MOVE);
    await echo.say('new game');
    await fail(echo, 'draw');
    expect((await echo.say('okay')).speech).toMatch(/^No question is open/);
    expect(await echo.moves()).toBe(1);
  });

  test('a "yes" that failed can be said again', async () => {
    const echo = await playing();
    await echo.say(MOVE);
    await echo.say('new game');
    await fail(echo, 'yes');
    await echo.say('yes');
    expect(await echo.moves()).toBe(0);
  });

  test('"repeat" still repeats', async () => {
    const echo = await playing();
    const { speech } = await echo.say('read the table');
    await fail(echo, 'draw');
    expect((await echo.say('repeat')).speech).toBe(speech);
  });
});

import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { expect, test } from 'vitest';
import { dealOf } from '../../lambda/play/friends/log.ts';
import { memberIn } from '../../lambda/play/friends/room.ts';
import { createClient } from '../../lambda/store/client.ts';
import { createStore, playerKey } from '../../lambda/store/store.ts';
import { device, rig } from '../handlers/rig.ts';
import { FAULTS } from '../store/proxy.ts';
import { moveAt, patiently, placeAt, rewrite, spaced } from './people.ts';

const roomUnder = async (code) => (await rig.table.store.rooms.load(code, patiently())).room;
const placeOf = (echo) => placeAt(rig.table.store, echo.userId);

/** A device whose first write in a request can be made to fail, lose its answer, or wait until `land` is called. */
function flaky() {
  const real = createClient({ endpoint: rig.proxy.endpoint });
  const refusal = Object.assign(new Error(), { $metadata: { httpStatusCode: 400 } });
  const line = { fault: null, held: [] };
  async function send(...call) {
    const { fault } = line;
    if (!fault || !call[1].Item) return real.send(...call);
    line.fault = fault === 'late' ? 'failed' : null;
    if (fault === 'failed') throw refusal;
    if (fault === 'lost') await real.send(...call).catch(() => null);
    else line.held.push(call.slice(0, 2));
    throw Object.assign(new Error(), { code: 'ECONNRESET' });
  }
  const echo = device({ store: createStore({ tableName: rig.table.name, client: { send } }) });
  const land = () => Promise.all(line.held.splice(0).map((call) => real.send(...call).catch(() => null)));
  return Object.assign(echo, { line, land, heard: [] });
}

function withShortStocks(room) {
  for (const player of room.starts[0].start.players) player.stock = player.stock.slice(-2);
  return room;
}

/** Three people race for the seats of a room for two, and two of them play it out through every kind of fault. */
async function playRoom(seed, game) {
  const random = xoroshiro128plus(seed);
  const pick = (items) => items[uniformInt(random, 0, items.length - 1)];
  const [host, ...callers] = [flaky(), flaky(), flaky()];

  async function say(echo, line, fault = pick([null, null, null, 'failed', 'lost', 'late', 'twice'])) {
    const envelope = echo.envelope(line);
    echo.line.fault = fault === 'twice' ? null : fault;
    // An earlier write lands before this request, or while it is under way.
    const landing = pick([true, false]) ? await echo.land() : echo.land();
    const replies = await Promise.all([
      echo.send(envelope),
      ...(fault === 'twice' ? [echo.send(envelope)] : []),
    ]);
    await landing;
    echo.line.fault = null;
    expect(new Set(replies.map(({ speech }) => speech)).size).toBe(1);
    echo.heard.push(replies[0].speech);
    return replies[0].speech;
  }

  await say(host, `open a room for a quick game of ${game} for two players`, pick([null, 'lost', 'twice']));
  const { code } = (await placeOf(host)).room;
  await Promise.all(callers.map((echo) => say(echo, `join room ${spaced(code)}`, pick([null, 'lost']))));
  const guests = callers.filter(({ heard }) => !heard[0].includes('That room is full'));
  expect(guests, callers.flatMap(({ heard }) => heard).join()).toHaveLength(1);
  const people = [host, ...guests];
  await say(host, 'start the game', pick([null, 'lost', 'twice']));
  if (game !== 'klondike') await rewrite(rig.table, withShortStocks, code);

  const made = async (seat) =>
    (await roomUnder(code)).log.filter((entry) => entry[0] === String(seat)).length;
  const told = [0, 0];
  async function act(echo, seat) {
    const move = moveAt(await placeOf(echo));
    const isLanding = echo.line.held.length > 0 || (await made(seat)) > told[seat];
    const speech = await say(
      echo,
      move ?? 'what did I miss',
      move ? undefined : pick([null, 'failed', 'lost']),
    );
    const isRefused = /^Sorry|Not yet\.|changed on another device/.test(speech);
    if (speech.includes('did go through') || (move && !isRefused)) told[seat]++;
    // A write that lands after this request has read the room is for the next reply to tell.
    expect(isLanding ? [0, 1] : [0], speech).toContain((await made(seat)) - told[seat]);
  }
  const isOver = async () => dealOf(await roomUnder(code), 0).table.over;
  const rounds = game === 'klondike' ? 8 : 400;
  for (let round = 0; round < rounds && !(await isOver()); round++) await Promise.all(people.map(act));
  for (const [seat, echo] of people.entries()) {
    await echo.land();
    if ((await say(echo, 'what did I miss', null)).includes('did go through')) told[seat]++;
    expect(await made(seat)).toBe(told[seat]);
    if (game === 'klondike') for (const _ of [1, 2]) await say(echo, 'I give up', null);
    await say(echo, 'what did I miss', null);
    await say(echo, 'my records', 'twice');
  }
  return { people, room: await roomUnder(code) };
}

test('in many rooms at once, through failed, lost, late and repeated writes, all is made, heard and counted once', async () => {
  const games = ['cat and mouse', 'klondike', 'cat and mouse', 'klondike', 'cat and mouse', 'klondike'];
  for (const { people, room } of await Promise.all(
    games.map((game, index) => playRoom(1000 + index, game)),
  )) {
    for (const [seat, echo] of people.entries()) {
      const heard = echo.heard.join(' ');
      const other = ['Panda', 'Owl'][seat];
      const count = (pattern) => heard.match(new RegExp(pattern, 'g'))?.length ?? 0;
      expect((await echo.player()).records[room.game].played).toBe(1);
      if (room.game === 'klondike') {
        expect(count(`${other} gave up`)).toBe(seat);
        continue;
      }
      const discards = dealOf(room, 0)
        .made.flatMap(({ events }) => events)
        .filter(({ kind }) => kind === 'discarded');
      const own = discards.filter((event) => event.seat === seat).length;
      expect(count(`${other}[^.]* discards`)).toBe(discards.length - own);
      expect(count('\\w on discard ')).toBe(own);
      expect(count(' wins? the game| tie for the game')).toBeGreaterThan(0);
    }
  }
}, 180_000);

async function couple() {
  const [anna, ben] = [device(), device()];
  await anna.say('open a room for cat and mouse');
  const { code } = (await placeOf(anna)).room;
  await ben.say(`join room ${spaced(code)}`);
  await ben.say('my name is benedict');
  return { anna, ben, code };
}

test('a move in a room is two reads and one write, and a move alone is still one of each', async () => {
  const { anna } = await couple();
  await anna.say('start the game');
  await anna.say('tips off');
  const move = moveAt(await placeOf(anna));
  await rig.proxy.heal();
  await anna.say(move);
  expect(rig.proxy.operations()).toEqual(['GetItem', 'GetItem', 'PutItem']);
  await anna.say('play klondike');
  await rig.proxy.heal();
  await anna.say('draw');
  expect(rig.proxy.operations()).toEqual(['GetItem', 'PutItem']);
});

test('when the room of a join cannot be written, the player stays where they were', async () => {
  const [{ anna, code: home }, { code }] = [await couple(), await couple()];
  rig.proxy.plan('PutItem', [FAULTS.none, FAULTS.deny]);
  expect((await anna.say(`join room ${spaced(code)}`)).speech).toMatch(/nothing has changed/);
  await anna.say('who is here');
  expect((await placeOf(anna)).room.code).toBe(home);
});

test('erasing a player takes them out of their rooms, one that they have left too', async () => {
  const { anna, ben, code } = await couple();
  await anna.say('start the game');
  await ben.say('leave the room');
  await anna.say('who is here');
  await ben.handler(ben.envelope({ type: 'AlexaSkillEvent.SkillDisabled' }));
  const kept = await rig.table.store.rooms.load(code, patiently());
  expect(memberIn(kept.room, playerKey(ben.userId))).toBe(-1);
  expect(JSON.stringify(kept)).not.toMatch(new RegExp(`Benedict|${playerKey(ben.userId)}`));
  expect((await anna.say('who is here')).speech).toMatch(/^Cat and Mouse, with Mouse\./);
});

test('another player who sends the same request id is not given the answer to it', async () => {
  const { anna, ben } = await couple();
  const start = anna.envelope('start the game');
  const { speech } = await anna.send(start);
  const copy = ben.envelope('what is the code');
  copy.request.requestId = start.request.requestId;
  expect((await ben.send(copy)).speech).not.toBe(speech);
});

test('a right guess that loses a race with a wrong one gets no seat, and no other answer than a wrong one would', async () => {
  const { code } = await couple();
  const guesser = device();
  const rival = device({ userId: guesser.userId });
  const interrupt = async (call) => {
    await rival.say('join room 0 0 0 0 0 1');
    await FAULTS.none(call);
  };
  const replies = [];
  for (const guess of [code, '000002']) {
    rig.proxy.plan('PutItem', [interrupt]);
    replies.push((await guesser.say(`join room ${guess}`)).speech);
  }
  expect(replies[0]).toBe(replies[1]);
  expect((await roomUnder(code)).members).toHaveLength(2);
});

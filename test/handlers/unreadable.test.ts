import { describe, expect, test } from 'vitest';
import { savedGame } from '../../lambda/play/player.ts';
import { FAULTS } from '../store/proxy.ts';
import { playing, rig } from './rig.ts';

describe.each([
  ['damaged', { player: { S: '{"current":' } }],
  ['newer version', { formatVersion: { N: '2' } }],
])('a save that is %s', (cause, change) => {
  async function spoiled() {
    const echo = await playing();
    await rig.table.spoil(echo.userId, change);
    const before = await echo.item();
    const expectKept = async () => expect(await rig.table.itemsOf(echo.userId)).toEqual([before]);
    return { echo, before, expectKept };
  }

  test('is kept and said so, whatever is asked', async () => {
    const { echo, expectKept } = await spoiled();
    expect((await echo.launch()).speech).toContain(cause);
    for (const line of ['draw', 'yes', 'play klondike', 'undo', 'speak faster', 'help']) {
      expect((await echo.say(line)).speech).toContain(cause);
    }
    expect((await echo.say('stop')).ended).toBe(true);
    await expectKept();
  });

  test.each(['no', 'cancel', 'draw', 'stop'])('is kept when "new game" is followed by "%s"', async (line) => {
    const { echo, expectKept } = await spoiled();
    expect((await echo.say('new game')).speech).toMatch(/yes or no\?$/);
    await echo.say(line);
    await echo.say('yes');
    await expectKept();
  });

  test('is copied aside when the player asks for a new game and confirms', async () => {
    const { echo, before } = await spoiled();
    await echo.say('new game of klondike');
    await echo.say('repeat');
    await echo.say('yes');
    await echo.say('draw');
    expect(await echo.moves()).toBe(1);
    const [aside] = (await rig.table.itemsOf(echo.userId)).filter(({ sk }) => sk.S !== 'player');
    expect({ ...aside, sk: before.sk }).toEqual(before);
  });

  test('gives way to the choice of games when none was named', async () => {
    const { echo } = await spoiled();
    await echo.say('new game');
    await echo.say('yes');
    await echo.say('cat and mouse');
    expect(savedGame(await echo.player(), 'cat-and-mouse')).toBeDefined();
  });

  test('is not written over if the copy fails', async () => {
    const { echo, expectKept } = await spoiled();
    await echo.say('new game');
    rig.proxy.plan('PutItem', [FAULTS.deny]);
    expect((await echo.say('yes')).speech).toMatch(/nothing has changed/);
    await expectKept();
  });
});

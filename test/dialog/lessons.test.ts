import { describe, expect, test } from 'vitest';
import { GAME_LIST } from '../../lambda/games/index.ts';
import { openTable } from '../support/table.ts';
import { dialog } from './dialog.ts';

const suggested = ({ speech }) => /(?:Say|Try): ([^.]+)\. [^.]*\?$/.exec(speech)?.[1];

describe.each(GAME_LIST.map((game) => [game.name, game]))('the lesson in %s', (name, { id, course }) => {
  test('saying what it suggests meets every idea, and ends in the offer of a game', async () => {
    const table = await openTable();
    await table.say(`teach me ${name}`);
    let shown = [];
    for (let turn = 0; turn < 40 && suggested(table.last); turn++) {
      ({ shown } = (await table.player()).lesson);
      const before = table.last.position;
      await table.say(suggested(table.last));
      expect(table.last.position, table.last.speech).not.toEqual(before);
    }
    expect(shown.toSorted()).toEqual(Object.keys(course.ideas).toSorted());
    expect(table.last.speech).toMatch(/That ends the lesson\..* game of .* now\?$/);
    expect((await table.player()).records).toEqual({});
    expect((await table.say('yes')).position.game).toBe(id);
  });
});

test('a first visit offers a lesson, and asks of which game', async () => {
  const table = await openTable();
  expect(table.opening.speech).toContain('For a first lesson, say: teach me.');
  expect((await table.say('teach me')).speech).toMatch(/^Which game shall I teach/);
  expect((await table.say('klondike')).speech).toMatch(/^A lesson in Klondike/);
});

test('any legal move is taken, and the lesson goes on from it, after a break too', async () => {
  const table = await openTable();
  const { speech } = await table.say('teach me cat and mouse', 'discard the twelve');
  expect(speech).toMatch(/^Twelve on discard one\./);
  expect(suggested(table.last)).toBeDefined();
  const { position } = table.last;
  expect((await table.relaunch()).position).toEqual(position);
  expect(table.last.speech).toMatch(/^This is your lesson in Cat and Mouse\./);
});

test('leaving a lesson loses nothing of the game that was in play', async () => {
  const table = await openTable();
  const { position } = await table.say('play klondike', 'draw');
  await table.say('teach me', 'ace of hearts');
  expect(await dialog(table, '> skip the lesson\nPlay a real game of Klondike now?')).toEqual(position);
  expect((await table.say('yes')).speech).toMatch(/^Give up your Klondike game/);
  expect((await table.say('no', 'teach me', 'play klondike')).position).toEqual(position);
});

describe('hearing the face-down cards', () => {
  const downIn = (position, index) => position.columns[index].down;

  test('they are told only once the option is on, and the game then counts apart', async () => {
    const table = await openTable();
    const { position } = await table.say('play klondike', 'draw');
    expect(downIn(position, 1)).toHaveLength(1);
    expect((await table.say('column two')).speech).toContain('one face down');
    expect((await table.say('face down cards on', 'column two')).speech).toMatch(
      /^Column two: face down, \w+ of \w+; then .* This game now counts apart in your records\./,
    );
    expect((await table.say('read the face down cards')).speech).not.toContain('counts apart');
    await table.say('face down cards off', 'draw');
    const { played, variants } = (await table.player()).records.klondike;
    expect([played, variants.open.played]).toEqual([0, 1]);
  });

  test('a hint takes no notice of them', async () => {
    const [plain, open] = [await openTable(), await openTable()];
    await open.say('face down cards on');
    const hints = [plain, open].map(async (table) => (await table.say('play klondike', 'hint')).speech);
    expect(await hints[1]).toBe(await hints[0]);
  });
});

test('a lesson says its step again after a question, "okay" or "why"', async () => {
  const table = await openTable();
  const step = suggested(await table.say('teach me cat and mouse'));
  for (const line of ['what is a wild', 'my cards', 'okay', 'why'])
    expect(suggested(await table.say(line)), line).toBe(step);
});

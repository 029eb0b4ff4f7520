import { describe, expect, test } from 'vitest';
import { NO_DEADLINE } from '../../lambda/engine/deadline.ts';
import { deal } from '../../lambda/games/klondike/rules/table.ts';
import { converse } from '../../lambda/play/conversation.ts';
import { startFrom } from '../../lambda/play/deals.ts';
import { NEW_PLAYER } from '../../lambda/play/player.ts';
import { speak } from '../../lambda/speech/speak.ts';
import { readPosition } from '../../local/position/position.ts';
import { read } from '../hearing/read.ts';
import { catAndMouse, klondike } from '../support/positions.ts';
import { openTable } from '../support/table.ts';

const speech = async (table, ...lines) => (await table.say(...lines)).speech;
// The king of hearts lies on every card that the others wait for, and needs the one empty column.
const ONE_WAY = klondike({
  columns: ['9H 9D 9S 9C | KH', 'QS JS | TS', 'QC JC | TC', 'QH JH | TH', 'QD JD | KS', 'TD | KC', ''],
  waste: 'KD',
  foundations: { S: 8, H: 8, D: 8, C: 8 },
});
const STOCK_IN_REACH = catAndMouse({
  builds: [3],
  players: [{ stock: ['?', '?', 5], hand: [4, 8, 9, 11, 12] }],
});

describe('"should I"', () => {
  test('says not yet, and not no, while the hint is to look through the stock', async () => {
    const table = await openTable({ seed: 4 });
    await table.say('play klondike', 'ace of clubs');
    expect(await speech(table, 'should I play the six of diamonds')).toMatch(/^Not yet\. Draw through/);
  });

  test('says no with the better move, which "do that" plays and "why" explains', async () => {
    const table = await openTable({ position: STOCK_IN_REACH });
    expect(await speech(table, 'should I discard the eight')).toMatch(
      /^I wouldn't\. Better: four, stock five on build one\./i,
    );
    expect(table.last.position).toEqual(table.opening.position);
    expect(await speech(table, 'why')).toMatch(/^Only emptying your stock wins.* Do it\?$/);
    expect((await table.say('do that')).position.builds[0]).toEqual([1, 2, 3, 4, 5]);
    expect(await speech(table, 'why')).toMatch(/^Only emptying your stock wins/);
  });

  test('says yes to the best move, and why not to one that cannot be made', async () => {
    const table = await openTable({ position: STOCK_IN_REACH });
    expect(await speech(table, 'should I play the four')).toMatch(/^Yes\. Four/);
    expect(await speech(table, 'should I play the nine')).toBe(await speech(table, 'can I play the nine'));
  });

  test('tells the two kings apart, whatever lies face down', async () => {
    const reversed = {
      ...ONE_WAY,
      columns: ONE_WAY.columns.map(({ down, up }) => ({ down: down.toReversed(), up })),
    };
    const answers = [];
    for (const position of [ONE_WAY, reversed]) {
      const table = await openTable({ position });
      answers.push([await speech(table, 'should I move the king of diamonds'), await speech(table, 'why')]);
    }
    expect(answers[0][0]).toMatch(/^I wouldn't\. Better: king of/i);
    expect(answers[1]).toEqual(answers[0]);
  });

  test('has nothing against a safe card', async () => {
    const table = await openTable({ position: klondike({ columns: ['AS', 'AH'] }) });
    const answers = [
      await speech(table, 'should I play the ace of spades'),
      await speech(table, 'should I play the ace of hearts'),
    ];
    expect(answers.map((answer) => answer.slice(0, 4)).sort()).toEqual(['Yes.', 'You ']);
  });
});

describe('looking back', () => {
  test('names the losing move and the one that wins, and goes back on a yes', async () => {
    const table = await openTable({ position: ONE_WAY });
    expect(await speech(table, 'where did I go wrong')).toMatch(/^Nowhere yet/);
    expect(await speech(table, 'king of diamonds', 'where did I go wrong')).toMatch(
      /hidden cards, this move lost the game: king of diamonds.* kept it alive: king of hearts.* Go back to before that move\?$/,
    );
    expect(await speech(table, 'yes')).toMatch(/^Back one move/);
    expect(table.last.position).toEqual(table.opening.position);
  });

  test('shows a whole win on "yes" alone, and the records say that it was helped', async () => {
    const table = await openTable();
    expect(await speech(table, 'play klondike', 'show me how to win')).toMatch(
      /^Looking at the hidden cards.*Do it\?$/,
    );
    for (let said = 0; said < 80 && !table.last.position.over; said++) await table.say('yes');
    expect(table.last.speech).toMatch(/points! [\w -]+ moves, in [\w ]+ minutes?\. Play again/);
    expect(await speech(table, 'my records')).toContain('won one, one with help');
  });

  test('is only for a game with a solver', async () => {
    const table = await openTable({ position: STOCK_IN_REACH });
    expect(await speech(table, 'where did I go wrong')).toMatch(/^That is for Klondike/);
  });
});

describe('a slip', () => {
  test('of "new game" is undone, until a move is made in the new one', async () => {
    const table = await openTable({ position: STOCK_IN_REACH });
    const { position } = await table.say('four');
    const { records } = await table.player();
    expect(await speech(table, 'new game', 'yes', 'undo')).toBe('Go back to the game that you gave up?');
    expect((await table.say('yes')).position).toEqual(position);
    expect((await table.player()).records).toEqual(records);
    expect((await table.say('undo')).position).toEqual(table.opening.position);
    expect(await speech(table, 'four', 'new game', 'yes', 'hint', 'do it', 'undo', 'undo')).toMatch(
      /^There is nothing to undo/,
    );
  });

  test('of "undo" is redone after the skill has been closed', async () => {
    const table = await openTable({ position: STOCK_IN_REACH });
    const { position } = await table.say('four', 'stock');
    await table.say('undo', 'undo');
    await table.relaunch();
    expect((await table.say('redo', 'redo')).position).toEqual(position);
  });
});

test.each(['tips off', 'no more tips', 'be brief'])('after "%s" a deal has no tip', async (line) => {
  expect(await speech(await openTable(), 'play klondike')).toContain('Name a card');
  expect(await speech(await openTable(), line, 'play klondike')).not.toContain('Name a card');
});

test('in expert mode "next" draws until the player browses, and "fits" says where', async () => {
  const table = await openTable({ position: klondike({ columns: ['8S'], stock: '7H 2C' }) });
  expect(await speech(table, 'expert mode')).toBe('Expert mode on. Next?');
  expect(await speech(table, 'next')).toBe('Seven hearts. Fits column one. Next?');
  expect((await table.say('next group', 'next')).position.waste).toEqual(['7H']);
  expect(await speech(table, 'expert mode off', 'draw')).toMatch(/^Two of clubs/);
});

test('moves and minutes are counted, a break as three minutes, and a win tells a record', () => {
  const { table } = readPosition(
    JSON.stringify(klondike({ columns: ['QH', 'KH'], foundations: { S: 13, H: 11, D: 13, C: 13 } })),
    1,
  );
  const records = { klondike: { played: 1, won: 1, streak: 1, bestScore: 5 } };
  const at = (minute, player, line) => {
    const turn = converse(player, {}, read(line), { now: minute * 60_000, deadline: NO_DEADLINE });
    return { ...turn, text: speak(turn.reply, { settings: player.settings }).text };
  };
  expect(at(1, startFrom({ ...NEW_PLAYER, records }, 'klondike', table), 'queen of hearts').text).toContain(
    'Your best score yet!',
  );
  const first = at(2, startFrom(NEW_PLAYER, 'klondike', deal(1, 1)), 'draw');
  const second = at(600, first.player, 'draw');
  expect(at(601, second.player, 'how long have I been playing').text).toBe(
    'Two moves, in five minutes. Next?',
  );
});

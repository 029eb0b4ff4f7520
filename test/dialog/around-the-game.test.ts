import { describe, expect, test } from 'vitest';
import { HELP_TOPICS } from '../../lambda/play/command.ts';
import { catAndMouse, klondike } from '../support/positions.ts';
import { openTable } from '../support/table.ts';
import { dialog, refuses, wordCount } from './dialog.ts';

const ENDING = klondike({ columns: ['KS | KH'], foundations: { S: 12, H: 12, D: 13, C: 13 } });
const MIDGAME = klondike({ columns: ['?? | 9H', 'TC', '5S'], stock: '2C 7D' });

describe('starting', () => {
  test('a first visit offers a few games, and reaches a move in two replies', async () => {
    const table = await openTable();
    expect([table.opening.speech, table.opening.position]).toEqual([
      'Welcome to Spoken Solitaire. For a first lesson, say: teach me. Cat and Mouse, Klondike, Hearts, or more games?',
      null,
    ]);
    const { speech, position } = await table.say('cat and mouse');
    expect(speech).toMatch(/Your move\?$/);
    expect(position).toMatchObject({
      game: 'cat-and-mouse',
      target: 500,
      reshuffle: true,
      players: { length: 2 },
    });
  });

  test('each game keeps its own save', async () => {
    const table = await openTable();
    const first = (await table.say('play cat and mouse', 'hint', 'do it')).position;
    const second = (await table.say('play klondike', 'draw')).position;
    expect((await table.say('play cat and mouse')).position).toEqual(first);
    expect((await table.say('switch games')).position).toEqual(second);
  });

  test('a new game asks first, and repeats the last choice', async () => {
    const table = await openTable();
    const { position } = await table.say('start a quick three player game');
    expect((await table.say('new game')).speech).toBe('Give up your Cat and Mouse game and deal a new one?');
    expect((await table.say('no')).position).toEqual(position);
    expect((await table.say('new game', 'next group', 'yes')).position).toEqual(position);
    const next = (await table.say('new game', 'yes')).position;
    expect(next).not.toEqual(position);
    expect([next.target, ...next.players.map(({ stock }) => stock.length)]).toEqual([null, 10, 10, 10]);
  });

  test('the menu of games, and its limits', async () => {
    const table = await openTable();
    expect((await table.say('new match to three hundred')).position.target).toBe(300);
    expect((await table.say('new one deck game', 'yes')).position).toMatchObject({
      target: 300,
      reshuffle: false,
    });
    await refuses(table, 'new match to fifty', 'from one hundred to one thousand');
    await refuses(table, 'new five player game', 'two, three or four players');
  });

  test('switching the draw and replaying both ask first', async () => {
    const table = await openTable({ position: MIDGAME });
    await table.say('draw', 'replay this deal');
    expect(table.last.position.waste).toEqual(['2C']);
    expect((await table.say('yes')).position).toEqual(table.opening.position);
    expect(await table.say('switch to draw three')).toMatchObject({
      speech: 'Give up your Klondike game and deal a new one: draw three?',
      position: { draw: 1 },
    });
    expect((await table.say('yes')).position.draw).toBe(3);
  });

  test('a quick return has no welcome, and a one-shot move plays at once', async () => {
    const table = await openTable({ position: MIDGAME });
    expect(table.opening.speech).toMatch(/^Welcome back\. Klondike, draw one\./);
    expect((await table.relaunch()).speech).toMatch(/^Columns: /);
    await table.say('stop');
    expect((await table.say('Alexa, ask spoken solitaire to draw')).speech).toBe('Two of clubs. Next?');
  });

  test.each([
    klondike({
      draw: 3,
      columns: ['KS', 'KH', 'KD', 'KC', 'QS', 'QH', 'QD'],
      waste: 'QC',
      foundations: { S: 2, H: 2, D: 2, C: 2 },
    }),
    catAndMouse({
      builds: [1, 2, 3, 4],
      players: [
        { stock: Array(27).fill('?'), hand: [1, 1, 2, 2, 3], discards: [[5], [6], [7], [8]] },
        {},
        {},
        {},
      ],
    }),
  ])('the longest recap of $game has at most 45 words', async (position) => {
    expect(wordCount((await openTable({ position })).opening.speech)).toBeLessThanOrEqual(45);
  });
});

describe('records', () => {
  test('undoing a win or replaying its deal adds nothing', async () => {
    const table = await openTable({ position: ENDING });
    await table.say('king of hearts', 'undo', 'king of hearts', 'replay this deal', 'king of hearts');
    expect(table.last.position.over).toBe(true);
    expect((await table.say('my records')).speech).toMatch(
      /^Klondike: played one, won one, streak one, best score twenty-five\./,
    );
  });

  test('giving up a begun game ends the streak; an untouched deal does not count', async () => {
    const table = await openTable({ position: ENDING });
    await table.say('king of hearts', 'yes', 'new game', 'yes');
    expect((await table.player()).records.klondike).toMatchObject({ played: 1, streak: 1 });
    await table.say('draw', 'new game', 'yes');
    expect((await table.player()).records.klondike).toMatchObject({ played: 2, won: 1, streak: 0 });
  });
});

describe('settings', () => {
  test('they are saved, take effect, and can be read', async () => {
    const table = await openTable({ position: MIDGAME });
    await table.say('be brief', 'talk faster', 'sounds off', 'hard opponents', 'any deal', 'stop');
    const { speech, ssml } = await table.say('five of spades');
    expect(speech).toMatch(/no place/);
    expect(ssml).toContain('<prosody rate="120%">');
    expect(ssml).not.toContain('<audio');
    expect((await table.say('draw')).speech).toBe('Two clubs. Next?');
    expect((await table.say('read my settings')).speech).toBe(
      'Brief detail. Speed one hundred twenty percent. Sounds off. Expert mode off. Tips on. Pick and place off. Safe cards wait for you. Face-down cards kept secret. Forced cards wait for you. Any Klondike deal, winnable or not. Hard opponents. Next?',
    );
  });

  test('the rate stops at its ends', async () => {
    const table = await openTable({ position: MIDGAME });
    expect((await table.say('slower', 'slower', 'slower')).speech).toBe('That is already the slowest. Next?');
  });

  test.each([
    ['en-US', 'deck'],
    ['en-CA', 'deck'],
    ['en-GB', 'pack'],
    ['en-AU', 'pack'],
    ['en-IN', 'pack'],
    ['de-DE', 'deck'],
  ])('%s says %s', async (locale, word) => {
    const table = await openTable({ position: catAndMouse(), locale });
    expect((await table.say('how many cards in the deck')).speech).toBe(`Forty cards in the ${word}. Next?`);
  });
});

describe('teaching', () => {
  test('a tip comes once, and not to a player who has shown that they know it', async () => {
    const tips = async (...first) => {
      const table = await openTable();
      await table.say('play klondike', ...first);
      let heard = 0;
      for (let count = 0; count < 12; count++)
        if ((await table.say('draw')).speech.includes('draw until I can play')) heard++;
      return heard;
    };
    expect([await tips(), await tips('draw until I can play')]).toEqual([1, 0]);
  });

  test.each([MIDGAME, catAndMouse(), catAndMouse({ players: [{ stock: [5, 1] }] })])(
    'a second miss in a row gets an example that works (%#)',
    async (position) => {
      const table = await openTable({ position });
      expect((await table.say('purple elephants')).speech).not.toContain('Try saying');
      const [, example] = /Try saying: (.*?)\./.exec((await table.say('purple elephants')).speech);
      expect((await table.say(example)).position).not.toEqual(table.opening.position);
    },
  );

  test.each([
    ['cat and mouse', 'rules', 6],
    ['cat and mouse', 'tips', 6],
    ['klondike', 'rules', 5],
    ['klondike', 'tips', 3],
  ])('%s has its %s in %i short chapters', async (game, book, chapters) => {
    const table = await openTable();
    const heard = [(await table.say(game, book)).speech];
    while (table.last.speech.endsWith('Go on?')) heard.push((await table.say('yes')).speech);
    expect(new Set(heard).size).toBe(chapters);
    expect(Math.max(...heard.map(wordCount))).toBeLessThanOrEqual(60);
  });

  test('help fits the moment', async () => {
    const table = await openTable({ position: klondike({ columns: ['?? | 8S', '?? | 8C', '9H'] }) });
    expect((await table.say('help')).speech).toMatch(/^Try saying: eight of spades to column three\./);
    expect((await table.say('black eight', 'help')).speech).toMatch(
      /in column one, or eight of clubs in column two\?$/,
    );
    expect((await table.say('pick up the red nine', 'help')).speech).toMatch(/^You are holding a card/);
    for (const topic of HELP_TOPICS) {
      const title = topic === 'batches' ? 'shortcuts' : topic;
      expect((await table.say(`help with ${title}`)).speech).toMatch(/^You can say: /);
    }
  });
});

describe('time to think', () => {
  test('the pause keeps the question open, and stays inside 90 seconds', async () => {
    const table = await openTable({ position: klondike({ columns: ['?? | 8S', '?? | 8C', '9H'] }) });
    const { ssml, endSession } = await table.say('black eight', 'let me think');
    expect([ssml.match(/waiting_loop_30s/g).length, endSession]).toEqual([2, false]);
    expect((await table.say('clubs')).position.columns[2].up).toEqual(['9H', '8C']);
  });

  test('the reprompt gives the cards, and repeat outlives a mishearing', async () => {
    const table = await openTable({ position: MIDGAME });
    expect((await table.say('draw')).reprompt).toMatch(
      /Columns: nine of hearts, ten of clubs.*Waste: two of clubs\. Your move\?/,
    );
    await dialog(
      table,
      `> purple elephants
      > repeat
      Two of clubs. Next?
      > draw
      > the last few moves`,
    );
    expect(table.last.speech).toMatch(/^Two of clubs\..* Seven of diamonds\./);
  });
});

test.each([
  [[]],
  [['play klondike', 'new game']],
  [['play klondike', 'rules']],
  [['cat and mouse', 'discard']],
])('after %j, stop leaves, and cancel drops the question or leaves', async (lines) => {
  const [stopped, cancelled] = [await openTable(), await openTable()];
  expect(await stopped.say(...lines, 'stop')).toMatchObject({ speech: 'Goodbye.', endSession: true });
  const { position } = await cancelled.say(...lines);
  expect(await cancelled.say('cancel')).toMatchObject({ position, endSession: lines.length === 0 });
});

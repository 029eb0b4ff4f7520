import { describe, expect, test } from 'vitest';
import { catAndMouse } from '../support/positions.ts';
import { openTable } from '../support/table.ts';
import { dialog, refuses } from './dialog.ts';

const unknown = (count) => Array(count).fill('?');
/** An opponent who can only discard an eleven. */
const IDLE = { stock: [...unknown(14), 12], hand: [11, 11, 11, 11, 11] };
const seat = (me, more = {}, rival = IDLE) =>
  openTable({ position: catAndMouse({ players: [me, rival], ...more }) });
const usual = () =>
  seat(
    { stock: [...unknown(15), 12, 9], hand: [2, 4, 8, 10, 'W'], discards: [[7, 6], [5], [], []] },
    { builds: [3, 7, 0, 5], deck: [5, 7, 3, 3, 3, 3, 3, 3, 3] },
  );

describe('moves', () => {
  test('a turn that starts with nothing to play says the hand, once', async () => {
    const stock = [...unknown(9), 9];
    const blocked = await seat({ stock, hand: [4, 5, 5, 8, 10] }, { deck: Array(9).fill(3) });
    expect((await blocked.say('discard the ten')).speech).toContain(
      'Nothing fits. Hand: three, four, two fives, eight.',
    );
    const emptied = await seat({ stock, hand: [10] }, { deck: Array(9).fill(3) });
    expect((await emptied.say('discard the ten')).speech.match(/hand:/gi)).toHaveLength(1);
  });

  test('a turn, with whatever the table can supply left out', async () => {
    const table = await usual();
    expect(table.opening.speech).toBe(
      "Welcome back. Cat and Mouse. Stock nine, seventeen left. Builds need four, eight, one, six. Hand: two, four, eight, ten, wild. Discards: six, five, empty, empty. Mouse's stock twelve. Your move?",
    );
    const position = await dialog(
      table,
      `> eight
      Eight on build two. Your stock nine fits. Next?
      > play my stock on build two
      Stock nine on build two. New stock card twelve, sixteen left. Next?
      > eleven
      You have no eleven. Your four fits build one. Next?
      > play it
      Four on build one. Next?
      > play discard one
      Six from discard one on build four. Discard one shows seven. Next?
      > discard the two on pile three`,
    );
    expect(position.players[0].discards).toEqual([[7], [5], [2], []]);
    expect(table.last.speech).toMatch(
      /^Two on discard three\. You draw a three, a five and a seven\. Mouse discards eleven\./,
    );
  });

  test('a bare number comes from the stock, then the hand, then a discard pile', async () => {
    const table = await seat({ stock: [12, 9, 1], hand: [1, 9], discards: [[], [1]] });
    await dialog(
      table,
      `> one
      Stock one on build one. New stock card nine, two left. Next?
      > one
      One on build two. Next?
      > one
      One from discard two on build three. Discard two is empty. Nothing fits. Next?`,
    );
  });

  test('two discard piles that differ, and a wild with several uses, get one question', async () => {
    const table = await seat(
      { stock: [12], hand: ['W', 9], discards: [[8, 1], [], [7, 1]] },
      { builds: [0, 5, 5, 5] },
    );
    await dialog(
      table,
      `> one
      From discard one or discard three?
      > which is where
      From discard one (over an eight) or discard three (over a seven)?
      > three
      One from discard three on build one. Discard three shows seven. Only a wild fits. Next?
      > wild
      Builds need two, six, six, six. Which build?
      > six
      Wild as six on build two. Next?`,
    );
  });

  test.each([
    ['seven', 'Your seven is covered, in discard one.'],
    ['ten', 'No build needs a ten.'],
    ['play the four on build two', 'Build two needs an eight. Your four fits build one.'],
    ['play the eight from my stock', 'Your stock shows a nine.'],
    ['play discard three', 'Discard three is empty.'],
    ['discard the six', 'You have no six in your hand.'],
    ['play the four on build five', 'The builds are one to four.'],
    ['play the four of hearts', 'no suits'],
    ['draw', 'You draw by discarding'],
  ])('"%s" is refused with its cause', async (line, cause) => refuses(await usual(), line, cause));

  test('no wild is spent, and no discard made, unasked', async () => {
    const table = await usual();
    await refuses(table, 'play on build three', 'Build three needs a one.');
    const before = table.last.position;
    expect((await table.say('put the ten on pile two')).speech).toBe(
      'Build two needs an eight. Did you mean discard the ten on pile two?',
    );
    expect(table.last.position).toEqual(before);
    expect((await table.say('yes')).position.players[0].discards[1]).toEqual([5, 10]);
  });

  test('a build that reaches twelve is cleared', async () => {
    const table = await seat({ stock: [9], hand: [12, 5] }, { builds: [11] });
    const { speech, position } = await table.say('twelve');
    expect(speech).toMatch(/^Twelve on build one, clearing it\./);
    expect([position.builds[0], position.cleared.length]).toEqual([[], 12]);
  });
});

describe('batches', () => {
  test('a run takes the stock and buried discards, and undoes as one', async () => {
    const table = await usual();
    const before = table.last.position;
    await dialog(
      table,
      `> four through nine on build one
      Four through nine on build one, the nine from stock. Discard two is empty. Discard one is empty. New stock card twelve, sixteen left. Next?`,
    );
    expect((await table.say('undo')).position).toEqual(before);
  });

  test('a run or a chain is all or none', async () => {
    const table = await usual();
    await refuses(table, 'eight through eleven', 'You have no eleven.');
    await refuses(table, 'four then stock', 'Nothing moved.');
    expect((await table.say('eight then stock')).position.builds[1]).toHaveLength(9);
  });

  test('a chain never tells of a stock card that it does not turn', async () => {
    const replies = [];
    for (const next of [2, 7]) {
      const table = await seat({ stock: [12, next, 1], hand: [9] });
      replies.push((await table.say('stock then two')).speech);
      const { speech, position } = await table.say('stock then stock');
      expect(position.players[0].stock).toHaveLength(next === 2 ? 1 : 2);
      expect(speech).toContain(next === 2 ? 'One and two on build one' : 'No build needs a seven');
    }
    expect(replies[0]).toBe(replies[1]);
  });

  test('"keep going" stops at a choice, and spends no wild', async () => {
    const table = await seat({ stock: [12, 3], hand: [1, 2, 4, 'W', 9], discards: [[4]] });
    const { position } = await table.say('play the one and keep going');
    expect(position.builds[0]).toEqual([1, 2, 3]);
  });
});

describe('questions', () => {
  test.each([
    [
      'my cards',
      'Your stock nine, seventeen left. Discards: six, five, empty, empty. Hand: two, four, eight, ten, wild.',
    ],
    ['my opponent', 'Mouse: stock twelve, fifteen left. No discards.'],
    ['read the builds', 'Builds need four, eight, one, six.'],
    ['hand', 'Hand: two, four, eight, ten, wild.'],
    ["what's on my stock", 'Your stock nine, seventeen left.'],
    ["what's in discard one", 'Discard one, from the top: six, seven.'],
    ['how many cards in the deck', 'Nine cards in the deck.'],
    [
      'score',
      'Score: you zero, Mouse zero, playing to five hundred. Cards left in stock: you seventeen, Mouse fifteen.',
    ],
    [
      'what can I play',
      'You can play four on build one; eight on build two; wild on any build; six from discard one on build four.',
    ],
    ['can I play the eight', 'Your eight fits build two.'],
    ['where is my seven', 'Seven: in discard one under one card.'],
    ['what just happened', 'Nothing has been played since the deal.'],
  ])('%s', async (line, answer) => {
    const table = await usual();
    const { speech, position } = await table.say(line);
    expect(speech).toBe(`${answer} Next?`);
    expect(position).toEqual(table.opening.position);
  });

  test("an opponent's turn can be asked for after the player has moved on", async () => {
    const table = await usual();
    await table.say('discard the two', 'eight');
    expect((await table.say('what did my opponent just play')).speech).toMatch(
      /^Mouse discards eleven on pile \w+\. Next\?$/,
    );
  });

  test('each of several opponents, or all', async () => {
    const table = await openTable({
      position: catAndMouse({ players: [{}, { stock: [3] }, { stock: [4] }, { stock: [5] }] }),
    });
    expect((await table.say("what's on Fox's stock")).speech).toBe('Fox: stock four, one left. Next?');
    expect((await table.say('my opponents')).speech).toMatch(
      /Mouse: stock three.*Fox: stock four.*Badger: stock five/,
    );
  });
});

test('browsing, picking up and putting down', async () => {
  const table = await usual();
  await dialog(
    table,
    `> next group
    Browsing. Build one needs a four. Next?
    > next group
    Discard one: six. Next?
    > next group
    Stock nine, seventeen left. Next?
    > next group
    Hand card two. Next?
    > next
    Hand card four. Next?
    > select
    Holding the four from your hand. Where to?`,
  );
  expect(table.last.ssml).toContain('drum');
  await dialog(
    table,
    `> build two
    Build two needs an eight. Your four fits build one. Where to?
    > next group
    Build one needs a four. Where to?
    > here
    Four on build one. Next?
    > select the ten
    > cancel
    Put back. Next?
    > select the ten
    > discard four`,
  );
  expect(table.last.position.players[0].discards[3]).toEqual([10]);
  expect((await table.say('cancel')).endSession).toBe(true);
});

describe('faults that other games have shipped', () => {
  test('a card aimed at one build never goes to another', async () => {
    await refuses(
      await seat({ stock: [9], hand: [1, 9] }, { builds: [5] }),
      'play the one on build one',
      'Build one needs a six.',
    );
  });

  test('a discarded wild stays wild', async () => {
    const table = await seat(
      { stock: [9], hand: ['W', 9], discards: [[6]] },
      { builds: [2], deck: Array(10).fill(8) },
    );
    expect((await table.say('discard the wild on pile one')).position.players[0].discards[0]).toEqual([
      6,
      'W',
    ]);
    expect((await table.say('play the wild on build one')).speech).toMatch(
      /^Wild from discard one as three on build one/,
    );
    expect((await table.say('what does build one need')).speech).toMatch(/^Build one needs a four/);
  });

  test.each([
    ['the person plays', [1], [11, 11], 'one'],
    ['the person discards', [5], [11, 11], 'discard the five'],
    ['the computer uses', [5, 6], [11], 'discard the five'],
  ])('with nothing to deal, the round ends when %s a last card', async (_, hand, theirs, line) => {
    const table = await seat({ stock: [...unknown(6), 9], hand }, { deck: 0 }, { ...IDLE, hand: theirs });
    const { speech, position } = await table.say(line);
    expect(speech).toContain('You win the round, scoring forty points.');
    expect([position.over, ...position.players.map(({ score }) => score)]).toEqual([true, 40, 0]);
  });

  test.each([
    [[3, 3, 8, 9, 'W', 12], 'New hand: two threes, eight, nine, wild.'],
    [[8, 9], 'New hand: eight, nine.'],
  ])('playing out the hand brings new cards from %j, and the turn goes on', async (deck, words) => {
    const table = await seat({ stock: [9], hand: [1] }, { deck });
    const { speech, position } = await table.say('one');
    expect(speech).toContain(words);
    expect([position.turn, position.players[1].discards.flat()]).toEqual([0, []]);
  });

  test('discarding a last card refills the hand and ends the turn', async () => {
    const { position } = await (await seat({ stock: [9], hand: [4] })).say('discard the four');
    expect([position.players[0].hand.length, position.players[1].discards.flat()]).toEqual([5, [11]]);
  });
});

describe('the end of a round', () => {
  const nearEnd = (score) => seat({ stock: [1], hand: [5], score }, {}, { ...IDLE, stock: unknown(8) });

  test('it stays on the table until the next is asked for', async () => {
    const table = await nearEnd(0);
    const position = await dialog(
      table,
      `> stock
      Stock one on build one. You win the round, scoring sixty-five points. Score: you sixty-five, Mouse zero, playing to five hundred. Deal the next round?
      > five
      The round is over. Deal the next round?
      > yes`,
    );
    expect(position.players.map(({ score, stock }) => [score, stock.length])).toEqual([
      [65, 30],
      [0, 30],
    ]);
  });

  test('reaching the target wins the match', async () => {
    const table = await nearEnd(440);
    expect((await table.say('stock')).speech).toMatch(/You win the match! Play again\?$/);
    expect((await table.say('my records')).speech).toContain(
      'played one, won one, streak one, best score five hundred five',
    );
  });
});

test("a position on a computer's turn is played up to the person's", async () => {
  const table = await seat({ stock: [9] }, { turn: 1 });
  expect(table.opening.speech).toMatch(/^Mouse discards eleven\./);
  expect(table.opening.position.turn).toBe(0);
});

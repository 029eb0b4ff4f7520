import { describe, expect, test } from 'vitest';
import { catAndMouse, klondike } from '../support/positions.ts';
import { openTable } from '../support/table.ts';
import { dialog, refuses } from './dialog.ts';

/** The builds need two, five, one and one. */
const cats = () =>
  openTable({
    position: catAndMouse({
      builds: [1, 4],
      players: [
        { stock: [12, 9], hand: [2, 3, 6, 11, 'W'], discards: [[7, 12], [4]] },
        { stock: [12], discards: [[8, 10], [], [5]] },
      ],
    }),
  });

const solitaire = (more = {}) =>
  openTable({
    position: klondike({
      columns: ['?? | 9H 8S 7D', 'TC', 'TS', '9D', 'KS QD', 'KH'],
      waste: '2C JC AS',
      stock: '3D 4D 5D 6D QH 6C',
      rest: 0,
      score: 150,
      ...more,
    }),
  });

describe('Cat and Mouse', () => {
  test.each(['as a two', 'make it a two', 'the one that needs a two', 'build one'])(
    '"%s" answers "which build?" with build one',
    async (line) => {
      expect((await (await cats()).say('wild', line)).speech).toMatch(/^Wild as two on build one\./);
    },
  );

  test('"as a two" with no wild spoken of spends none', async () => {
    const table = await cats();
    expect(await table.say('as a two')).toMatchObject({
      speech: 'Which card?',
      position: table.opening.position,
    });
  });

  test('a chain of four parts is played, and undone, as one', async () => {
    const table = await cats();
    const { speech } = await table.say(
      'two through four, then wild as five, then six, then discard the eleven',
    );
    expect(speech).toMatch(/^Two through six on build one, wild as five\. .*Eleven on discard one\./);
    expect((await table.say('undo')).position).toEqual(table.opening.position);
  });

  test('a long chain with a bad part moves nothing', async () => {
    await refuses(await cats(), 'two then three then six then discard the eleven', 'Nothing moved');
  });

  test('"two to four" is offered as a run, and "on the twelve" as a discard', async () => {
    await dialog(
      await cats(),
      `> two to four
      Build four needs a one. Did you mean two through four?
      > yes
      Two through four on build one. Discard two is empty. Only a wild fits. Next?
      > put the eleven on the twelve
      No build shows a twelve. They need five, five, one, one. Did you mean discard the eleven on pile one?`,
    );
  });

  test.each(['play from two to four', 'put down all the cards from two to four'])(
    '"%s" is a run',
    async (line) => {
      const table = await cats();
      expect((await table.say(line)).speech).toMatch(/^Two through four on build one\./);
    },
  );

  test('a run is offered from a number that no pile has', async () => {
    const table = await openTable({
      position: catAndMouse({
        builds: [4],
        players: [{ stock: [12], hand: [5, 6, 7, 11] }, { stock: [12] }],
      }),
    });
    expect((await table.say('from five to seven', 'yes')).speech).toMatch(
      /^Five through seven on build one\./,
    );
  });

  test('a pile named by its top card must show it', async () => {
    const table = await cats();
    await refuses(table, 'put the wild on the four on build one', 'Build one needs a two.');
    await refuses(table, 'put the wild on the pile showing nine', 'No build shows a nine.');
    expect((await table.say('put the wild on the pile with the four')).speech).toMatch(
      /^Wild as five on build two/,
    );
  });

  test('a card that is not in the hand is not discarded, and several are not moved at once', async () => {
    const table = await cats();
    await refuses(table, 'move the twelve to discard two', 'Only a card from your hand can be discarded.');
    await refuses(table, 'move two cards from discard one to build one', 'one at a time');
  });

  test('"redo" makes undone moves again, with the same turn of the opponent', async () => {
    const table = await cats();
    await refuses(table, 'redo', 'There is no undone move');
    const { position } = await table.say('two', 'discard the eleven');
    expect((await table.say('undo', 'undo', 'redo', 'my cards', 'redo')).position).toEqual(position);
    await table.say('undo', 'three');
    await refuses(table, 'redo', 'There is no undone move');
  });

  test("an opponent's piles are read whole, and a word's meaning keeps the question", async () => {
    await dialog(
      await cats(),
      `> read all mouse's discards
      Mouse's discard one, from the top: ten, eight. Mouse's discard three: five. Next?
      > discard
      > what is a stock
      Your stock is the pile that you must play out to win. Only its top card shows. Discard which card?
      > thank you
      You're welcome. Discard which card?`,
    );
  });
});

describe('Klondike', () => {
  test('a move and a draw are one command', async () => {
    const table = await solitaire();
    expect((await table.say('ace up and draw')).speech).toBe(
      'Ace of spades to the foundation. Three of diamonds. Next?',
    );
    expect((await table.say('undo')).position).toEqual(table.opening.position);
  });

  test('a move and "draw until I can play" stops at a card that the move uncovers', async () => {
    await dialog(
      await solitaire(),
      `> ace up and draw until I can play
      Ace of spades to the foundation. Waste: jack of clubs. It fits column five. Next?
      > play it and draw until I can play
      Jack of clubs to column five. After six draws, six of clubs. Stock empty. It fits column one. Next?`,
    );
  });

  test('a card is drawn to, and another pass is asked for first', async () => {
    const table = await solitaire();
    expect((await table.say('draw until the five of diamonds')).position.waste.at(-1)).toBe('5D');
    expect((await table.say('draw until the jack of clubs')).speech).toBe(
      'That takes another pass. Turn the waste back, costing one hundred points?',
    );
    const { position } = await table.say('yes');
    expect([position.waste, position.score]).toEqual([['2C', 'JC'], 50]);
    await refuses(table, 'draw until the ten of clubs', 'on top of column two');
  });

  test('in draw three, what is coming is the cards that will lie on top', async () => {
    expect((await (await solitaire({ draw: 3 })).say("what's coming up")).speech).toBe(
      'Six cards in the stock, not yet seen. Next?',
    );
    const table = await solitaire({ draw: 3, stockSeen: true });
    expect((await table.say("what's coming up")).speech).toBe(
      'To come: five of diamonds, six of clubs. Next pass: ace of spades, five of diamonds, six of clubs. Next?',
    );
    await refuses(table, 'draw until the four of diamonds', 'No draw will bring it to the top');
  });

  test('a count of cards moves just so many', async () => {
    const table = await solitaire();
    await refuses(table, 'move two cards from column one to column two', 'Wrong rank');
    await refuses(table, 'move five cards from column one to column two', 'three face up');
    expect((await table.say('move two cards from column one to column four')).position.columns[3].up).toEqual(
      ['9D', '8S', '7D'],
    );
  });

  test('a card and a column named together must agree', async () => {
    const table = await solitaire();
    await refuses(table, 'nine of hearts on the ten of spades in column two', 'Column two: ten of clubs.');
    expect((await table.say('nine of hearts on the ten of spades in column three')).speech).toMatch(
      /^Nine of hearts and two more to column three/,
    );
  });

  test('"the second one" plays from the moves just listed, and only then', async () => {
    const table = await solitaire();
    const [, second] = (await table.say('what can I play')).speech.split('. ');
    expect((await table.say('the second one')).speech).toContain(second);
    expect((await table.say('the second one')).speech).toMatch(/^Column two/);
  });

  test.each(['play the second one', "I'll have the second", "I'll take the second one", 'pick the second'])(
    '"%s" chooses among the moves or places just offered',
    async (line) => {
      const listing = await solitaire();
      const [, second] = (await listing.say('what can I play')).speech.split('. ');
      expect((await listing.say(line)).speech).toContain(second);

      const { position } = await (await solitaire()).say('nine of diamonds on a black ten', line);
      expect(position.columns[2].up).toEqual(['TS', '9D']);
    },
  );

  test('cards that are already placed are told so', async () => {
    const table = await solitaire();
    await refuses(table, 'queen of diamonds', 'is on the king of spades, and has no other place');
    await refuses(table, 'king to the empty column', 'already heads a column');
  });
});

test.each([
  ['play klondike', 313],
  ['switch to draw three', 5],
])('after "%s", "it fits" is always about the card last named', async (start, seed) => {
  const table = await openTable({ seed });
  await table.say(start, 'send safe cards up');
  let checked = 0;
  while (!table.last.position.over && checked < 25) {
    const { speech } = await table.say('hint', 'do it');
    const [told, place] = /^(.*)It fits (.*?)\./.exec(speech)?.slice(1) ?? [];
    if (!told) continue;
    const card = told.match(/\w+ of (?:spades|hearts|diamonds|clubs)/g).at(-1);
    expect((await table.say(`can I play the ${card}`)).speech, speech).toContain(`fits ${place}.`);
    checked++;
  }
  expect(checked).toBeGreaterThan(5);
});

test('a card that is uncovered but not told is named when it fits', async () => {
  const position = klondike({
    columns: ['?? | 5C 4H', 'JD'],
    waste: 'TC 3H',
    foundations: { H: 2, C: 4, S: 3, D: 2 },
  });
  expect((await (await openTable({ position })).say('three of hearts then four of hearts')).speech).toBe(
    'Three of hearts and four of hearts go up. Waste: ten of clubs. The five of clubs fits the foundation. Next?',
  );
});

import { expect, test } from 'vitest';
import { catAndMouse, klondike } from '../support/positions.ts';
import { openTable } from '../support/table.ts';
import { dialog, refuses } from './dialog.ts';

const cats = () =>
  openTable({
    position: catAndMouse({
      builds: [4, 6, 0, 1],
      players: [{ stock: [12, 9], hand: [2, 5, 7, 10, 'W'], discards: [[3, 11], [6]] }, { stock: [12] }],
    }),
  });
const solitaire = () =>
  openTable({
    position: klondike({
      columns: ['', 'TC', 'TS', '9H 8S', '9D'],
      stock: 'AD',
      foundations: { H: 4, S: 1 },
    }),
  });

test.each(['no I meant the two', 'no the seven', 'not that one', 'put it back', 'go back'])(
  'after a move, "%s" offers to undo it and moves nothing',
  async (line) => {
    const table = await cats();
    const { position } = await table.say('five');
    expect(await table.say(line)).toMatchObject({ speech: 'Undo your last move?', position });
    expect((await table.say('yes')).position).toEqual(table.opening.position);
  },
);

test.each([[['twelve']], [['five', 'undo']]])('after %j, a correction is played', async (lines) => {
  expect((await (await cats()).say(...lines, 'no I meant the two')).speech).toMatch(/^Two on build four/);
});

test('"put it back" lets go of a held card, and leaves the last move alone', async () => {
  const table = await cats();
  const { position } = await table.say('two', 'select the five');
  expect(await table.say('put it back')).toMatchObject({ speech: 'Put back. Next?', position });
});

test('hearing the cards keeps a question about a move open; another command replaces it', async () => {
  const table = await cats();
  await dialog(
    table,
    `> discard
    > what's in my hand
    Hand: two, five, seven, ten, wild. Discard which card?
    > five`,
  );
  expect(table.last.position.players[0].discards.flat()).toContain(5);
  expect((await table.say('undo', 'discard', 'next group', 'five')).speech).toMatch(/^Five on build one/);
});

test('"the second one" is the second choice', async () => {
  const { position } = await (await solitaire()).say(
    'red nine on black ten',
    'the second one',
    'the second one',
  );
  expect(position.columns[2].up).toEqual(['TS', '9D']);
});

test('a list of several moves does not change what "it" is', async () => {
  expect((await (await solitaire()).say('draw', 'what can I play', 'play it')).speech).toMatch(
    /^Ace of diamonds to the foundation/,
  );
});

test('a broken chain says that its cause lies part of the way through', async () => {
  await refuses(
    await cats(),
    'seven then ten',
    'Nothing moved. The first part works, but then: No build needs a ten.',
  );
});

test('a card that is up already is not blamed for a move that did not mean it', async () => {
  const table = await solitaire();
  await refuses(table, 'ace up', 'No ace is showing outside the foundations.');
  await refuses(table, 'bring the four of hearts down', 'it needs a black five');
});

test.each([
  [cats, "what's under my eleven", 'Discard one, from the top: eleven, three.'],
  [cats, 'what do I need for my stock', 'For your stock nine, build two needs seven through eight.'],
  [cats, 'whose turn is it', 'Cat and Mouse, to five hundred, against Mouse. It is your turn.'],
  [cats, 'can I discard the ten', 'Yes, you can discard the ten on pile'],
  [solitaire, "what's under the eight of spades", 'Under the eight of spades: the nine of hearts.'],
  [solitaire, 'what have I seen in the stock', 'Forty-two cards in the stock, not yet seen.'],
])('question %#', async (open, line, answer) => {
  expect((await (await open()).say(line)).speech).toContain(answer);
});

test('a correction swaps a card just picked up, and never plays it', async () => {
  const table = await cats();
  expect(await table.say('select the wild', 'no I meant the two')).toMatchObject({
    speech: 'Holding the two from your hand. Where to?',
    position: table.opening.position,
  });
});

test.each(['repeat', 'purple elephants', 'no I meant the two'])(
  'a correction is still one after "%s"',
  async (aside) => {
    const table = await cats();
    const { position } = await table.say('five');
    expect(await table.say(aside, 'no I meant the two')).toMatchObject({
      speech: 'Undo your last move?',
      position,
    });
  },
);

test('"play it" goes where it was just said to fit', async () => {
  const { position } = await (await solitaire()).say(
    'can the nine of diamonds go on column three',
    'play it',
  );
  expect(position.columns[2].up).toEqual(['TS', '9D']);
});

test.each([['no'], ['can I play the two', 'no'], ['select the two']])(
  'after "%s", "do it" does not play the old hint',
  async (...lines) => {
    const table = await cats();
    expect((await table.say('hint', ...lines, 'do it')).position).toEqual(table.opening.position);
  },
);

test('a question in mid-chain is about the table as the chain would leave it', async () => {
  await dialog(
    await cats(),
    `> five then wild
    Nothing has moved yet. For the next part: Builds need six, seven, one, two. Which build?
    > six
    Five and six on build one, wild as six. Next?`,
  );
});

test('a chain that names an open pile is all or none, though its first part turns a card', async () => {
  const table = await openTable({
    position: catAndMouse({ players: [{ stock: [5, 1], discards: [[], [9]] }] }),
  });
  await refuses(table, 'stock then discard pile two', 'Nothing moved.');
  await refuses(table, 'stock then stock six', "You haven't seen your next stock card.");
});

test('"discard two" at "which build?" is the two, not the wild', async () => {
  const { position } = await (await cats()).say('wild', 'discard two');
  expect(position.players[0].hand).toContain('W');
  expect(position.players[0].discards.flat()).toContain(2);
});

test('a card that contradicts the question is a new command', async () => {
  const table = await openTable({
    position: klondike({ columns: ['TC', '?? | 9H', '?? | 9D', '?? | 9S', 'TH'] }),
  });
  expect((await table.say('red nine', 'nine of spades')).speech).toMatch(/^Nine of spades to column five/);
});

test('"draw three times" is three draws, not another game', async () => {
  expect((await (await solitaire()).say('draw three times')).position.waste).toHaveLength(3);
});

test('an opponent who has not played is not given the words of one who has', async () => {
  expect((await (await cats()).say('five', 'what did mouse play')).speech).toMatch(
    /^No such opponent has played/,
  );
});

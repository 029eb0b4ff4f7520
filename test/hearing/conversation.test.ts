import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { readPhrasings } from '../../bench/understanding/phrasings.ts';
import { seal, sessionOf } from '../../lambda/handlers/session.ts';
import { dialog } from '../dialog/dialog.ts';
import { playing } from '../handlers/rig.ts';
import { catAndMouse, klondike } from '../support/positions.ts';
import { openTable } from '../support/table.ts';

const cats = (hand = [2, 4, 8, 11, 'W'], builds = [3, 6, 0, 0]) =>
  catAndMouse({
    builds,
    players: [
      { stock: [12, 12, 9], hand, discards: [[], [11]] },
      { stock: [12, 12], hand: [12, 12, 12, 12, 12] },
    ],
  });
const COLUMNS = klondike({
  columns: ['?? | 9C', 'KS', '?? | 7H', '8S', '?? | 8C', '?? | QH', '?? | JC'],
  waste: '8D',
});

async function unmoved(position, ...lines) {
  const table = await openTable({ position });
  const reply = await table.say(...lines);
  expect(reply.position).toEqual(table.opening.position);
  expect(reply.endSession).toBe(false);
  return reply.speech;
}

describe('a remark', () => {
  it.each([
    "it's eight",
    'at eight',
    'diamonds',
    'Jack come here',
    'turn off the lights',
    'draw the curtains',
    'she played the eight',
    'yay',
    'that was fun',
  ])('"%s" changes nothing, and gets a few words', async (line) => {
    expect((await unmoved(COLUMNS, line)).split(' ').length).toBeLessThan(7);
  });

  it('of regret asks before it undoes, and one that declines offers no undo', async () => {
    await dialog(
      await openTable({ position: cats() }),
      `
      > four
      > I don't want to play the eight
      Okay. Next?
      > oops
      Undo your last move?`,
    );
  });

  it('never throws a wild away unasked', async () => {
    const table = await openTable({ position: cats() });
    expect((await table.say('select the wild', 'throw that away')).speech).toMatch(
      /^Did you mean discard the wild on pile \w+\?$/,
    );
    expect((await table.say('yes')).position.players[0].discards.flat()).toContain('W');
  });

  it('that may be an order is asked about, if it could be done', async () => {
    expect(await unmoved(cats(), 'play the four seasons')).toBe('Did you mean four on build one?');
    expect(await unmoved(cats(), 'play the eight songs')).toBe("I didn't catch that. Next?");
  });
});

describe('the table', () => {
  it.each(['three to four', 'move 3 to 4'])(
    'makes two columns of "%s" when that alone is legal',
    async (line) => {
      expect((await (await openTable({ position: COLUMNS })).say(line)).position.columns[3].up).toEqual([
        '8S',
        '7H',
      ]);
    },
  );

  it('asks when both the cards and the columns could be meant', async () => {
    const position = klondike({ columns: ['3H', '4S', '?? | 7H', '8S'] });
    expect(await unmoved(position, 'three to four')).toBe('Did you mean seven of hearts to column four?');
    expect(
      (await (await openTable({ position })).say('the three on the four')).position.columns[1].up,
    ).toEqual(['4S', '3H']);
  });

  it.each(['four five', '45', 'four to five'])('makes a run of "%s"', async (line) => {
    expect(
      (await (await openTable({ position: cats([4, 5, 11]) })).say(line)).position.builds[0],
    ).toHaveLength(5);
  });

  it.each([['put my other eleven on top of that one'], ['select the eleven', 'on the other eleven']])(
    'discards on the twin for "%s"',
    async (...lines) => {
      expect(
        (await (await openTable({ position: cats() })).say(...lines)).position.players[0].discards[1],
      ).toEqual([11, 11]);
    },
  );
});

describe('the last reply', () => {
  it('gives "where" and "it" their card', async () => {
    const position = await dialog(
      await openTable({ position: COLUMNS }),
      `
      > where
      The eight of diamonds fits column one. Next?
      > it`,
    );
    expect(position.columns[0].up).toEqual(['9C', '8D']);
  });

  it('gives "the other eight" its card', async () => {
    const table = await openTable({ position: COLUMNS });
    expect(
      (await table.say('where is the eight of spades', 'put the red seven on the other eight')).position
        .columns[4].up,
    ).toEqual(['8C', '7H']);
  });

  it.each(['no the eight', 'no get rid of the eight'])(
    'makes "%s" a discard at a hint to discard',
    async (line) => {
      const table = await openTable({ position: cats([5, 8, 10], [0, 0, 0, 0]) });
      expect((await table.say('hint')).speech).toMatch(/discard/i);
      expect((await table.say(line)).position.players[0].discards.flat()).toContain(8);
    },
  );
});

describe('an answer', () => {
  it('never sounds like a move made', async () => {
    expect(await unmoved(COLUMNS, 'what can I play')).toMatch(/^You can play /);
  });

  it('explains a game without dealing it', async () => {
    const { position, speech } = await (await openTable()).say("um what's cat and mouse");
    expect(position).toBeNull();
    expect(speech).toContain('stock');
  });
});

describe('a question', () => {
  it.each([
    'help',
    'read my hand',
    'builds',
    "what's the score",
    'what are builds',
    'my records',
    'sounds off',
    'what just happened',
    'that was fun',
  ])('is asked again after "%s", and takes its answer', async (line) => {
    const table = await openTable({ position: cats() });
    expect((await table.say('new game', line)).speech).toMatch(
      /Give up your Cat and Mouse game and deal a new one\?$/,
    );
    expect((await table.say('yes')).position.builds.flat()).toEqual([]);
  });

  it.each([
    'column five',
    'use column five',
    "let's go with column five",
    'the one in column five',
    'go with the club',
  ])('of where takes "%s" for its answer, and for no move of its own', async (line) => {
    const table = await openTable({ position: COLUMNS });
    const { position } = await table.say('put the red seven on the black eight', line);
    expect(position.columns[4].up).toEqual(['8C', '7H']);
  });

  it('about a hint says so once other cards have been spoken of', async () => {
    const table = await openTable({ position: COLUMNS });
    expect((await table.say('hint', 'can I play the red seven')).speech).toMatch(/Play the hint\?$/);
    expect((await table.say('yes')).position).not.toEqual(table.opening.position);
  });

  async function twoDevices() {
    const here = await openTable({ position: cats() });
    return [here, await openTable({ user: here.user })];
  }

  it('and a held card outlast a change of settings on another device', async () => {
    const [here, there] = await twoDevices();
    await here.say('select the eight');
    await there.say('sounds off');
    expect((await here.say('discard two')).position.players[0].discards[1]).toEqual([11, 8]);
  });

  it.each([
    ['select the eight', 'discard two', 'since you picked up that card, so nothing moved'],
    ['wild', 'two', 'since I asked, so nothing moved'],
  ])('that a move elsewhere has outdated is said to be dropped: "%s"', async (first, answer, words) => {
    const [here, there] = await twoDevices();
    await here.say(first);
    const { position } = await there.say('four');
    expect(await here.say(answer)).toMatchObject({ position, speech: expect.stringContaining(words) });
    expect((await here.say('discard the two')).position).not.toEqual(position);
  });

  it('from a session of another version is dropped too', async () => {
    const echo = await playing(cats());
    await echo.say('select the eight');
    const session = sessionOf({ session: { attributes: echo.session.attributes } });
    echo.session = { ...echo.session, attributes: { spokenSolitaire: seal({ ...session, version: 1 }) } };
    expect((await echo.say('discard two')).speech).toContain('nothing moved');
  });
});

describe.each([
  ['with no game', undefined, []],
  ['in Cat and Mouse', cats(), []],
  ['holding a card', cats(), ['select the wild']],
  ['at "which build?"', cats(), ['wild']],
  ['at a hint', cats(), ['hint']],
  ['browsing', COLUMNS, ['next group']],
  ['in Klondike', COLUMNS, ['draw']],
  ['at a yes or no', COLUMNS, ['new game']],
  ['in the rules', COLUMNS, ['rules']],
  ['between rounds', catAndMouse({ players: [{ stock: [1], hand: [2] }] }), ['stock']],
])('%s', (state, position, lines) => {
  const file = new URL('../../bench/understanding/training/regression.tsv', import.meta.url);
  const words = readPhrasings(file).flatMap(({ said }, at) => (at % 9 === 0 ? said.split(' ') : []));
  const word = fc.oneof(
    { weight: 12, arbitrary: fc.constantFrom(...words) },
    { weight: 1, arbitrary: fc.string({ unit: 'binary', maxLength: 6 }) },
  );

  it('random words get a sound reply', async () => {
    for (const said of fc.sample(fc.array(word, { minLength: 1, maxLength: 14 }), {
      seed: state.length,
      numRuns: 25,
    })) {
      const table = await openTable({ position });
      await table.say(...lines);
      const { speech } = await table.say(said.join(' '));
      expect(table.logs.at(-1).exception, said.join(' ')).toBeUndefined();
      expect(speech).not.toMatch(/^$|undefined|NaN/);
    }
  });
});

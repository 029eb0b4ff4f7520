import { describe, expect, it } from 'vitest';
import { catAndMouse, klondike } from '../support/positions.ts';
import { openTable } from '../support/table.ts';

const cats = (builds, hand) => catAndMouse({ builds, players: [{ stock: [12, 12], hand }, { stock: [12] }] });
const HEARD = { one: ['won', '1'], two: ['to', 'too', '2'], four: ['for', '4'], eight: ['ate', '8'] };
const NUMBER = { one: 1, two: 2, four: 4, eight: 8 };

/** A seven that fits every build, or a red nine that fits the given column and one other. */
const everyBuild = () => cats([6, 6, 6, 6], [7, 11, 11]);
const twoTens = (column) =>
  klondike({ columns: Object.assign(['', '', '', '', '', 'TS', '9D'], { [column - 1]: 'TC' }) });
const RANK_COLUMNS = { one: ['AH'], two: ['2H', '3S'], four: ['4H', '5S'], eight: ['8H', '9S'] };

const CASES = [
  ...['one', 'two', 'four'].flatMap((word) => [
    ['a build', word, 'play the seven on build #', everyBuild()],
    ['a column', word, 'move the nine of diamonds to column #', twoTens(NUMBER[word])],
  ]),
  ...Object.keys(HEARD).flatMap((word) => [
    ['a rank in Cat and Mouse', word, 'play the #', cats([0, 1, 3, 7], [1, 2, 4, 8, 11])],
    ['a rank in Klondike', word, 'play the # of hearts', klondike({ columns: RANK_COLUMNS[word] })],
  ]),
];

async function after(position, line) {
  const table = await openTable({ position });
  const reply = await table.say(line);
  expect(reply.position, `"${line}" got "${reply.speech}"`).not.toEqual(table.opening.position);
  return { position: reply.position, speech: reply.speech };
}

describe('a number as it is heard', () => {
  it.each(CASES)('makes the same move as %s, for %s', async (_, word, frame, position) => {
    const proper = await after(position, frame.replace('#', word));
    for (const heard of HEARD[word]) expect(await after(position, frame.replace('#', heard))).toEqual(proper);
  });

  it.each(['move two to two', 'move to to to', 'move too to 2'])('makes sense of "%s"', async (line) => {
    const builds = cats([1, 1, 1, 1], [2, 11, 11]);
    expect(await after(builds, line)).toEqual(await after(builds, 'play the two on build two'));
    const columns = klondike({ columns: ['3C', '3S', '2H'] });
    expect(await after(columns, line)).toEqual(await after(columns, 'move the two of hearts to column two'));
  });
});

describe.each([
  ['"?"', '?'],
  ['no value', {}],
])('a slot with %s', (_, lost) => {
  it.each([
    [
      'the card',
      everyBuild(),
      { thing: lost, place: 'build two' },
      /which card/i,
      'seven',
      'seven on build two',
    ],
    [
      'the build',
      everyBuild(),
      { thing: 'seven', place: lost },
      /where|which build/i,
      'four',
      'seven on build four',
    ],
    [
      'the card',
      twoTens(4),
      { thing: lost, place: 'column four' },
      /which card/i,
      'nine',
      'nine to column four',
    ],
    [
      'the column',
      twoTens(4),
      { thing: 'red nine', place: lost },
      /where|which column/i,
      'four',
      'nine to column four',
    ],
  ])(
    'gets a question about %s, and takes a bare answer',
    async (_, position, slots, question, answer, whole) => {
      const table = await openTable({ position });
      const asked = await table.send('MoveToIntent', slots);
      expect(asked.speech).toMatch(question);
      expect(asked.position).toEqual(table.opening.position);
      expect((await table.say(answer)).position).toEqual((await after(position, whole)).position);
    },
  );
});

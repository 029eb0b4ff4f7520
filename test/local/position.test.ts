import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { PACK, stacksOn } from '../../lambda/engine/cards.ts';
import * as catAndMouseTable from '../../lambda/games/cat-and-mouse/rules/table.ts';
import * as klondikeTable from '../../lambda/games/klondike/rules/table.ts';
import { GAMES } from '../../lambda/play/games.ts';
import { catAndMouseView, parseCatAndMouse } from '../../local/position/cat-and-mouse.ts';
import { PositionError } from '../../local/position/fields.ts';
import { klondikeView, parseKlondike } from '../../local/position/klondike.ts';
import { positionOf, readPosition } from '../../local/position/position.ts';
import { catAndMouse, klondike } from '../support/positions.ts';

const read = (position, seed = 1) => readPosition(JSON.stringify(position), seed).table;
const without = (position, field) => ({ ...position, [field]: undefined });
const times = (count, card) => Array(count).fill(card);
const cardsOf = ({ columns, stock, waste }) => [
  ...columns.flatMap(({ down, up }) => [...down, ...up]),
  ...stock,
  ...waste,
];

const DEALS = {
  klondike: (seed) => klondikeTable.deal(seed, seed % 2 ? 1 : 3, seed % 3 ? 'standard' : 'vegas'),
  'cat-and-mouse': (seed) =>
    catAndMouseTable.deal(seed, {
      scores: times(2 + (seed % 3), 0),
      target: null,
      reshuffle: seed % 2 === 0,
      quick: true,
    }),
};

function playedOn(game, seed, choices) {
  let table = DEALS[game](seed);
  for (const choice of choices) {
    const moves = GAMES[game].rules.legalMoves(table);
    if (moves.length > 0)
      table = GAMES[game].rules.apply(table, moves[choice % Math.min(moves.length, 3)]).table;
  }
  return { game, table };
}

describe.each(Object.keys(DEALS))('%s', (game) => {
  test('every position that is written reads back the same', () => {
    const choices = fc.array(fc.nat(), { maxLength: 300, size: 'max' });
    fc.assert(
      fc.property(fc.nat(), choices, (seed, picks) => {
        const written = positionOf(playedOn(game, seed, picks));
        expect(positionOf(readPosition(JSON.stringify(written), 99))).toEqual(written);
      }),
      { seed: 1, numRuns: 60 },
    );
  });

  test('any value in any field is either read or refused with a cause', () => {
    const paths = (value, path = []) =>
      typeof value === 'object' && value !== null
        ? Object.keys(value).flatMap((key) => [[...path, key], ...paths(value[key], [...path, key])])
        : [];
    const position = positionOf(playedOn(game, 4, times(12, 0)));
    fc.assert(
      fc.property(fc.constantFrom(...paths(position)), fc.jsonValue({ maxDepth: 2 }), (path, value) => {
        const changed = JSON.parse(JSON.stringify(position));
        path.slice(0, -1).reduce((part, key) => part[key], changed)[path.at(-1)] = value;
        try {
          GAMES[game].rules.legalMoves(read(changed));
        } catch (error) {
          expect(error).toBeInstanceOf(PositionError);
          expect(error.message).not.toMatch(/undefined|\[object/);
        }
      }),
      { seed: 2, numRuns: 500 },
    );
  });
});

test('a position has only the documented fields, and "over" only when it is over', () => {
  const fieldsOf = (position) => Object.keys(positionOf(readPosition(JSON.stringify(position), 1))).join(' ');
  const won = klondike({ foundations: { S: 13, H: 13, D: 13, C: 13 } });
  expect(fieldsOf(klondike({ stockSeen: true }))).toBe('game draw score columns foundations stock waste');
  expect(fieldsOf(won)).toBe('game draw score columns foundations stock waste over');
  expect(fieldsOf(catAndMouse())).toBe('game turn target reshuffle builds cleared deck players');
  expect(fieldsOf(catAndMouse({ players: [{ stock: [] }], over: true }))).toMatch(/players over$/);
});

describe('spellings', () => {
  const table = klondike({ columns: ['4C | TH 9S'], waste: 'TD', foundations: { H: 2 }, stockSeen: true });
  const cats = catAndMouse({ builds: [[1, 'W']], players: [{ hand: [7, 'W'] }] });
  const pretty = (position) => JSON.stringify(position, null, 2);

  test.each([
    ['a byte-order mark', table, (text) => `\uFEFF${text}`],
    ['CRLF', table, (text) => `${text.replaceAll('\n', '\r\n')}\r\n`],
    ['lower case', table, (text) => text.toLowerCase()],
    ['10 for T', table, (text) => text.replace('TH', '10H').replace('TD', '10d')],
    ['one question mark', table, (text) => text.replaceAll('??', '?')],
    ['a capital in the name of the game', table, (text) => text.replace('klondike', 'Klondike')],
    ['a field of its own', table, (text) => text.replace('{', '{"id":7,')],
    ['a lower-case wild', cats, (text) => text.toLowerCase()],
    ['numbers in quotes', table, (text) => text.replace(/(?<=: )\d+/g, '"$&"')],
    ['cards in quotes', cats, (text) => text.replace(/\d+/g, '"$&"')],
  ])('%s changes nothing', (_, position, respell) => {
    expect(readPosition(respell(pretty(position)), 1).table).toEqual(read(position));
  });
});

describe('unknown cards', () => {
  test('are the cards not named, in an order that the seed decides', () => {
    const position = klondike({ columns: ['?? ?? | 9H'], waste: '?? 3C', stock: 'KD' });
    const table = read(position, 5);
    expect(cardsOf(table).sort()).toEqual([...PACK].sort());
    expect([table.columns[0].up[0], table.waste[1], table.stock[0]]).toEqual(['9H', '3C', 'KD']);
    expect(read(position, 5)).toEqual(table);
    expect(read(position, 6)).not.toEqual(table);
  });

  test('make a legal run when they are face up', () => {
    const position = klondike({
      columns: ['?? ?? ??', '?? 8S ?? ??', '9H', times(13, '??').join(' '), '?? | ??'],
    });
    for (let seed = 0; seed < 50; seed++) {
      const table = read(position, seed);
      expect(table.columns[1].up[0]).toBe('9D');
      expect(new Set(cardsOf(table)).size).toBe(52);
      for (const { up } of table.columns)
        expect(up.slice(1).every((card, i) => stacksOn(card, up[i]))).toBe(true);
    }
  });

  test('in Cat and Mouse never outnumber the pack, and fit a build', () => {
    const table = read(catAndMouse({ builds: [['?', 2, '?']], cleared: times(12, 3), deck: 117 }));
    expect(table.builds[0]).toEqual([1, 2, 'W']);
    const rest = [...table.deck, ...table.players.flatMap(({ stock, hand }) => [...stock, ...hand])];
    expect([3, 'W', 5].map((face) => rest.filter((card) => card === face).length)).toEqual([0, 17, 12]);
  });
});

test('a Klondike stock is unseen unless the position says otherwise', () => {
  expect(read(klondike({ stock: 'KD' })).stockSeen).toBe(false);
  expect(read(klondike({ stock: 'KD', stockSeen: true })).stockSeen).toBe(true);
});

test('an empty hand is dealt five, or what there is', () => {
  const handOf = (more) => read(catAndMouse({ players: [{}, { hand: [] }], ...more })).players[1].hand;
  expect(handOf({ deck: [1, 2, 3, 4, 5, 6] })).toEqual([1, 2, 3, 4, 5]);
  expect(handOf({ deck: [9], cleared: [7, 7] })).toEqual([9, 7, 7]);
  expect(handOf({ deck: [9], cleared: [7, 7], reshuffle: false })).toEqual([9]);
});

test.each([
  ['position: must be an object, not a list', []],
  ['game: is missing', {}],
  ['"batak", "pisti" or "pis-yedili", not "spider"', { game: 'spider' }],
  ['waste: is missing', without(klondike(), 'waste')],
  ['draw: must be 1 or 3, not 2', klondike({ draw: 2 })],
  ['score: must be a whole number from 0', klondike({ score: -5 })],
  ['scoring: must be "standard" or "vegas"', klondike({ scoring: 'reno' })],
  ['recyclesLeft: needs "scoring":"vegas"', klondike({ recyclesLeft: 1 })],
  ['recyclesLeft: must be 0 in draw 1', klondike({ scoring: 'vegas', recyclesLeft: 1 })],
  ['columns: must have 7 columns, not 6', { ...klondike(), columns: klondike().columns.slice(1) }],
  ['foundations.H: must be a whole number from 0 to 13, not 14', klondike({ foundations: { H: 14 } })],
  [
    'columns[1].up[0]: must be a card such as "9H", "TC" or "??", not "1H"',
    klondike({ columns: ['', '1H'] }),
  ],
  ['stock[0]: 9H appears twice, also in columns[0].up[0]', klondike({ columns: ['9H'], stock: '9h' })],
  ['waste[0]: 2H appears twice, also in foundations.H', klondike({ waste: '2H', foundations: { H: 3 } })],
  ['must hold 52 cards in all, not 51; missing AS', { ...klondike(), stock: PACK.slice(1) }],
  ['must hold 52 cards in all, not 53', { ...klondike(), waste: ['??'] }],
  ['columns[0].up[1]: 8D cannot lie on 9H', klondike({ columns: ['9H 8D'] })],
  ['columns[0].up[1]: 7S cannot lie on 9H', klondike({ columns: ['9H 7S'] })],
  ['columns[0].up[1]: no card was found to complete this run', klondike({ columns: ['9H ?? 7S'] })],
  ['no card was found to complete this run', klondike({ columns: times(5, times(9, '??').join(' ')) })],
  ['columns[0].up: is empty, but a column with face-down cards', klondike({ columns: ['4C |'] })],
  ['over: is true, but not every card', klondike({ over: true })],
  ['target: is missing', without(catAndMouse(), 'target')],
  ['turn: must be a seat from 0 to 1, not 2', catAndMouse({ turn: 2 })],
  ['players: must have 2 to 4 players, not 5', catAndMouse({ players: times(5, {}) })],
  ['players[0].hand: must have 0 to 5 cards, not 6', catAndMouse({ players: [{ hand: times(6, 1) }] })],
  [
    'players[0].hand[0]: must be a card from 1 to 12, "W" or "?", not 13',
    catAndMouse({ players: [{ hand: [13] }] }),
  ],
  ['builds[0][1]: must be 2 or a wild, not 3', catAndMouse({ builds: [[1, 3]] })],
  ['builds[1]: has 12 cards, but a build is cleared at 12', catAndMouse({ builds: [0, 12] })],
  ['deck[12]: 7 appears too often: the pack has 12', catAndMouse({ deck: times(13, 7) })],
  ['deck[18]: W appears too often: the pack has 18', catAndMouse({ deck: times(19, 'W') })],
  ['can hold at most 162 cards in all, not 163', catAndMouse({ deck: 133 })],
  ['players[1].stock: is empty, which ends the round', catAndMouse({ players: [{}, { stock: [] }] })],
  ['players[0].hand: is empty with no cards to deal', catAndMouse({ players: [{ hand: [] }], deck: 0 })],
  [
    'players[1].hand: is empty with no cards to deal',
    catAndMouse({ players: times(2, { hand: [] }), deck: 5 }),
  ],
  ['over: is true, but a round ends only', catAndMouse({ over: true })],
])('refuses with "%s"', (message, position) => {
  expect(() => read(position)).toThrow(message);
});

test('refuses text that is not a position', () => {
  expect(() => readPosition(' \n', 1)).toThrow('position: is empty');
  expect(() => readPosition('{\0}\0', 1)).toThrow('nor UTF-16 with a byte-order mark');
  expect(() => readPosition('{"game":', 1)).toThrow('position: is not JSON');
});

describe('the view of the player to move', () => {
  test('in Klondike has the named stock cards and no face-down one', () => {
    const view = klondikeView(parseKlondike(klondike({ columns: ['4C 5C | 9H'], stock: 'KD' })));
    expect(view.columns[0]).toEqual({ down: [null, null], up: ['9H'] });
    expect(view.stock.slice(0, 2)).toEqual(['KD', null]);
  });

  test('in Cat and Mouse has no other hand, buried stock card or deck', () => {
    const players = [
      { stock: [3, 4], hand: [1, 1] },
      { stock: [6, 7], hand: [9, 'W'] },
    ];
    const view = catAndMouseView(parseCatAndMouse(catAndMouse({ turn: 1, players, deck: [2, 2] })));
    expect(view.deck).toEqual([null, null]);
    expect(view.players).toMatchObject([
      { stock: [null, 4], hand: [null, null] },
      { stock: [null, 7], hand: [9, 'W'] },
    ]);
  });

  test('cannot lack a card that shows', () => {
    expect(() => klondikeView(parseKlondike(klondike({ waste: '??' })))).toThrow('waste[0]: is unknown');
    expect(() => catAndMouseView(parseCatAndMouse(catAndMouse()))).toThrow('players[0].stock[9]: is unknown');
  });
});

import { describe, expect, test } from 'vitest';
import { NO_DEADLINE } from '../../lambda/engine/deadline.ts';
import { GAMES } from '../../lambda/play/games.ts';
import { adviceFor, positionOf, readPosition } from '../../local/position/position.ts';
import { after, cards, dealOf, legal, randomDeal, VARIANTS } from '../support/hands.ts';

const read = (position, seed = 1) => readPosition(JSON.stringify(position), seed).table;
const unknown = (count) => Array(count).fill('??');

/** The position with all that the seat in `turn` has not seen unknown. */
function blind(position) {
  const hide = (list, count = list.length) => list.map((card, index) => (index < count ? '??' : card));
  const players = position.players.map(({ unseen = 0, ...player }, seat) =>
    seat === position.turn
      ? player
      : {
          ...player,
          hand: hide(player.hand),
          ...(player.passed && { passed: hide(player.passed) }),
          ...(player.captured && { captured: hide(player.captured, unseen) }),
        },
  );
  const { stock, pile, faceDown = 0 } = position;
  return { ...position, players, ...(stock && { stock: hide(stock), pile: hide(pile, faceDown) }) };
}

describe.each(VARIANTS)('%s %j', (game, options) => {
  const { rules } = GAMES[game];
  const tables = [...randomDeal(rules, dealOf(game, options, 5), 5)].map(({ table }) => table);
  const some = tables.filter(({ over }, index) => !over && (index === 0 || index % 16 === 4));

  test('reads back every position of a deal as it was written', () => {
    for (const table of tables) {
      const position = positionOf({ game, table });
      expect(positionOf({ game, table: read(position) })).toEqual(position);
    }
  });

  test('deals unknown cards so that the position is still a possible one', () => {
    for (const [seed, table] of some.entries()) {
      const filled = read(blind(positionOf({ game, table })), seed);
      expect(legal(rules, read(positionOf({ game, table: filled })))).toEqual(legal(rules, table));
    }
  });

  test('advises one legal move, the same whether or not hidden cards are named', () => {
    for (const table of some) {
      const position = positionOf({ game, table });
      const moves = adviceFor(blind(position), 'normal');
      expect(moves).toHaveLength(1);
      expect(after(rules, table, moves[0]).refused).toBeUndefined();
      expect(adviceFor(position, 'normal')).toEqual(moves);
    }
  });
});

const seats = (own, ...sizes) => [
  { hand: cards(own), score: 0 },
  ...sizes.map((size) => ({ hand: unknown(size), score: 0 })),
];
const common = { turn: 0, dealer: 3, target: 100 };
const HAND = '3C 9C 2S 5S QS 4H 8H KH 2D 6D 9D JD AD';
const hearts = {
  ...common,
  game: 'hearts',
  pass: 'none',
  tricks: [{ leader: 2, cards: ['2C', 'KC'] }],
  players: seats(HAND, 13, 12, 12),
};
const batak = {
  ...common,
  game: 'batak',
  deal: 1,
  deals: 8,
  bids: [
    [0, 5],
    [1, 'pass'],
    [2, 'pass'],
    [3, 'pass'],
  ],
  trumps: 'D',
  tricks: [],
  players: seats(HAND, 13, 13, 13),
};
const pisti = {
  ...common,
  game: 'pisti',
  dealer: 1,
  stock: unknown(40),
  pile: [...unknown(3), '7H'],
  faceDown: 3,
  lastCapture: null,
  players: seats('7S JD 2C 9H', 4).map((seat) => ({ ...seat, captured: [], bonus: 0 })),
};
const eights = {
  ...common,
  game: 'crazy-eights',
  dealer: 2,
  stock: unknown(39),
  pile: ['7H'],
  suit: null,
  drawn: null,
  rebuilds: 0,
  players: seats('8S 2C', 5, 5),
};
const seven = { ...eights, game: 'pis-yedili', opening: 0, direction: 1, penalty: 3 };
const withSeat = (position, seat, change) => ({
  ...position,
  players: position.players.with(seat, { ...position.players[seat], ...change }),
});

test('takes lower case, 10H, quoted numbers and negative scores, and gives options their defaults', () => {
  const table = read(
    withSeat({ ...batak, trumps: 'd', turn: '0' }, 0, {
      score: '-7',
      hand: cards(HAND.replace('8H', '10h')),
    }),
  );
  expect(table).toMatchObject({ trumps: 'D', options: { deals: 8, partners: false } });
  expect(table.players[0]).toMatchObject({ score: -7, hand: expect.arrayContaining(['TH']) });
  expect(
    read({ ...pisti, stock: unknown(32), players: [...pisti.players, pisti.players[1], pisti.players[1]] })
      .options.partners,
  ).toBe(true);
});

test('gives the two of clubs to the seat that is to lead, and passed cards to their receiver', () => {
  const players = seats(HAND, 13, 13, 13).map((seat, index) => ({
    ...seat,
    passed: index ? unknown(3) : cards('AS KS AH'),
  }));
  for (const seed of [1, 2, 3]) {
    const table = read({ ...hearts, pass: 'right', tricks: [], turn: 2, players }, seed);
    expect(table.players[2].hand).toContain('2C');
    expect(table.players[3].hand).toEqual(expect.arrayContaining(cards('AS KS AH')));
    expect(GAMES.hearts.rules.dealNextRound(table, 1).pass).toBe('across');
  }
});

test('advises with the code of the hints', () => {
  const { rules, bot } = GAMES.hearts;
  expect(adviceFor(hearts, 'hard')).toEqual(
    bot.choose(rules.view(read(hearts), 0), 'hard', NO_DEADLINE).map(rules.formatMove),
  );
  expect(adviceFor(pisti, 'hard')).toEqual(['play 7S']);
  expect(adviceFor(seven, 'easy')).toEqual(['draw']);
});

test.each([
  ['tricks: is missing', { ...hearts, tricks: undefined }],
  ['pass: must be "left", "right", "across" or "none", not "up"', { ...hearts, pass: 'up' }],
  ['turn: must be 0, whose move it is, not 1', { ...hearts, turn: 1 }],
  ['turn: must be a seat from 0 to 3, not 4', { ...hearts, turn: 4 }],
  ['players[0].hand[0]: KC appears twice', withSeat(hearts, 0, { hand: cards(HAND.replace('3C', 'KC')) })],
  ['position: must hold 52 cards in all, not 51', withSeat(hearts, 1, { hand: unknown(12) })],
  ['players[1].hand: must have 13 cards, not 12', { ...hearts, players: seats(HAND, 12, 13, 12) }],
  ['tricks[0].cards: must have 1 to 4 cards, not 0', { ...hearts, tricks: [{ leader: 2, cards: [] }] }],
  ['tricks[0].cards[1]: is unknown', { ...hearts, tricks: [{ leader: 2, cards: ['2C', '??'] }] }],
  [
    'tricks[0].cards[0]: cannot be 4C: player 2 had to lead',
    { ...hearts, tricks: [{ leader: 2, cards: ['4C', 'KC'] }] },
  ],
  [
    'tricks[0].cards[1]: cannot be 3D: player 3 held a card of the suit led',
    withSeat({ ...hearts, tricks: [{ leader: 2, cards: ['2C', '3D'] }] }, 3, {
      hand: ['AC', ...unknown(11)],
    }),
  ],
  ['players: no way to deal the unknown cards', { ...hearts, tricks: [{ leader: 2, cards: ['2C', 'AH'] }] }],
  [
    'players[0].passed: QS went to player 1, but player 0 has it',
    withSeat({ ...hearts, pass: 'left' }, 0, { passed: cards('QS AS KS') }),
  ],
  ['over: is true, but', { ...hearts, over: true }],
  [
    'bids[1]: must be 6 or more, not 5',
    {
      ...batak,
      bids: [
        [0, 5],
        [1, 5],
      ],
    },
  ],
  ['bids[0]: must be by player 0', { ...batak, bids: [[1, 5]] }],
  ['bids[0][1]: must be a bid up to 13, or "pass", not "double"', { ...batak, bids: [[0, 'double']] }],
  ['bids[4]: comes after the auction has ended', { ...batak, bids: [...batak.bids, [0, 6]] }],
  ['trumps: must be null until the auction has ended', { ...batak, bids: [] }],
  [
    "players[2].score: must be 0: partners show their side's score",
    withSeat({ ...batak, partners: true, bids: [] }, 2, { score: 3 }),
  ],
  ['faceDown: is 3, but the pile has 2 cards', { ...pisti, stock: unknown(42), pile: ['??', '7H'] }],
  [
    'stock: has 39 cards, which 2 players cannot share',
    { ...pisti, stock: unknown(39), pile: [...unknown(4), '7H'] },
  ],
  [
    'players[1].hand: cannot have 2 cards',
    withSeat({ ...pisti, stock: unknown(42) }, 1, { hand: unknown(2) }),
  ],
  ['players[0].bonus: must be a multiple of 10', withSeat(pisti, 0, { bonus: 5 })],
  ['lastCapture: must be a seat from 0 to 1', { ...pisti, lastCapture: 2 }],
  ['suit: must be null unless a wild card', { ...eights, suit: 'S' }],
  ['drawn: 3H must be in the hand', { ...eights, drawn: '3H' }],
  ['drawn: must be null: 2C cannot be played', { ...eights, drawn: '2C' }],
  ['rebuilds: must be a whole number from 0 to 3', { ...eights, rebuilds: 4 }],
  ['over: must be true when a hand is empty', { ...eights, players: seats('8S 2C', 0, 10) }],
  ['penalty: must be 0 unless', { ...seven, pile: ['6H'] }],
  ['direction: must be 1 or -1, not 0', { ...seven, direction: 0 }],
  ['opening: must be at most 3', { ...seven, opening: 4 }],
])('refuses with "%s"', (message, position) => {
  expect(() => read(position)).toThrow(message);
});

test('advice needs the cards that the player to move can see', () => {
  expect(() => adviceFor(withSeat(eights, 0, { hand: ['8S', '??'] }), 'easy')).toThrow(
    'players[0].hand[1]: is unknown',
  );
  expect(() => adviceFor({ ...pisti, pile: unknown(4) }, 'easy')).toThrow('pile[3]: is unknown');
});

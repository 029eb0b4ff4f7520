import { describe, expect, test } from 'vitest';
import * as eights from '../../lambda/games/crazy-eights/rules.ts';
import * as seven from '../../lambda/games/pis-yedili/rules.ts';
import { after, cards, gains, holding, legal } from '../support/hands.ts';

const setUp =
  ({ rules, DEFAULTS }) =>
  (pile, hands, { stock = '3D 4D 5D 6D 9D QD KD', options, ...more } = {}) => ({
    ...holding(rules.deal({ ...DEFAULTS, ...options }, 1), ...hands.split(', ')),
    pile: cards(pile),
    stock: cards(stock),
    opening: 0,
    ...more,
  });
const sizes = ({ players }) => players.map(({ hand }) => hand.length);
const kinds = (events) => events.map(({ kind }) => kind);

describe('Crazy Eights', () => {
  const { rules, DEFAULTS } = eights;
  const on = setUp(eights);
  const OTHERS = '2S 3S, 4S 5S';

  test('1: deals seven each to two and five to more, turns up no eight, and starts after the dealer', () => {
    expect([2, 3, 5].map((players) => sizes(rules.deal({ ...DEFAULTS, players }, 1)))).toEqual([
      [7, 7],
      [5, 5, 5],
      [5, 5, 5, 5, 5],
    ]);
    for (let seed = 1; seed < 80; seed++)
      expect(rules.deal(DEFAULTS, seed)).toMatchObject({
        turn: 0,
        dealer: 2,
        pile: [expect.stringMatching(/^[^8]/)],
      });
  });

  test('2: plays the suit, the rank or an eight, whose named suit lasts until the next card', () => {
    const table = on('7H', '2H 7C 8S KC, 2C 3S 9H, 4S 5S');
    expect(legal(rules, table).join()).toBe('play 2H,play 7C,play 8S S,play 8S H,play 8S D,play 8S C,draw');
    expect(after(rules, table, 'KC').refused).toEqual({ cause: 'no-match', suit: 'H', top: '7H' });
    expect(after(rules, table, '8S').refused).toEqual({ cause: 'name-a-suit', card: '8S' });
    expect(after(rules, table, '2H S').refused).toEqual({ cause: 'names-no-suit', card: '2H' });
    expect(legal(rules, after(rules, table, '8S C').table)).toEqual(['play 2C', 'draw']);
    expect(after(rules, table, '8S C', '2C').table.suit).toBeNull();
  });

  test('3: a drawn card that fits is played or kept, and one that does not ends the turn', () => {
    const { table } = after(rules, on('7H', `2H KC, ${OTHERS}`, { stock: '9H' }), 'draw');
    expect(legal(rules, table)).toEqual(['play 9H', 'pass']);
    expect(after(rules, table, '2H').refused).toEqual({ cause: 'only-drawn', card: '9H' });
    const kept = after(rules, table, 'pass');
    expect([kept.table.turn, rules.seen(kept.events, 1, kept.table)]).toEqual([1, []]);
    expect(after(rules, on('7H', `2H KC, ${OTHERS}`), 'pass').refused).toEqual({ cause: 'play-or-draw' });
  });

  test("3: the turn ends after drawing the stock's last card too", () => {
    expect(after(rules, on('7H', `KC, ${OTHERS}`, { stock: '9C' }), 'draw').table).toMatchObject({
      turn: 1,
      stock: [],
      drawn: null,
    });
  });

  test('4: an empty stock is rebuilt from under the top card, three times at most', () => {
    const table = on('9C TC 7H', `KC, ${OTHERS}`, { stock: '', rebuilds: 2 });
    const drawn = after(rules, table, 'draw');
    expect(drawn.events[0]).toEqual({ kind: 'rebuilt', left: 0 });
    expect([drawn.table.pile, drawn.table.stock.length, drawn.table.rebuilds]).toEqual([['7H'], 1, 3]);
    expect(legal(rules, { ...table, rebuilds: 3 })).toEqual(['pass']);
    expect(legal(rules, on('7H', `2H, ${OTHERS}`, { stock: '' }))).toEqual(['play 2H']);
  });

  test('4, 6: when all pass in a row, each lowest hand scores its differences, tied or not', () => {
    const blocked = (hands, ...moves) => after(rules, on('7H', hands, { stock: '', rebuilds: 3 }), ...moves);
    expect(gains(blocked('2C, 5C, KC', 'pass', 'pass', 'pass').table)).toEqual([11, 0, 0]);
    expect(gains(blocked('2C, 2S, KC', 'pass', 'pass', 'pass').table)).toEqual([8, 8, 0]);
    expect(blocked('2C, 5C 9H, KC', 'pass', '9H', 'pass', 'pass').table.over).toBe(false);
  });

  test('5, 6: a last card is announced, a last eight names no suit, and the winner scores the other hands', () => {
    expect(after(rules, on('7H', `2H KC, ${OTHERS}`), '2H').events[1]).toEqual({
      kind: 'last-card',
      seat: 0,
    });
    const table = on('7H', '8S, 8C KH AS, QS JS TS 9C');
    expect(legal(rules, table)).toEqual(['play 8S', 'draw']);
    for (const move of ['8S', '8S D']) {
      const end = after(rules, table, move).table;
      expect(rules.view(end, 0).players[1].hand).toEqual(cards('8C KH AS'));
      expect([gains(end), end.suit]).toEqual([[100, 0, 0], null]);
    }
  });

  test('a named suit, a direction and a penalty do not live into the next deal', () => {
    const table = on('8H', `2H, ${OTHERS}`, {
      suit: 'S',
      direction: -1,
      penalty: 2,
      rebuilds: 2,
      over: true,
    });
    expect(rules.dealNextRound(table, 2)).toMatchObject({
      suit: null,
      direction: 1,
      penalty: 0,
      rebuilds: 0,
    });
  });

  test('by the option, a draw goes on until a card fits', () => {
    const { table } = after(
      rules,
      on('7H', `KC, ${OTHERS}`, { stock: '3C 4C 7C 9H', options: { drawUntil: true } }),
      'draw',
    );
    expect([table.drawn, table.stock, table.turn]).toEqual(['7C', ['9H'], 0]);
  });

  test('by the option, a queen skips, an ace reverses and twos add up, each announced', () => {
    const hands = 'QH AH 2H, 2S 3H 4H, 5H 6H';
    const table = on('7H', hands, { options: { actionCards: true } });
    expect(after(rules, table, 'QH')).toMatchObject({
      table: { turn: 2 },
      events: [{}, { kind: 'skipped', seat: 1 }],
    });
    expect(after(rules, table, 'AH')).toMatchObject({
      table: { turn: 2 },
      events: [{}, { kind: 'reversed' }],
    });
    expect(legal(rules, after(rules, table, '2H').table)).toEqual(['play 2S', 'draw']);
    const paid = after(rules, table, '2H', '2S', 'draw');
    expect([sizes(paid.table), paid.table.turn]).toEqual([[2, 2, 6], 0]);
    expect(paid.events.slice(-2)).toMatchObject([
      { kind: 'attacked', seat: 2, penalty: 4 },
      { kind: 'drew', cause: 'penalty' },
    ]);
    for (const card of cards('QH AH 2H'))
      expect(after(rules, on('7H', hands), card).table).toMatchObject({ turn: 1, penalty: 0 });
  });
});

describe('Pis Yedili', () => {
  const { rules, DEFAULTS } = seven;
  const on = setUp(seven);
  const OTHERS = '2S 3S, 4S 5S';

  test('1: deals seven each and turns up no card', () => {
    const table = rules.deal(DEFAULTS, 1);
    expect([sizes(table), table.pile, table.opening, table.turn]).toEqual([[7, 7, 7], [], 3, 0]);
  });

  test('2: each opens with a club, which has no power and names no suit', () => {
    const table = on('', '7C 2H JH, JC 7S 3H, AC 8C 4H', { opening: 3 });
    expect(legal(rules, table)).toEqual(['play 7C']);
    expect(after(rules, table, 'draw').refused).toEqual({ cause: 'must-open', suit: 'C' });
    expect(legal(rules, after(rules, table, '7C').table)).toEqual(['play JC']);
    for (const last of ['AC', '8C']) {
      const opened = after(rules, table, '7C', 'JC', last);
      expect([sizes(opened.table), opened.table.turn, opened.table.penalty]).toEqual([[2, 2, 2], 0, 0]);
      expect(kinds(opened.events)).toEqual(['played', 'played', 'played', 'opened']);
    }
  });

  test('2: with no club a player draws until one comes and plays it, or passes once the stock is out', () => {
    const { table } = after(rules, on('', `2H, ${OTHERS}`, { opening: 3, stock: '3D JD 9C TC' }), 'draw');
    expect([legal(rules, table), table.stock]).toEqual([['play 9C'], ['TC']]);
    const out = after(rules, on('2C 3C', `2H, ${OTHERS}`, { opening: 2, stock: '3D JD' }), 'draw').table;
    expect([sizes(out), out.turn, legal(rules, out)]).toEqual([[3, 2, 2], 1, ['pass']]);
    expect(after(rules, out, 'pass').table).toMatchObject({ opening: 0, over: false, rebuilds: 0 });
  });

  test('3: a jack is wild, but not on a jack unless by the option', () => {
    const hands = 'JH 2H 3H, JD 2S, 4S';
    expect(after(rules, on('9C', hands), 'JH D', 'JD S').refused).toEqual({
      cause: 'wild-on-wild',
      top: 'JH',
    });
    expect(after(rules, on('9C', hands, { options: { jackOnJack: true } }), 'JH D', 'JD S').table.suit).toBe(
      'S',
    );
  });

  test('4: a seven is answered or paid in full, and is then an ordinary card', () => {
    const hands = '7H 2S 3C, 7S JD 2H, 4S 5S';
    const { table } = after(rules, on('9H', hands), '7H');
    expect(legal(rules, table)).toEqual(['play 7S', 'draw']);
    expect(after(rules, table, 'JD S').refused).toEqual({ cause: 'must-answer', rank: 7, penalty: 3 });
    const paid = after(rules, { ...table, stock: cards('7D 9H KH QH') }, 'draw').table;
    expect([sizes(paid), paid.turn, paid.drawn]).toEqual([[2, 6, 2], 2, null]);
    const run = after(rules, table, '7S', 'draw').table;
    expect([sizes(run), legal(rules, run)]).toEqual([
      [2, 2, 8],
      ['play 2S', 'draw'],
    ]);
    expect(after(rules, on('9H', hands, { options: { sevenCosts: 2 } }), '7H').table.penalty).toBe(2);
  });

  test('5: an eight skips, a ten reverses, an ace makes all draw, and what cannot be drawn is dropped', () => {
    const table = on('9H', `8H TH AH 7H, ${OTHERS}`);
    expect(after(rules, table, '8H').table.turn).toBe(2);
    expect(after(rules, table, 'TH', 'draw').table).toMatchObject({ direction: -1, turn: 1 });
    expect(after(rules, table, 'AH').events.slice(1)).toMatchObject(
      [1, 2].map((seat) => ({ kind: 'drew', seat, cause: 'forced' })),
    );
    const short = { ...table, stock: ['3D'], rebuilds: 3 };
    expect(sizes(after(rules, short, 'AH').table)).toEqual([3, 3, 2]);
    const paid = after(rules, short, '7H', 'draw').table;
    expect([sizes(paid), paid.penalty, paid.turn]).toEqual([[3, 3, 2], 0, 2]);
  });

  test.each([
    ['2H', [0, 43, 19]],
    ['JS', [0, 86, 38]],
    ['AH', [0, 46, 23]],
    ['7H', [0, 55, 19]],
  ])('6, 7: going out with %s scores %j', (card, points) => {
    expect(gains(after(rules, on('9H', `${card}, JC AC 7C, KS 9S`), card).table)).toEqual(points);
  });

  test('7: in a blocked deal everyone scores their own hand', () => {
    expect(gains(after(rules, on('9H', '2C, AC, KC', { stock: '' }), 'pass', 'pass', 'pass').table)).toEqual([
      2, 11, 10,
    ]);
  });
});

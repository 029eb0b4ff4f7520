import { expect, test } from 'vitest';
import { RANKS } from '../../lambda/engine/cards.ts';
import { arePointsGone, DEFAULTS, rules } from '../../lambda/games/hearts/rules.ts';
import { after, cards, gains, holding, legal } from '../support/hands.ts';

const dealt = (options = {}) => rules.deal({ ...DEFAULTS, ...options }, 1);
const FIRST = { leader: 0, cards: cards('2C 3C 4C 5C') };
/** Seat 0 is to play, after the first trick and these cards of the second. */
const later = (hand, open = '', options = {}, first = FIRST) => ({
  ...holding(dealt({ passing: false, ...options }), hand),
  turn: 0,
  tricks: open ? [first, { leader: 4 - cards(open).length, cards: cards(open) }] : [first],
});
const inFirstTrick = (hand) => ({ ...later(hand), tricks: [{ leader: 3, cards: ['2C'] }] });
const suit = (letter) => RANKS.map((rank) => rank + letter).join(' ');

/** Plays a deal out, each seat playing the first card that it may. */
function playOut(start) {
  let step = { table: start, events: [] };
  while (!step.table.over) step = after(rules, step.table, legal(rules, step.table)[0]);
  return step;
}
const bySuits = (options) => ({
  ...holding(dealt({ passing: false, ...options }), ...['C', 'D', 'H', 'S'].map(suit)),
  turn: 0,
});

test('1, 2: deals thirteen each, and passes left, right, across, not at all, and so on round', () => {
  const deals = [dealt()];
  while (deals.length < 5) deals.push(rules.dealNextRound(deals.at(-1), deals.length));
  expect(deals.map(({ pass }) => pass)).toEqual(['left', 'right', 'across', 'none', 'left']);
  expect(deals[0].players.map(({ hand }) => hand.length)).toEqual([13, 13, 13, 13]);
  expect(rules.dealNextRound(dealt({ passing: false }), 1).pass).toBe('none');
});

test.each([
  ['left', 1],
  ['right', 3],
  ['across', 2],
])('2, 3: a pass %s is made in any order, and arrives only when all have chosen', (pass, steps) => {
  let table = { ...dealt(), pass };
  const passes = table.players.map(({ hand }) => hand.slice(0, 3));
  expect(legal(rules, table)).toHaveLength(286);
  for (const [done, seat] of [2, 0, 3, 1].entries()) {
    expect(rules.toAct(table)).toEqual([2, 0, 3, 1].slice(done).sort());
    const { players } = rules.view(table, seat);
    expect(
      players
        .slice(1)
        .flatMap(({ passed }) => passed)
        .filter(Boolean),
    ).toEqual([]);
    table = rules.apply(table, { kind: 'pass', cards: passes[seat] }, seat).table;
  }
  for (const [seat, passed] of passes.entries())
    expect(table.players[(seat + steps) % 4].hand.slice(10)).toEqual(passed);
  expect(rules.view(table, steps).players[4 - steps].passed).toEqual(passes[0]);
  expect(legal(rules, table)).toEqual(['play 2C']);
});

test('2: a pass is three different cards, once', () => {
  const table = dealt();
  const [a, b, c, d, e, f] = table.players[0].hand;
  for (const pass of ['pass', `pass ${a} ${b}`, `pass ${a} ${a} ${b}`, `pass ${a} ${b} ${c} ${d}`])
    expect(after(rules, table, pass).refused).toEqual({ cause: 'pass-three' });
  expect(after(rules, table, a).refused).toEqual({ cause: 'not-now', due: 'pass' });
  const passed = after(rules, table, `pass ${a} ${b} ${c}`).table;
  expect(rules.apply(passed, { kind: 'pass', cards: [d, e, f] }, 0).refused.cause).toBe('not-your-turn');
});

test('3: the two of clubs is led on a deal with no pass too', () => {
  for (const seed of [1, 2, 3, 4])
    expect(legal(rules, rules.deal({ ...DEFAULTS, passing: false }, seed))).toEqual(['play 2C']);
});

test('4: follows suit, and throws no points in the first trick unless the hand holds nothing else', () => {
  expect(after(rules, later('2D 9S', '5D'), '9S').refused).toEqual({ cause: 'follow-suit', suit: 'D' });
  expect(legal(rules, inFirstTrick('QS 4H AS JD'))).toEqual(['play AS', 'play JD']);
  expect(after(rules, inFirstTrick('QS 4H AS'), 'QS').refused).toEqual({ cause: 'no-points-first' });
  expect(legal(rules, inFirstTrick('QS 4H'))).toEqual(['play QS', 'play 4H']);
  expect(legal(rules, later('QS 4H AS', '5D'))).toHaveLength(3);
});

test('5: a heart is led only once one has been played, or from a hand of hearts', () => {
  expect(after(rules, later('4H QS'), '4H').refused).toEqual({ cause: 'not-broken', suit: 'H' });
  expect(legal(rules, later('4H QS'))).toEqual(['play QS']);
  expect(legal(rules, later('4H 9H'))).toHaveLength(2);
  const thrown = (card) => ({ leader: 0, cards: ['2C', '3C', card, '5C'] });
  expect(legal(rules, later('4H 2S', '', {}, thrown('9H')))).toHaveLength(2);
  expect(legal(rules, later('4H 2S', '', {}, thrown('QS')))).toEqual(['play 2S']);
  expect(legal(rules, later('4H 2S', '', { queenBreaks: true }, thrown('QS')))).toHaveLength(2);
});

test('6, 7: the highest card of the suit led takes the trick and its points, and leads', () => {
  const { table, events } = after(rules, later('4H 2S', 'KD AD QS'), '4H');
  expect(events.slice(1)).toEqual([
    { kind: 'broken', suit: 'H' },
    { kind: 'took', seat: 2, cards: cards('KD AD QS 4H'), points: 14 },
  ]);
  expect(table.turn).toBe(2);
});

test.each([
  [{}, [0, 26, 26, 26]],
  [{ moonSubtracts: true }, [-26, 0, 0, 0]],
  [{ jackOfDiamonds: true }, [-10, 26, 26, 26]],
])('7: with %j a moon scores %j', (options, points) => {
  const { table, events } = playOut(bySuits(options));
  expect(gains(table)).toEqual(points);
  expect(events.at(-2)).toEqual({ kind: 'moon', seat: 0 });
});

test('7: sixteen points are no moon, nor are twenty-five', () => {
  const tricks = (text) =>
    text.split(', ').map((trick) => ({ leader: Number(trick[0]), cards: cards(trick.slice(1)) }));
  const blanks = Array(8).fill(FIRST);
  const ending = (taken, options) => ({ ...later('2D', '', options), tricks: [...blanks, ...tricks(taken)] });
  const hearts = (second) =>
    `1 AH 2H 3H QS, ${second} KH 4H 5H 6H, ${second} QH 7H 8H 9H, ${second} JH 2S 3S JD`;
  expect(gains(after(rules, ending(`${hearts(2)}, 1 3D 4D TH`), '2D').table)).toEqual([0, 16, 10, 0]);
  expect(gains(after(rules, ending(`${hearts(1)}, 1 3D 4D TH`), '2D').table)).toEqual([0, 25, 1, 0]);
  expect(
    gains(after(rules, ending(`${hearts(1)}, 1 3D 4D TH`, { jackOfDiamonds: true }), '2D').table),
  ).toEqual([0, 15, 1, 0]);
});

test('knows when the tricks that are left change nothing', () => {
  const { table } = playOut(bySuits({}));
  expect(arePointsGone(table)).toBe(true);
  expect(arePointsGone({ ...table, tricks: table.tricks.slice(0, 12) })).toBe(false);
  const noJack = table.tricks.map((trick) => ({
    ...trick,
    cards: trick.cards.map((card) => card.replace('JD', '2D')),
  }));
  expect(arePointsGone({ tricks: noJack, options: { jackOfDiamonds: true } })).toBe(false);
});

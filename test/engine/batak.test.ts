import { expect, test } from 'vitest';
import { contractOf, DEFAULTS, rules } from '../../lambda/games/batak/rules.ts';
import { after, cards, gains, holding, legal } from '../support/hands.ts';

const dealt = (options = {}) => rules.deal({ ...DEFAULTS, ...options }, 1);
const PARTNERS = { partners: true };
const auction = (calls, options) =>
  after(rules, dealt(options), ...cards(calls).map((call) => (call === '-' ? 'pass' : `bid ${call}`)));
/** Spades are trumps, and seat 0 is to play after these cards. */
const playing = (hand, open, options) => ({
  ...holding(auction('8 - - -', options).table, hand),
  trumps: 'S',
  tricks: open ? [{ leader: 4 - cards(open).length, cards: cards(open) }] : [],
});

test('1, 2: bids run from 5 to 13 above the standing bid, and from 8 with partners', () => {
  expect(dealt().players.map(({ hand }) => hand.length)).toEqual([13, 13, 13, 13]);
  expect(auction('4').refused).toEqual({ cause: 'bid-range', least: 5 });
  expect(auction('14').refused).toEqual({ cause: 'bid-range', least: 5 });
  expect(auction('6 6').refused).toEqual({ cause: 'bid-range', least: 7 });
  expect(auction('7', PARTNERS).refused).toEqual({ cause: 'bid-range', least: 8 });
  expect(legal(rules, auction('11').table)).toEqual(['pass', 'bid 12', 'bid 13']);
});

test.each([
  ['5 - - -', {}, { seat: 0, tricks: 5 }],
  ['- - - 5', {}, { seat: 3, tricks: 5 }],
  ['- 5 6 - 7 -', {}, { seat: 1, tricks: 7 }],
  ['5 13', {}, { seat: 1, tricks: 13 }],
  ['- - - -', {}, { seat: 0, tricks: 4 }],
  ['- - - -', PARTNERS, { seat: 0, tricks: 7 }],
])('2, 3: the auction %s with %j ends in %j, who names trumps and leads', (calls, options, contract) => {
  expect(contractOf(auction(calls.slice(0, -2), options).table)).toBeNull();
  const { table, events } = auction(calls, options);
  expect(events.at(-1)).toEqual({ kind: 'contract', ...contract, forced: calls === '- - - -' });
  expect(after(rules, table, 'pass').refused).toEqual({ cause: 'not-now', due: 'trumps' });
  expect(after(rules, table, 'trumps H').table).toMatchObject({ trumps: 'H', turn: contract.seat });
});

test('4: trumps are led only once one has been played, from a hand of trumps, or by the option', () => {
  expect(after(rules, playing('AS 2H'), 'AS').refused).toEqual({ cause: 'not-broken', suit: 'S' });
  expect(legal(rules, playing('AS 2S'))).toHaveLength(2);
  expect(legal(rules, playing('AS 2H', '', { freeTrumps: true }))).toHaveLength(2);
  const { table, events } = after(rules, playing('AS 2S 2H', '5D 6D 7D'), '2S');
  expect(events[1]).toEqual({ kind: 'broken', suit: 'S' });
  expect(legal(rules, table)).toEqual(['play AS', 'play 2H']);
});

test.each([
  ['2H KH AS', 'TH 3S', '2H KH'],
  ['2H JH AH AS', 'TH 4H', 'JH AH'],
  ['2H 9H AS', 'TH AD', '2H 9H'],
  ['2S KS AH', '5S QS', 'KS'],
  ['2S KS AD', 'TH', '2S KS'],
  ['2S KS AD', 'TH 9S', 'KS'],
  ['2S 3S AD', 'TH 9S', '2S 3S'],
  ['2C AD', 'TH 9S', '2C AD'],
])('5: from %s after %s may follow %s, over a partner too', (hand, open, allowed) => {
  for (const options of [{}, PARTNERS])
    expect(legal(rules, playing(hand, open, options))).toEqual(cards(allowed).map((card) => `play ${card}`));
});

test('5: a refusal names the duty', () => {
  expect(after(rules, playing('2H JH AS', 'TH'), '2H').refused).toEqual({ cause: 'must-beat', card: 'TH' });
  expect(after(rules, playing('2H JH AS', 'TH'), 'AS').refused).toEqual({ cause: 'follow-suit', suit: 'H' });
  expect(after(rules, playing('2D AS', 'TH'), '2D').refused).toEqual({ cause: 'must-trump', suit: 'S' });
});

test('6: the highest trump takes the trick, or else the highest card of the suit led', () => {
  expect(after(rules, playing('AH 2D', '5H 2S 3S'), 'AH').table.turn).toBe(3);
  expect(after(rules, playing('AD 2D', '5H KH AC'), 'AD').table.turn).toBe(2);
});

test.each([
  [[8, 3, 2, 0], {}, [8, 3, 2, -8]],
  [[10, 1, 1, 1], {}, [10, 1, 1, 1]],
  [[7, 6, 0, 0], {}, [-8, 6, -8, -8]],
  [[5, 5, 3, 0], PARTNERS, [8, 5, 8, 5]],
  [[4, 3, 3, 3], PARTNERS, [-8, 6, -8, 6]],
  [[13, 0, 0, 0], PARTNERS, [13, -8, 13, -8]],
])('7: on a bid of eight by seat 0, tricks %j with %j score %j', (taken, options, points) => {
  const last = playing('AH', '2H 3H 4H', options);
  const tricks = taken.flatMap((count, leader) => Array(count).fill({ leader, cards: cards('AD 2D 3D 4D') }));
  expect(gains(after(rules, { ...last, tricks: [...tricks.slice(1), ...last.tricks] }, 'AH').table)).toEqual(
    points,
  );
});

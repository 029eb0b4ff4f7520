import { expect, test } from 'vitest';
import { PACK } from '../../lambda/engine/cards.ts';
import { shuffled } from '../../lambda/engine/random.ts';
import { DEFAULTS, pointsIn, pointsSeen, rules } from '../../lambda/games/pisti/rules.ts';
import { after, cards, gains, holding, legal, randomDeal } from '../support/hands.ts';

const FOUR_JACKS = 18;
const dealt = (options = {}, seed = 1) => rules.deal({ ...DEFAULTS, ...options }, seed);
const on = (pile, hand, more = {}) => ({
  ...holding(dealt(), hand, '3C 4C'),
  pile: cards(pile),
  faceDown: 0,
  ...more,
});
/** Seat 0 has the last card of the deal. */
const ending = (pile, card, captured, lastCapture, options) => {
  const table = holding(dealt(options), card);
  const players = table.players.map((player, seat) => ({ ...player, captured: cards(captured[seat]) }));
  return { ...table, players, stock: [], pile: cards(pile), faceDown: 0, lastCapture };
};

test('2, 3: four cards start the pile, a jack is never left on top, and the seat after the dealer has four', () => {
  const buried = new Set();
  for (let seed = 1; seed < 400; seed++) {
    if (seed === FOUR_JACKS) continue;
    const { pile, faceDown, players, turn } = dealt({}, seed);
    const four = shuffled(PACK, seed).slice(0, 4);
    expect(pile.toSorted()).toEqual(four.toSorted());
    expect(pile.slice(faceDown).map((card) => card[0] === 'J')).toEqual([
      ...Array(3 - faceDown).fill(true),
      false,
    ]);
    expect([turn, players[0].hand.length]).toEqual([0, 4]);
    buried.add(faceDown);
  }
  expect([...buried].sort()).toEqual([1, 2, 3]);
});

test('2: with four jacks it deals again', () => {
  expect(
    shuffled(PACK, FOUR_JACKS)
      .slice(0, 4)
      .map(([rank]) => rank)
      .join(''),
  ).toBe('JJJJ');
  expect(dealt({}, FOUR_JACKS).pile.at(-1)[0]).not.toBe('J');
});

test('3: four more each whenever all hands are empty, told only to their holder', () => {
  const { table, events } = after(rules, holding(on('', ''), '5H', '6H'), '5H', '6H');
  expect(table.players.map(({ hand }) => hand.length)).toEqual([4, 4]);
  expect(rules.seen(events, 1, table).filter(({ kind }) => kind === 'dealt')).toMatchObject([
    { seat: 0, cards: table.players[1].hand, left: 32 },
  ]);
});

test.each([
  ['5S 7D', '7H', 3, 0],
  ['5S 7D', 'JH', 3, 0],
  ['7D 5S', '7H', 0, 0],
  ['', 'JH', 0, 0],
  ['7D', '7H', 2, 10],
  ['JD', 'JH', 2, 20],
  ['7D', 'JH', 2, 0],
])('4, 5: on "%s", %s takes %i cards and a bonus of %i', (pile, card, count, bonus) => {
  const start = on(pile, `${card} 2D`);
  expect(legal(rules, start)).toHaveLength(2);
  const { table } = after(rules, start, card);
  expect([table.players[0].captured.length, table.players[0].bonus]).toEqual([count, bonus]);
  expect(table.pile).toEqual(count ? [] : [...cards(pile), card]);
});

test('5: the last card of the deal scores no pişti', () => {
  expect(gains(after(rules, ending('7D', '7H', ['', ''], 1), '7H').table)).toEqual([3, 0]);
});

test('6: only the first to capture learns the face-down cards, by any route, and not a partner', () => {
  const taking = (down) => {
    const start = {
      ...holding(dealt({ players: 4, partners: true }), '7H 2D', '3C', '4C', '5C'),
      pile: cards(`${down} 7D`),
      faceDown: 3,
    };
    const { table, events } = after(rules, start, '7H');
    return [0, 1, 2, 3].map((seat) => ({
      before: rules.view(start, seat),
      view: rules.view(table, seat),
      events: rules.seen(events, seat, table),
    }));
  };
  const [rich, poor] = [taking('TD 2C AS'), taking('3S 4S 5S')];
  expect(rich.slice(1)).toEqual(poor.slice(1));
  expect(rich[0].before).toEqual(poor[0].before);
  expect(rich[0].events.at(-1)).toMatchObject({ kind: 'looked', cards: cards('TD 2C AS') });
  expect(rich.map(({ view }) => pointsSeen(view))).toEqual([[6, 0, 6, 0], ...Array(3).fill([0, 0, 0, 0])]);
});

test('7, 8: what is left goes to the last to capture, and strictly the most cards are three points', () => {
  expect(pointsIn(PACK)).toBe(13);
  expect(gains(after(rules, ending('TD', '2C', ['AS JS', '5S'], 1), '2C').table)).toEqual([2, 8]);
  expect(gains(after(rules, ending('TD', '2C', ['AS JS 4S', '5S'], 1), '2C').table)).toEqual([2, 5]);
});

test('1: partners pool what they take, and four alone do not', () => {
  const captured = ['AS 3S', 'AH 4S 5S', 'TD 6S', ''];
  expect(
    gains(after(rules, ending('', '9S', captured, 0, { players: 4, partners: true }), '9S').table),
  ).toEqual([7, 1, 7, 1]);
  expect(gains(after(rules, ending('', '9S', captured, 0, { players: 4 }), '9S').table)).toEqual([
    1, 1, 3, 0,
  ]);
});

test('8: a whole deal shares out 13 or 16 points besides the bonuses', () => {
  for (const seed of [1, 2, 3, 4]) {
    const [first, second] = [...randomDeal(rules, dealt({}, seed), seed)].at(-1).table.players;
    expect(first.gained + second.gained - first.bonus - second.bonus).toBe(
      first.captured.length === 26 ? 13 : 16,
    );
  }
});

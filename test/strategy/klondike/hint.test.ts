import { describe, expect, test } from 'vitest';
import { SUITS } from '../../../lambda/engine/cards.ts';
import { NO_DEADLINE } from '../../../lambda/engine/deadline.ts';
import { shuffled } from '../../../lambda/engine/random.ts';
import { type CardMove, DRAW, formatMove, placeOf } from '../../../lambda/games/klondike/rules/moves.ts';
import { deal, isEmpty, isWon, type Table, viewOf } from '../../../lambda/games/klondike/rules/table.ts';
import {
  type Advice,
  isSafeUp,
  LOAD,
  loadOf,
  MOST_LOAD,
} from '../../../lambda/games/klondike/strategy/advice.ts';
import { drawOn, hint } from '../../../lambda/games/klondike/strategy/hint.ts';
import { keyOf, limited, play, scattered, tableOf, wandered } from './tables.ts';
import { canReach } from './unpruned.ts';

/** Few samples make the noisiest judgements, and so the hardest test of the promise not to circle. */
const EFFORT = 0.005;
const WHOLE = Number.POSITIVE_INFINITY;
const NONE_UP = { S: 0, H: 0, D: 0, C: 0 };

const hintAt = (table: Table, effort = EFFORT) => hint(viewOf(table), NO_DEADLINE, effort);
const drawOnAt = (table: Table) => drawOn(viewOf(table), NO_DEADLINE, EFFORT);
const wordsOf = (advice: Advice | null) => advice?.moves.map(formatMove).join(', ') ?? null;
const faceDown = (table: Table) => table.columns.flatMap(({ down }) => down).length;
const talonSize = (table: Table) => table.stock.length + table.waste.length;
const unseen = (table: Table) => faceDown(table) + (table.stockSeen ? 0 : table.stock.length);
const height = (table: Table) => SUITS.reduce((sum, suit) => sum + table.foundations[suit], 0);

/** Holds a hint to its promises: legal, blind until its last move, and with a true reason. */
function check(table: Table, { moves, reason }: Advice) {
  const end = play(table, moves);
  if (reason.kind === 'finish') return expect([isWon(end), unseen(table)]).toEqual([true, 0]);
  expect(unseen(play(table, moves.slice(0, -1)))).toBe(unseen(table));
  expect(loadOf(moves)).toBeLessThanOrEqual(MOST_LOAD + LOAD.card + LOAD.drawing);
  if (moves.at(-1).kind === 'draw') expect(unseen(end)).toBeLessThan(unseen(table));
  const at = moves.findLastIndex(({ kind }) => kind === 'move');
  expect(at < 0).toBe(['see-stock', 'look-first'].includes(reason.kind));
  if (at < 0) return;
  const [before, last] = [play(table, moves.slice(0, at)), moves[at] as CardMove];
  const after = play(before, [last]);
  const from = placeOf(before, last.card);
  const holds = {
    'turns-card': () => reason.column === from && faceDown(after) < faceDown(before),
    'empties-column': () => reason.column === from && isEmpty(after.columns[from]),
    'makes-way': () => placeOf(table, reason.card) !== null || viewOf(table).stock.includes(reason.card),
    'safe-up': () => last.to === 'foundation' && isSafeUp(before, last.card),
    'builds-foundation': () => last.to === 'foundation',
    'into-play': () => from === 'waste' && last.to !== 'foundation',
    'shifts-stock': () => from === 'waste' && table.draw === 3,
  };
  expect(holds[reason.kind](), reason.kind).toBe(true);
}

/** Follows hints to their end, making at most `most` moves of each, and fails on coming back to a table. */
function follow(start: Table, most: number, effort = EFFORT) {
  const met = new Set<string>();
  let table = start;
  for (let advice = hintAt(table, effort); advice; advice = hintAt(table, effort)) {
    const key = `${keyOf(table)}${table.stockSeen}`;
    expect(met.has(key), `a circle through ${key}`).toBe(false);
    met.add(key);
    check(table, advice);
    table = play(table, advice.moves.slice(0, most));
  }
  return table;
}

describe.each([1, 3] as const)('hints, drawing %i', (draw) => {
  test('win deals', () => {
    let won = 0;
    const enough = draw === 1 ? 4 : 2;
    for (let seed = 0; seed < 8 && won < enough; seed++)
      if (isWon(follow(deal(seed, draw), WHOLE, draw / 100))) won++;
    expect(won).toBe(enough);
  });

  test('never circle when only the first move of each is made', () => {
    for (const seed of [5, 6]) expect(hintAt(follow(wandered(seed, draw, 40), 1))).toBeNull();
  });

  test.each(['any', 'limited'])(
    'end only when no card can turn, leave the talon or add to the foundations, with %s passes',
    (passes) => {
      let dead = 0;
      for (let seed = 0; seed < 18; seed++) {
        const start = scattered(seed, draw, 14 + seed);
        const end = follow(passes === 'any' ? start : limited(start, seed), seed % 2 ? WHOLE : 1);
        if (isWon(end)) continue;
        const goal = (table) =>
          faceDown(table) < faceDown(end) || talonSize(table) < talonSize(end) || height(table) > height(end);
        // Null is a search that gave up, which proves nothing either way.
        const reached = canReach(end, { goal, most: 120 });
        expect(reached).not.toBe(true);
        if (reached === false) dead++;
      }
      expect(dead).toBeGreaterThan(1);
    },
  );

  test('stay the same when the hidden cards are shuffled', () => {
    for (let seed = 0; seed < 8; seed++) {
      const table = wandered(seed, draw, 12 * seed);
      const hidden = [...table.columns.flatMap(({ down }) => down), ...(table.stockSeen ? [] : table.stock)];
      const cards = shuffled(hidden, seed);
      const columns = table.columns.map(({ down, up }) => ({ down: cards.splice(0, down.length), up }));
      const other = { ...table, columns, stock: table.stockSeen ? table.stock : cards };
      expect(keyOf(other)).not.toBe(keyOf(table));
      expect(hintAt(other)).toEqual(hintAt(table));
      expect(drawOnAt(other)).toEqual(drawOnAt(table));
    }
  });

  test('are sound even with no time to think', () => {
    const table = wandered(1, draw, 60);
    check(table, hint(viewOf(table), 0));
  });
});

describe('in a dead game', () => {
  test('a king beside an empty column stays', () => {
    expect(hintAt(tableOf({ bury: NONE_UP, columns: ['5C', 'KH QS'] }))).toBeNull();
  });

  test('a nine with two tens to choose from stays', () => {
    expect(hintAt(tableOf({ bury: NONE_UP, columns: ['5C', '2H / TS 9H', '2D / TC'] }))).toBeNull();
    expect(hintAt(tableOf({ bury: NONE_UP, columns: ['5C', '9H', '2H / TS', '2D / TC'] }))).toBeNull();
  });

  test.each([1, 3] as const)('the stock is looked through once and never recycled, drawing %i', (draw) => {
    const table = tableOf({ draw, bury: NONE_UP, columns: ['5C'], stock: '9S 9C 7D 7H', stockSeen: false });
    expect(follow(table, WHOLE)).toMatchObject({ stock: [], stockSeen: false });
    expect(hintAt({ ...table, stockSeen: true })).toBeNull();
  });
});

describe('the only way on', () => {
  test('is to split a run', () => {
    const table = tableOf({ bury: { S: 6, H: 0, D: 0, C: 0 }, columns: ['7S 6H', '2H / 7C'] });
    expect(wordsOf(hintAt(table))).toBe('6H column2, 7S foundation');
    expect(hintAt(table).reason).toEqual({ kind: 'turns-card', column: 0 });
  });

  test('is to bring a card down from a foundation', () => {
    const table = tableOf({ bury: { S: 6, H: 0, D: 0, C: 0 }, columns: ['5H', '2H / 7D'] });
    expect(wordsOf(hintAt(table))).toBe('6S column2, 5H column2');
    expect(wordsOf(hintAt(play(table, hintAt(table).moves.slice(0, 1))))).toBe('5H column2');
  });

  test('is a second pass in draw three, after a waste card was played', () => {
    const table = tableOf({ draw: 3, bury: NONE_UP, columns: ['5C'], waste: '9S 9C 4H AS 7D 7H' });
    const after = play(table, hintAt(table).moves.slice(0, 3));
    expect(wordsOf(hintAt(table))).toBe('draw, draw, 4H column1');
    const passed = play(after, [{ kind: 'draw' }]);
    expect(wordsOf(hintAt(passed))).toBe('draw, draw, AS foundation');
  });

  test('is to empty a column for a king', () => {
    const columns = ['KS', '9H', '2H / TS', '2D / 5S', '2C / 5C', '2S / 3S', '4S / 3C'];
    const advice = hintAt(tableOf({ bury: NONE_UP, columns }));
    expect([wordsOf(advice), advice.reason]).toEqual([
      '9H column3, KS column2',
      { kind: 'turns-card', column: 0 },
    ]);
  });
});

test('a waste card that gives a stuck card a place is played, and that card follows', () => {
  const advice = hintAt(tableOf({ bury: NONE_UP, columns: ['5H', '2H / 7D'], stock: '9S 6S' }));
  expect([wordsOf(advice), advice.reason]).toEqual([
    'draw, draw, 6S column2, 5H column2',
    { kind: 'turns-card', column: 0 },
  ]);
});

test('an ace is played as it comes up, on the way to another card', () => {
  const table = tableOf({ bury: NONE_UP, columns: ['5H', '2H / 7D'], stock: '9S AC 6S' });
  expect(wordsOf(hintAt(table))).toBe('draw, draw, AC foundation, draw, 6S column2');
});

test('in a stock that is partly known, drawing stops at the first unseen card', () => {
  const view = viewOf(tableOf({ bury: NONE_UP, columns: ['5H', '2H / 7D'], stock: '9S 9C 6S' }));
  expect(wordsOf(hint({ ...view, stock: ['9S', null, '6S'] }, NO_DEADLINE))).toBe('draw, draw');
  expect(wordsOf(hint({ ...view, stock: ['AS', null, '6S'] }, NO_DEADLINE))).toBe(
    'draw, AS foundation, draw',
  );
});

test('a long way round is told two cards at a time, naming the card that it is for', () => {
  const table = tableOf({ bury: { S: 6, H: 7, D: 0, C: 8 }, columns: ['5D', '2D / 9D'] });
  const advice = hintAt(table);
  expect([wordsOf(advice), advice.reason]).toEqual([
    '8C column2, 7H column2',
    { kind: 'makes-way', card: '5D' },
  ]);
  expect(wordsOf(hintAt(play(table, advice.moves)))).toBe('6S column2, 5D column2');
});

test('of two ways to turn a card, the one that needs no second pass is taken', () => {
  for (const [waste, next] of [
    ['6S', '6C'],
    ['6C', '6S'],
  ]) {
    const table = tableOf({
      bury: NONE_UP,
      columns: ['5H', '2H / 7D'],
      waste: `${waste} 9S`,
      stock: `9C JC ${next}`,
    });
    expect(wordsOf(hintAt(table))).toBe(`draw, draw, draw, ${next} column2, 5H column2`);
  }
});

describe('a look through the stock', () => {
  const fresh = [1, 2, 3, 4, 5, 6]
    .map((seed) => deal(seed, 1))
    .find(({ columns }) => columns.every(({ up }) => !up[0].startsWith('A')));
  const looked = play(fresh, Array(24).fill(DRAW));

  test('comes first while the recycle is cheap, and passes every card', () => {
    expect(hintAt(fresh).reason.kind).toBe('look-first');
    for (let draws = 1; draws < 24; draws++)
      expect(drawOnAt(play(fresh, Array(draws).fill(DRAW)))).toBe(DRAW);
    expect(drawOnAt(looked)).toBeNull();
  });

  test('is not advised where it would cost many points, or a limited pass', () => {
    for (const table of [{ ...fresh, score: 60 }, deal(3, 1, 'vegas'), deal(3, 3, 'vegas')])
      expect(hintAt(table).reason.kind).not.toBe('look-first');
  });

  test('ends with the recycle, before anything scores', () => {
    expect(hintAt(looked).moves[0]).toBe(DRAW);
  });

  test('does not go round again to the card that is on top', () => {
    const waste = '9S 9C 9D 9H JS JC JD JH KS KC KD 6S';
    const columns = ['5H', '2H / 7D', '3S', '3C', '3D', '3H', '5D'];
    expect(wordsOf(hintAt(tableOf({ bury: NONE_UP, columns, waste })))).toBe('6S column2');
  });
});

test('a won table has no hint', () => {
  expect(hintAt(tableOf({ columns: [] }))).toBeNull();
});

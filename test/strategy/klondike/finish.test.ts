import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { shuffled } from '../../../lambda/engine/random.ts';
import { formatMove } from '../../../lambda/games/klondike/rules/moves.ts';
import { deal, isWon, viewOf } from '../../../lambda/games/klondike/rules/table.ts';
import { isSafeUp } from '../../../lambda/games/klondike/strategy/advice.ts';
import { finishingMoves } from '../../../lambda/games/klondike/strategy/finish.ts';
import { play, tableOf } from './tables.ts';
import { canReach } from './unpruned.ts';

const finishOf = (parts) =>
  finishingMoves(viewOf(tableOf(parts)))
    ?.map(formatMove)
    .join(', ') ?? null;

describe('finishing', () => {
  test('is not on offer with a card face down, or unseen in the stock', () => {
    expect(finishOf({ columns: ['KS / QS'] })).toBeNull();
    expect(finishOf({ columns: [], stock: 'QS KS', stockSeen: false })).toBeNull();
  });

  test('counts the one card in the waste', () => {
    expect(finishOf({ columns: ['KS', 'JS'], waste: 'QS' })).toBe(
      'JS foundation, QS foundation, KS foundation',
    );
  });

  test('plays cards as they come up, and recycles only when it must', () => {
    expect(finishOf({ columns: [], stock: 'KS QS' })).toBe('draw, draw, QS foundation, KS foundation');
    expect(finishOf({ columns: [], waste: 'JS QS', stock: 'KS' })).toBe(
      'draw, draw, draw, JS foundation, draw, QS foundation, draw, KS foundation',
    );
  });

  test('lets a waste card wait in a column when that saves a pass', () => {
    expect(finishOf({ columns: [], waste: 'QS KS' })).toBe('KS column1, QS foundation, KS foundation');
  });

  test.each([1, 3] as const)('keeps to the passes that are left, drawing %i', (draw) => {
    const table = tableOf({ draw, columns: ['KS'], waste: 'TS 9S 8S QS JS' });
    expect(finishingMoves(viewOf({ ...table, recyclesLeft: 0 }))).toBeNull();
    expect(finishingMoves(viewOf(table))).not.toBeNull();
  });

  test('is not on offer when draw three keeps a needed card buried', () => {
    expect(finishOf({ draw: 3, columns: ['KS'], stock: 'TS JS QS' })).toBeNull();
  });

  test('is found exactly when foundation moves and draws can win', () => {
    const cards = '8S 9S TS JS QS KS TH JH QH KH QD KD'.split(' ');
    const found = new Set();
    fc.assert(
      fc.property(fc.noBias(fc.nat()), fc.constantFrom(1, 3), fc.nat(10), (seed, draw: 1 | 3, turned) => {
        const [first, second, ...talon] = shuffled(cards, seed);
        const [waste, stock] = [talon.slice(0, turned).join(' '), talon.slice(turned).join(' ')];
        const table = tableOf({ draw, columns: [first, second], waste, stock });
        const moves = finishingMoves(viewOf(table));
        const allows = (_, move) => move.kind === 'draw' || move.to === 'foundation';
        expect(moves !== null && isWon(play(table, moves))).toBe(canReach(table, { allows }));
        found.add(moves !== null);
      }),
      { seed: 3, numRuns: 50 },
    );
    expect(found.size).toBe(2);
  });
});

test.each([
  ['AH', [0, 0, 0, 0], true],
  ['2H', [0, 1, 0, 0], true],
  ['3H', [0, 2, 0, 1], false],
  ['6H', [4, 5, 3, 4], true],
  ['6H', [4, 5, 3, 3], false],
  ['6H', [5, 5, 2, 5], false],
  ['6H', [9, 4, 9, 9], false],
  ['6H', [9, 6, 9, 9], false],
] as const)(
  '%s with spades, hearts, diamonds and clubs at %j is safe to send up: %s',
  (card, [S, H, D, C], safe) => {
    expect(isSafeUp({ ...deal(0, 1), foundations: { S, H, D, C } }, card)).toBe(safe);
  },
);

test('the finish keeps a card down, or empties a column, for a waste card to wait on', () => {
  expect(finishOf({ columns: ['KH QS', 'KS', 'QH'], waste: 'TH JH' })).toMatch(/^JH column1, TH foundation/);
  const columns = ['KS', 'QH', 'QS', 'KH', 'QC', 'KC', 'QD'];
  expect(finishOf({ columns, waste: 'JS JH JC JD KD' })).toMatch(/^Q. column\d, KD column\d, [^w]*$/);
});

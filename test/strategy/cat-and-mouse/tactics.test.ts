import { describe, expect, test } from 'vitest';
import { applyAll } from '../../../bench/cat-and-mouse/rounds.ts';
import { LEVELS } from '../../../lambda/engine/games.ts';
import { roundWinners } from '../../../lambda/games/cat-and-mouse/rules/scoring.ts';
import { needOf } from '../../../lambda/games/cat-and-mouse/rules/table.ts';
import { movesAt, said, tableOf } from './tables.ts';

const needsAfter = (table, level) => applyAll(table, movesAt(table, level)).builds.map(needOf);

describe.each(LEVELS)('%s', (level) => {
  test('plays a stock card that fits before anything else', () => {
    const table = tableOf({
      needs: [3, 4, 1, 1],
      seats: [{ stock: 4, hand: [1, 3, 4, 'W', 9] }, { stock: 9 }],
    });
    expect(said(table, level)).toEqual(['stock build2']);
  });

  test('bridges to the stock card with a number before a wild', () => {
    const mover = { stock: 6, hand: [4, 'W', 9, 9, 11], discards: [[5]] };
    const table = tableOf({ needs: [4, 8, 8, 8], seats: [mover, { stock: 2 }] });
    expect(said(table, level)).toEqual(['hand:4 build1', 'discard1 build1', 'stock build1']);
  });

  test('spends a wild on the stock card, even when time is up', () => {
    const table = tableOf({
      needs: [8, 4, 8, 8],
      seats: [{ stock: 6, hand: [4, 'W', 9, 9, 11] }, { stock: 2 }],
    });
    expect(said(table, level, 0)).toEqual(['hand:4 build2', 'hand:W build2', 'stock build2']);
  });

  test('keeps a wild that leads nowhere', () => {
    const table = tableOf({
      needs: [2, 2, 3, 3],
      seats: [{ stock: 9, hand: ['W', 6, 11, 12, 12] }, { stock: 10 }],
    });
    expect(said(table, level).join()).not.toContain('W');
  });
});

describe.each(['normal', 'hard'])('%s', (level) => {
  test('digs out a card by playing on another build', () => {
    const mover = { stock: 5, hand: [8, 8, 12, 12, 12], discards: [[4, 10]] };
    const table = tableOf({ needs: [4, 10, 6, 6], seats: [mover, { stock: 2 }] });
    expect(said(table, level)).toEqual(['discard1 build2', 'discard1 build1', 'stock build1']);
  });

  test('runs through twelve to a low stock card', () => {
    const table = tableOf({
      needs: [11, 5, 5, 5],
      seats: [{ stock: 2, hand: [11, 12, 1, 8, 8] }, { stock: 9 }],
    });
    expect(said(table, level)).toEqual(['hand:11 build1', 'hand:12 build1', 'hand:1 build1', 'stock build1']);
  });

  test('starts from the nearest build, and leaves other plays until it has seen the next stock card', () => {
    const table = tableOf({
      needs: [1, 2, 8, 8],
      seats: [{ stock: 3, hand: [1, 2, 8, 11, 11] }, { stock: 7 }],
    });
    expect(said(table, level)).toEqual(['hand:2 build2', 'stock build2']);
  });

  test("does not bring a build up to a rival's stock card", () => {
    const table = tableOf({
      needs: [5, 9, 9, 9],
      seats: [{ stock: 3, hand: [5, 12, 12, 8, 2] }, { stock: 6 }],
    });
    expect(needsAfter(table, level)).not.toContain(6);
  });

  test("does not bring a build up to a rival's discards that lead to their stock card", () => {
    const rival = { stock: 8, discards: [[7, 6]] };
    const table = tableOf({ needs: [5, 9, 9, 9], seats: [{ stock: 3, hand: [5, 12, 12, 11, 2] }, rival] });
    expect(needsAfter(table, level)).toEqual([5, 9, 9, 9]);
  });

  test.each([2, 3, 4])("plays past the next rival's stock card, with %d players", (players) => {
    const seats = [{ stock: 3, hand: [6, 12, 12, 11, 2] }, { stock: 6 }, { stock: 4 }, { stock: 4 }];
    const table = tableOf({ needs: [6, 9, 9, 9], seats: seats.slice(0, players) });
    expect(needsAfter(table, level)).toEqual([7, 9, 9, 9]);
  });

  test("spends a wild to block a rival's last stock card", () => {
    const seats = [
      { stock: 3, left: 2, hand: ['W', 12, 12, 11, 2] },
      { stock: 6, left: 1 },
    ];
    expect(needsAfter(tableOf({ needs: [6, 9, 9, 9], seats }), level)).not.toContain(6);
  });

  test('plays out its hand for five more, a build at a time', () => {
    const table = tableOf({
      needs: [1, 5, 9, 9],
      seats: [{ stock: 12, hand: [5, 1, 6, 2, 3] }, { stock: 11 }],
    });
    const moves = movesAt(table, level);
    expect(moves.map(({ kind }) => kind)).toEqual(Array(5).fill('play'));
    expect(moves.map(({ build }) => build).join('')).toMatch(/^(00011|11000)$/);
  });

  test('stacks a discard in order', () => {
    const mover = { stock: 4, hand: [8, 8, 11, 11, 12], discards: [[3], [5], [10, 9], [6]] };
    expect(said(tableOf({ needs: [1, 1, 1, 1], seats: [mover, { stock: 11 }] }), level)).toEqual([
      'hand:8 discard3',
    ]);
  });

  describe('with nothing left to deal', () => {
    const ending = (mover, rivalLeft) =>
      tableOf({
        needs: [3, 7, 7, 7],
        seats: [mover, { stock: 12, left: rivalLeft }],
        deck: 0,
        reshuffle: false,
      });
    const finishTurn = (start) => {
      let table = start;
      while (!table.over && table.turn === 0) table = applyAll(table, movesAt(table, level));
      return table;
    };

    test('goes out when it leads, wilds and all', () => {
      const after = finishTurn(ending({ stock: 11, left: 9, hand: ['W', 4, 1] }, 10));
      expect([after.over, roundWinners(after)]).toEqual([true, [0]]);
    });

    test('takes the lead with its stock card and then goes out', () => {
      const after = finishTurn(ending({ stock: 4, left: 10, hand: [3, 5, 1] }, 10));
      expect([after.over, roundWinners(after)]).toEqual([true, [0]]);
    });

    test('keeps a card when it trails', () => {
      expect(finishTurn(ending({ stock: 11, left: 11, hand: [3, 4] }, 10)).over).toBe(false);
    });
  });
});

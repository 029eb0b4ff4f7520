import { describe, expect, test } from 'vitest';
import { PACK } from '../../../lambda/engine/cards.ts';
import { NO_DEADLINE } from '../../../lambda/engine/deadline.ts';
import { recyclesIn } from '../../../lambda/games/klondike/play/batches.ts';
import { DRAW, legalMoves, parseMove } from '../../../lambda/games/klondike/rules/moves.ts';
import { deal, isWon, viewOf } from '../../../lambda/games/klondike/rules/table.ts';
import { hintWords } from '../../../lambda/games/klondike/speech/advice.ts';
import { loadOf, MOST_LOAD } from '../../../lambda/games/klondike/strategy/advice.ts';
import { leadOf, review, winFrom } from '../../../lambda/games/klondike/strategy/hindsight.ts';
import { lastWinnable, verdictOn, winnableDeal } from '../../../lambda/games/klondike/strategy/solver.ts';
import { keyOf, play, tableOf } from './tables.ts';

const WORK = 30_000;
const LOST = tableOf({ bury: { S: 0, H: 0, D: 0, C: 0 }, columns: ['5C'] });
const verdictAt = (table) => verdictOn(table, { work: WORK, deadline: NO_DEADLINE });

/** A game in which the first move on offer that leads to a new table is always made. */
function hastyGame(seed: number) {
  const tables = [deal(seed, 1)];
  const met = new Set(tables.map(keyOf));
  const moves = [];
  while (tables.length < 90) {
    const table = tables.at(-1);
    moves.push(legalMoves(table).find((move) => !met.has(keyOf(play(table, [move])))) ?? DRAW);
    tables.push(play(table, moves.slice(-1)));
    met.add(keyOf(tables.at(-1)));
  }
  return { tables, moves };
}

describe('looking back', () => {
  test('names the losing move, within its step, and a way that keeps the game alive', () => {
    let thrownAway = 0;
    for (let seed = 0; seed < 6; seed++) {
      const { tables, moves } = hastyGame(seed);
      const pairs = moves.flatMap((_, index) => (index % 2 ? [] : [moves.slice(index, index + 2)]));
      const found = review(tables[0], pairs, NO_DEADLINE, WORK);
      if (found.verdict !== 'thrown-away') continue;
      const index = lastWinnable(tables, NO_DEADLINE, WORK);
      expect(found).toMatchObject({ table: tables[index], move: moves[index], step: index >> 1 });
      expect(verdictAt(tables[index])).toBe('winnable');
      expect(verdictAt(tables[index + 1])).toBe('unwinnable');
      expect(verdictAt(play(found.table, found.instead.moves))).toBe('winnable');
      thrownAway++;
    }
    expect(thrownAway).toBeGreaterThan(1);
  });

  test('blames a draw when there is no second pass', () => {
    const column = `${PACK.slice(3).reverse().join(' ')} / 3S`;
    const table = { ...tableOf({ columns: [column], stock: 'AS 2S' }), recyclesLeft: 0 };
    expect(review(table, [[DRAW], [DRAW]], NO_DEADLINE)).toMatchObject({
      move: DRAW,
      step: 1,
      instead: { moves: ['AS foundation', 'draw', '2S foundation'].map(parseMove) },
    });
  });

  test('blames no move of a game that can still be won, never could be, or is too hard to tell', () => {
    expect(review(tableOf({ columns: ['KS / QS'] }), [], NO_DEADLINE)).toEqual({ verdict: 'still-winnable' });
    expect(review(LOST, [], NO_DEADLINE)).toEqual({ verdict: 'never-winnable' });
    expect(review(deal(4, 3), [[DRAW]], NO_DEADLINE, 3000)).toEqual({ verdict: 'unknown' });
    expect(review(deal(4, 3), [[DRAW]], 0)).toEqual({ verdict: 'unknown' });
  });
});

describe('the winning line', () => {
  test.each([
    [1, 'standard'],
    [3, 'standard'],
    [3, 'vegas'],
  ] as const)('wins in short steps, drawing %i with %s scoring', (draw, scoring) => {
    let table = winnableDeal(2, draw, NO_DEADLINE, scoring);
    const line = [...winFrom(table, NO_DEADLINE).moves];
    while (!isWon(table) && line.length > 0) {
      const advice = leadOf(table, line);
      line.splice(0, advice.moves.length);
      const words = hintWords(
        { kind: 'hint', advice, recycles: recyclesIn(table, advice.moves) },
        viewOf(table),
      );
      expect(words.split(' ').length).toBeLessThan(50);
      if (advice.reason.kind !== 'finish') expect(loadOf(advice.moves)).toBeLessThanOrEqual(MOST_LOAD);
      table = play(table, advice.moves);
    }
    expect(isWon(table)).toBe(true);
  });

  test('is not made up', () => {
    expect(winFrom(LOST, NO_DEADLINE)).toEqual({ verdict: 'unwinnable' });
    expect(winFrom(deal(4, 3), 0)).toEqual({ verdict: 'unknown' });
  });
});

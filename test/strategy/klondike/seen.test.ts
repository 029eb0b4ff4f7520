import { expect, test } from 'vitest';
import { Order, Position } from '../../../lambda/games/klondike/strategy/search/position.ts';
import { Seen } from '../../../lambda/games/klondike/strategy/search/seen.ts';

function emptySeen() {
  const seen = new Seen();
  seen.clear();
  const position = new Position(new Order());
  position.draw = 3;
  position.talonSize = 52;
  return (loose: number, wasteSize = 0) => {
    position.a.loose = loose;
    position.wasteSize = wasteSize;
    return seen.add(position);
  };
}

test('a position is new again only when its waste puts more cards in reach', () => {
  const add = emptySeen();
  expect([49, 0, 3, 49, 46, 49, 47, 50].map((wasteSize) => add(1, wasteSize))).toEqual([
    true,
    false,
    false,
    false,
    true,
    false,
    true,
    false,
  ]);
});

test('positions are kept as the table grows, and forgotten, never confused, when it is full', () => {
  const before = process.memoryUsage().arrayBuffers;
  const add = emptySeen();
  const newAmong = (from: number, to: number) => {
    let count = 0;
    for (let loose = from; loose < to; loose++) if (add(loose)) count++;
    return count;
  };
  expect(newAmong(0, 100_000)).toBe(100_000);
  expect(newAmong(0, 100_000)).toBe(0);
  expect(newAmong(100_000, 3_000_000)).toBe(2_900_000);
  expect(add(0)).toBe(true);
  expect(process.memoryUsage().arrayBuffers - before).toBeLessThan(48e6);
});

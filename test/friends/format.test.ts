import { expect, test } from 'vitest';
import { deriveSeed, shuffled } from '../../lambda/engine/random.ts';
import { digitsIn } from '../../lambda/hearing/digits.ts';
import { dealOf } from '../../lambda/play/friends/log.ts';
import { ROOM_VERSION, readRoom } from '../../lambda/store/rooms.ts';
import frozen from './room-version-1.json';

test('a room of version 1 opens whole, its secret shuffle included', () => {
  const { room, receipts } = readRoom('123456', frozen);
  expect(room.members.map(({ animal, name }) => name ?? animal)).toEqual(['Owl', 'Ben']);
  expect(Object.keys(receipts)).toHaveLength(2);
  const { table } = dealOf(room, 0);
  expect(table.players.map(({ discards }) => discards.flat())).toEqual([[12], [11]]);
  expect(shuffled([1, 2, 3, 4, 5, 6, 7, 8], deriveSeed('a secret', 1))).toMatchInlineSnapshot(`
    [
      8,
      1,
      5,
      3,
      7,
      6,
      2,
      4,
    ]
  `);
});

test('a newer or damaged room is told apart, and never taken for none', () => {
  expect(readRoom('123456', { ...frozen, formatVersion: { N: String(ROOM_VERSION + 1) } }).room).toBe(
    'newer',
  );
  expect(readRoom('123456', { ...frozen, room: { S: frozen.room.S.slice(1) } }).room).toBe('damaged');
});

test.each([
  ['four one seven two two nine', '417229'],
  ['417 229', '417229'],
  ['four seventeen two twenty nine', '417229'],
  ['forty one seventy two twenty nine', '417229'],
  ['four hundred and seventeen two hundred twenty nine', '417229'],
  ['four hundred seventeen thousand two hundred twenty nine', '417229'],
  ['for won seven double to nine', '417229'],
  ['nine oh five twenty zero three', '9052003'],
  ['five hundred oh oh one', '500001'],
  ['the usual one', undefined],
])('the code "%s" is %s', (said, digits) => {
  expect(digitsIn(said)).toBe(digits);
});

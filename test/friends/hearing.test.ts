import { expect, test } from 'vitest';
import { createReader } from '../../lambda/hearing/reader.ts';
import { VOCABULARIES } from '../../lambda/play/games.ts';

const read = createReader(VOCABULARIES);
const inRoom = { game: 'cat-and-mouse', company: { names: ['You', 'Dan'], people: ['Cara', 'Dan'] } };

test.each([
  ['could you open a private room for hearts please', { wish: 'open', choice: { game: 'hearts' } }],
  ['set up a hearts room', { wish: 'open', choice: { game: 'hearts' } }],
  ["i'd like to join my sister's room", { wish: 'join' }],
  ['join room number 417 229', { wish: 'join', code: '417229' }],
  ['the code is four one seven two two nine', { wish: 'join', code: '417229' }],
  ['there are three of us', { wish: 'people', people: 3 }],
  ["take me back to dan's room", { wish: 'return', name: 'dan' }],
  ["don't wait for dan", { wish: 'stand-in', name: 'dan' }],
  ['has dan played yet', { wish: 'missed' }],
])('"%s" is about friends', (line, wish) => {
  expect(read(line, inRoom)).toMatchObject({ kind: 'friends', ...wish });
});

test.each([
  "don't leave the room",
  'he had to leave the room',
  'book a table for two people',
  'turn off the living room lights',
  'make room for the king',
  'remove the seven',
  'skip it',
  'deal',
  'stop waiting for her',
  'close the room',
  'make a little room for the king',
  'call me when it is my turn',
  'how do i help my partner',
  `room ${'a'.repeat(120)}'s door`,
])('"%s" is not', (line) => {
  expect(read(line, inRoom).kind).not.toBe('friends');
});

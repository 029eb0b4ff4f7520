// The saved form of a series of deals.

import * as v from 'valibot';
import { type Card, SUITS } from './cards.ts';
import { COUNT, type CodecFor, INTEGER, PACK_LETTERS } from './codec.ts';
import { cardsOf, DRAW, type Move, PASS } from './moves.ts';
import type { Series } from './series.ts';

/** The longest move is a pass of three cards. Shorter ones are filled with dots. */
const LENGTH = 3;
const MARKS = { draw: '+', pass: '-', bid: '#', trumps: '!' } as const;
/** The fields that hold a list of cards, at any depth of a table. */
const PILES = ['hand', 'passed', 'captured', 'cards', 'stock', 'pile'];

function spell(move: Move): string {
  const cards = PACK_LETTERS.write(cardsOf(move));
  if (move.kind === 'play') return cards + (move.suit ?? '');
  if (move.kind === 'bid') return MARKS.bid + move.tricks;
  return cards || MARKS[move.kind] + (move.kind === 'trumps' ? move.suit : '');
}

function readMove(code: string): Move | null {
  if (code.length !== LENGTH) return null;
  const word = code.replace(/\.+$/, '');
  if (word === MARKS.draw) return DRAW;
  if (word === MARKS.pass) return PASS;
  if (/^#\d+$/.test(word)) return { kind: 'bid', tricks: Number(word.slice(1)) };
  const suit = SUITS.find((each) => each === word.slice(1));
  if (word[0] === MARKS.trumps) return suit ? { kind: 'trumps', suit } : null;
  const cards = [...word].flatMap((letter) => PACK_LETTERS.cardOf(letter) ?? []);
  if (cards.length === 0 || cards.length < word.length) return null;
  if (cards.length === LENGTH) return { kind: 'pass', cards };
  if (suit) return { kind: 'play', card: cards[0], suit };
  return cards.length === 1 ? { kind: 'play', card: cards[0] } : null;
}

type Schema<T> = v.GenericSchema<unknown, T>;

export function targetSchema(): Schema<number | null> {
  return v.nullable(v.pipe(COUNT, v.minValue(1)));
}

/** The fields of every saved table, given those of its options and the further ones of a player. */
export function seriesFields<Options, More extends v.ObjectEntries>(options: Schema<Options>, more: More) {
  const player = v.object({ hand: PACK_LETTERS.pile, score: INTEGER, gained: INTEGER, ...more });
  return { options, deal: COUNT, dealer: COUNT, turn: COUNT, over: v.boolean(), players: v.array(player) };
}

/** The schemas are built when a save is first read. `cardsOn` lists every card of a table. */
export function seriesCodec<Table extends Series>(
  options: () => Schema<Table['options']>,
  table: () => Schema<Table>,
  cardsOn: (table: Table) => readonly Card[],
): CodecFor<Table['options'], Table, Move> {
  function isSound(read: Table): boolean {
    const { length } = read.players;
    const cards = cardsOn(read);
    const isSeated = length === (read.options.players ?? 4) && read.turn < length && read.dealer < length;
    return isSeated && new Set(cards).size === cards.length;
  }
  return {
    options: v.lazy(options),
    table: v.lazy(() => v.pipe(table(), v.check(isSound))),
    writeTable: (whole) =>
      JSON.parse(
        JSON.stringify(whole, (key, value) => (PILES.includes(key) ? PACK_LETTERS.write(value) : value)),
      ),
    moveLength: LENGTH,
    writeMove: (move) => spell(move).padEnd(LENGTH, '.'),
    readMove,
  };
}

export function tricksSchema(): Schema<{ leader: number; cards: Card[] }[]> {
  return v.array(v.object({ leader: v.pipe(COUNT, v.maxValue(3)), cards: PACK_LETTERS.pile }));
}

import * as v from 'valibot';
import { KING, PACK, rankOf, suitOf } from '../../engine/cards.ts';
import { COUNT, type Codec, PACK_LETTERS } from '../../engine/codec.ts';
import { DRAW } from './rules/moves.ts';
import { COLUMNS, SCORINGS, TARGETS, type Table, VEGAS } from './rules/table.ts';

/** The foundation, then the columns. */
const TARGET_DIGITS = '01234567';
const DRAW_CODE = '--';

const DRAW_SIZE = v.picklist([1, 3]);
const HEIGHT = v.pipe(COUNT, v.maxValue(KING));

function holdsEachCardOnce({ columns, foundations, stock, waste }: Table): boolean {
  const loose = stock.concat(waste, ...columns.map(({ down, up }) => down.concat(up)));
  const { S, H, D, C } = foundations;
  return (
    loose.length + S + H + D + C === PACK.length &&
    new Set(loose).size === loose.length &&
    loose.every((card) => rankOf(card) > foundations[suitOf(card)])
  );
}

/** A move is its card's letter and its target's digit. */
export const codec: Codec<'klondike'> = {
  options: v.object({ draw: DRAW_SIZE, scoring: v.optional(v.picklist(SCORINGS), 'standard') }),
  table: v.pipe(
    v.object({
      draw: DRAW_SIZE,
      score: v.pipe(v.number(), v.safeInteger()),
      columns: v.pipe(
        v.array(v.object({ down: PACK_LETTERS.pile, up: PACK_LETTERS.pile })),
        v.length(COLUMNS.length),
      ),
      foundations: v.object({ S: HEIGHT, H: HEIGHT, D: HEIGHT, C: HEIGHT }),
      stock: PACK_LETTERS.pile,
      waste: PACK_LETTERS.pile,
      stockSeen: v.boolean(),
      recyclesLeft: v.optional(COUNT),
    }),
    v.check((table) => holdsEachCardOnce(table)),
    v.check(({ draw, score, recyclesLeft }) =>
      recyclesLeft === undefined ? score >= 0 : recyclesLeft <= VEGAS.recycles[draw],
    ),
  ),
  writeTable: (table) => ({
    ...table,
    columns: table.columns.map(({ down, up }) => ({
      down: PACK_LETTERS.write(down),
      up: PACK_LETTERS.write(up),
    })),
    stock: PACK_LETTERS.write(table.stock),
    waste: PACK_LETTERS.write(table.waste),
  }),
  writeMove: (move) =>
    move.kind === 'draw'
      ? DRAW_CODE
      : PACK_LETTERS.write([move.card]) + TARGET_DIGITS[TARGETS.indexOf(move.to)],
  readMove(code) {
    if (code === DRAW_CODE) return DRAW;
    const card = PACK_LETTERS.cardOf(code[0]);
    const to = TARGETS[TARGET_DIGITS.indexOf(code[1])];
    return card && to !== undefined ? { kind: 'move', card, to } : null;
  },
};

import * as v from 'valibot';
import { COUNT, type Codec, lettering, SEED } from '../../engine/codec.ts';
import { type Card, COPIES, FACES, HIGHEST, WILD, WILDS } from './rules/cards.ts';
import type { Source } from './rules/moves.ts';
import { PILES, PLAYER_COUNTS, type Table } from './rules/table.ts';

/** One to twelve, then the wild. */
const CARDS = lettering(FACES, '123456789TEVW');
const STOCK_LETTER = 's';
const DISCARD_LETTERS = 'abcd';
const BUILD_DIGITS = '1234';

const FOUR_PILES = v.pipe(v.array(CARDS.pile), v.length(PILES.length));

/** A table that was set up from a position may hold less than the whole pack, but never more. */
function fitsThePack({ builds, cleared, deck, players }: Table): boolean {
  const piles = [
    ...builds,
    cleared,
    deck,
    ...players.flatMap((seat) => [seat.stock, seat.hand, ...seat.discards]),
  ];
  const counts = new Map<Card, number>();
  for (const pile of piles) for (const card of pile) counts.set(card, (counts.get(card) ?? 0) + 1);
  return [...counts].every(([card, count]) => count <= (card === WILD ? WILDS : COPIES));
}

function writeSource(from: Source): string {
  if (from.pile === 'hand') return CARDS.write([from.card]);
  return from.pile === 'stock' ? STOCK_LETTER : DISCARD_LETTERS[from.index];
}

function readSource(letter: string): Source | null {
  if (letter === STOCK_LETTER) return { pile: 'stock' };
  const card = CARDS.cardOf(letter);
  if (card) return { pile: 'hand', card };
  const index = DISCARD_LETTERS.indexOf(letter);
  return index < 0 ? null : { pile: 'discard', index };
}

/** A move is where the card came from (a card's letter for the hand) and the build or discard pile it went to. */
export const codec: Codec<'cat-and-mouse'> = {
  options: v.object({
    players: v.picklist(PLAYER_COUNTS),
    length: v.picklist(['match', 'round', 'quick']),
    target: COUNT,
    reshuffle: v.boolean(),
  }),
  table: v.pipe(
    v.object({
      turn: COUNT,
      target: v.nullable(COUNT),
      reshuffle: v.boolean(),
      builds: FOUR_PILES,
      cleared: CARDS.pile,
      deck: CARDS.pile,
      players: v.array(v.object({ stock: CARDS.pile, hand: CARDS.pile, discards: FOUR_PILES, score: COUNT })),
      over: v.boolean(),
      seed: SEED,
    }),
    v.check(({ players, turn }) => PLAYER_COUNTS.some((count) => count === players.length && turn < count)),
    v.check(({ builds }) => builds.every((build) => build.length < HIGHEST)),
    v.check((table) => fitsThePack(table)),
  ),
  writeTable: (table) => ({
    ...table,
    builds: table.builds.map(CARDS.write),
    cleared: CARDS.write(table.cleared),
    deck: CARDS.write(table.deck),
    players: table.players.map(({ stock, hand, discards, score }) => ({
      stock: CARDS.write(stock),
      hand: CARDS.write(hand),
      discards: discards.map(CARDS.write),
      score,
    })),
  }),
  writeMove: (move) =>
    move.kind === 'play'
      ? writeSource(move.from) + BUILD_DIGITS[move.build]
      : CARDS.write([move.card]) + DISCARD_LETTERS[move.pile],
  readMove(code) {
    const from = readSource(code[0]);
    const build = BUILD_DIGITS.indexOf(code[1]);
    if (from && build >= 0) return { kind: 'play', from, build };
    const pile = DISCARD_LETTERS.indexOf(code[1]);
    return from?.pile === 'hand' && pile >= 0 ? { kind: 'discard', card: from.card, pile } : null;
  },
};

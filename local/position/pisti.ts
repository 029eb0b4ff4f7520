import * as v from 'valibot';
import { type Card, known } from '../../lambda/engine/cards.ts';
import { listFrom, seatAfter } from '../../lambda/engine/seats.ts';
import { bot } from '../../lambda/games/pisti/bot.ts';
import { HAND_SIZE, PISTI, rules, type Table, type View } from '../../lambda/games/pisti/rules.ts';
import {
  CARDS,
  entriesOf,
  FLAG,
  fields,
  PositionError,
  parseFields,
  requireKnown,
  wholeNumber,
} from './fields.ts';
import { requireOver, requireSeat, SEAT, seriesFields, seriesFormat, TARGET } from './series.ts';

type Draft = Omit<View, 'stock'> & { readonly stock: readonly (Card | null)[] };

const MOST_FACE_DOWN = HAND_SIZE - 1;

const SCHEMA = fields({
  ...seriesFields(2, 4, {
    captured: CARDS,
    bonus: wholeNumber(0),
    unseen: v.optional(wholeNumber(0, MOST_FACE_DOWN)),
  }),
  target: TARGET,
  partners: v.optional(FLAG),
  stock: CARDS,
  pile: CARDS,
  faceDown: wholeNumber(0, MOST_FACE_DOWN),
  lastCapture: v.nullable(SEAT),
});

function parse(value: unknown, { forAdvice }: { readonly forAdvice: boolean }): Draft {
  const { target, partners, players: written, ...table } = parseFields(SCHEMA, value);
  const { length } = written;
  if (length !== 2 && length !== 4)
    throw new PositionError('players', `must have 2 or 4 players, not ${length}`);
  if (partners && length === 2)
    throw new PositionError('partners', 'is true, but partners need four players');
  if (forAdvice)
    requireKnown(entriesOf('pile', table.pile).slice(-1), 'is unknown, but the player to move can see it');
  const players = written.map(({ captured, unseen, ...player }) => {
    if (unseen !== undefined) return { ...player, captured, unseen };
    // In play, unknown captures are secret only if they can have lain face down. Advice sees none of them.
    const cards = forAdvice ? [...captured.filter((card) => !card), ...known(captured)] : captured;
    const leading = [...cards, true].findIndex(Boolean);
    return { ...player, captured: cards, unseen: forAdvice ? leading : Math.min(leading, MOST_FACE_DOWN) };
  });
  return { ...table, players, options: { players: length, partners: partners ?? length === 4, target } };
}

function checkHands(draft: Draft): void {
  const { players, stock, turn } = draft;
  const sizes = listFrom(turn, players).map(({ hand }) => hand.length);
  for (const [after, size] of sizes.entries()) {
    const field = `players[${seatAfter(turn, sizes.length, after)}].hand`;
    if (size > HAND_SIZE) throw new PositionError(field, `must have at most ${HAND_SIZE} cards, not ${size}`);
    if (after > 0 && (size > sizes[after - 1] || size < sizes[0] - 1))
      throw new PositionError(
        field,
        `cannot have ${size} cards when player ${turn} is to play with ${sizes[0]}`,
      );
  }
  if (stock.length % players.length !== 0)
    throw new PositionError(
      'stock',
      `has ${stock.length} cards, which ${players.length} players cannot share`,
    );
  if (sizes[0] === 0 && stock.length > 0)
    throw new PositionError(`players[${turn}].hand`, 'is empty: deal the next hands from the stock');
  requireOver(draft, sizes[0] === 0, 'the last card is played');
}

function check(draft: Draft): void {
  const { players, pile, faceDown, lastCapture } = draft;
  checkHands(draft);
  if (lastCapture !== null) requireSeat('lastCapture', lastCapture, draft);
  if (faceDown > 0 && faceDown >= pile.length)
    throw new PositionError(
      'faceDown',
      `is ${faceDown}, but the pile has ${pile.length} cards and its top one is face up`,
    );
  for (const [seat, { bonus, unseen, captured }] of players.entries()) {
    if (bonus % PISTI !== 0)
      throw new PositionError(`players[${seat}].bonus`, `must be a multiple of ${PISTI}, not ${bonus}`);
    if (unseen > captured.length)
      throw new PositionError(`players[${seat}].unseen`, 'is more than the cards captured');
  }
}

export const pisti = seriesFormat<Table, View, Draft>({
  rules,
  bot,
  parse,
  places: ({ stock, pile, players }) => [
    { field: 'stock', cards: stock },
    { field: 'pile', cards: pile },
    ...players.map(({ captured }, seat) => ({ field: `players[${seat}].captured`, cards: captured })),
  ],
  check,
  write: ({ stock, pile, faceDown, lastCapture }) => ({ stock, pile, faceDown, lastCapture }),
  writePlayer: ({ captured, bonus, unseen }) => ({ captured, bonus, ...(unseen > 0 && { unseen }) }),
});

import * as v from 'valibot';
import { SUITS } from '../../lambda/engine/cards.ts';
import { type Move, PASS } from '../../lambda/engine/moves.ts';
import { mayHoldIn } from '../../lambda/engine/search/trick-playout.ts';
import { seatAfter } from '../../lambda/engine/seats.ts';
import { SEATS, TRICKS } from '../../lambda/engine/tricks.ts';
import { bot } from '../../lambda/games/batak/bot.ts';
import {
  contractOf,
  DEFAULTS,
  leastBid,
  rules,
  type Table,
  type View,
} from '../../lambda/games/batak/rules.ts';
import { fields, list, mustBe, oneOf, PositionError, parseFields, wholeNumber } from './fields.ts';
import { option, SEAT, seriesFields, seriesFormat } from './series.ts';
import { checkHandSizes, checkTricks, requireTurn, TRICK_LIST, trickPlaces } from './tricks.ts';

const CALL = v.union(
  [
    v.pipe(
      v.string(),
      v.regex(/^pass$/i),
      v.transform(() => null),
    ),
    wholeNumber(1, TRICKS),
  ],
  mustBe(`a bid up to ${TRICKS}, or "pass"`),
);
const BID = v.pipe(
  v.custom<unknown[]>(
    (value) => Array.isArray(value) && value.length === 2,
    mustBe('a seat and its bid, such as [0,5]'),
  ),
  v.tuple([SEAT, CALL]),
  v.transform(([seat, tricks]) => ({ seat, tricks })),
);

const SCHEMA = fields({
  ...seriesFields(SEATS, SEATS, {}),
  deals: v.optional(wholeNumber(1), DEFAULTS.deals),
  partners: option(DEFAULTS.partners),
  freeTrumps: option(DEFAULTS.freeTrumps),
  bids: list(BID),
  trumps: v.nullable(oneOf(SUITS)),
  tricks: TRICK_LIST,
});

/** Holds the auction again, and gives the seat that is to move after it. */
function checkBids(draft: View): number {
  let table = {
    ...draft,
    bids: [],
    trumps: null,
    over: false,
    turn: seatAfter(draft.dealer, SEATS),
  } as View as Table;
  for (const [index, { seat, tricks }] of draft.bids.entries()) {
    const refuse = (cause: string): PositionError => new PositionError(`bids[${index}]`, cause);
    if (contractOf(table)) throw refuse('comes after the auction has ended');
    if (seat !== table.turn) throw refuse(`must be by player ${table.turn}, whose turn it was, not ${seat}`);
    const move: Move = tricks === null ? PASS : { kind: 'bid', tricks };
    const outcome = rules.apply(table, move, seat);
    if ('refused' in outcome) throw refuse(`must be ${leastBid(table)} or more, not ${tricks}`);
    table = outcome.table;
  }
  return table.turn;
}

function check(draft: View): void {
  const { trumps, tricks } = draft;
  const turn = checkBids(draft);
  if (trumps && !contractOf(draft))
    throw new PositionError('trumps', 'must be null until the auction has ended');
  if (!trumps && tricks.length > 0)
    throw new PositionError('trumps', 'must be named before a card is played');
  checkHandSizes(draft);
  if (trumps) checkTricks(rules, draft, turn);
  else requireTurn(draft, turn);
}

export const batak = seriesFormat<Table, View, View>({
  rules,
  bot,
  parse(value) {
    const { deals, partners, freeTrumps, ...table } = parseFields(SCHEMA, value);
    return { ...table, options: { deals, partners, freeTrumps } };
  },
  places: trickPlaces,
  check,
  mayHold: (draft) => mayHoldIn(draft, rules.refusal),
  write: ({ bids, trumps, tricks }) => ({
    bids: bids.map((bid) => [bid.seat, bid.tricks ?? 'pass']),
    trumps,
    tricks,
  }),
});

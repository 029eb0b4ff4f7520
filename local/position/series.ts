// Positions of the games that are played from a hand: what they share, from the common fields to the advice.

import * as v from 'valibot';
import { type Card, PACK, without } from '../../lambda/engine/cards.ts';
import { deadlineIn } from '../../lambda/engine/deadline.ts';
import type { BotFor } from '../../lambda/engine/games.ts';
import { formatMove, type Move } from '../../lambda/engine/moves.ts';
import { Dealer } from '../../lambda/engine/search/dealer.ts';
import { Dice } from '../../lambda/engine/search/dice.ts';
import type { Series, SeriesRules } from '../../lambda/engine/series.ts';
import {
  CARDS,
  entriesOf,
  FLAG,
  fields,
  listOf,
  PositionError,
  requireKnown,
  type Schema,
  wholeNumber,
} from './fields.ts';
import type { Format } from './format.ts';

const LARGEST_SCORE = 1_000_000;
const SCORE = wholeNumber(-LARGEST_SCORE, LARGEST_SCORE);

export const SEAT = wholeNumber(0, 4);
export const TARGET = v.nullable(wholeNumber(1));

/** The fields of every position, given how many may play and the further fields of a player. */
export function seriesFields<More extends v.ObjectEntries>(least: number, most: number, more: More) {
  const player = fields({ hand: CARDS, score: SCORE, gained: v.optional(SCORE, 0), ...more });
  return {
    turn: SEAT,
    dealer: SEAT,
    deal: v.optional(wholeNumber(1), 1),
    over: v.optional(FLAG, false),
    players: listOf(player, 'players', least, most),
  };
}

export function option(usual: boolean): Schema<boolean> {
  return v.optional(FLAG, usual);
}

/** A list of cards in a draft. Dealing replaces its unknown cards in place. */
export interface Place {
  readonly field: string;
  readonly cards: readonly (Card | null)[];
  /** The seat whose hand it is. */
  readonly holder?: number;
}

/** A game's part of a format. A draft has the shape of a table, with null for each unknown card. */
export interface SeriesFormat<Table extends Series, View extends Series, Draft extends Series> {
  readonly rules: SeriesRules<Table, View>;
  readonly bot: BotFor<View, Move>;
  /** With `forAdvice`, it refuses an unknown card outside the hands that the player to move could not do without. */
  parse(value: unknown, purpose: { readonly seed: number; readonly forAdvice: boolean }): Draft;
  /** All the cards that are in no hand. */
  places(draft: Draft): Place[];
  /** Runs once the seats and the pack are known to be sound. */
  check(draft: Draft): void;
  /** Whether the unknown cards of a hand may include this one. */
  mayHold?(draft: Draft): (seat: number, card: Card) => boolean;
  /** The fields beside the common ones and the options, and a player's beside the hand and score. */
  write(table: Table): object;
  writePlayer?(player: Table['players'][number], table: Table): object;
}

export function requireSeat(field: string, seat: number, { players }: Series): void {
  if (seat >= players.length)
    throw new PositionError(field, `must be a seat from 0 to ${players.length - 1}, not ${seat}`);
}

export function requireOver({ over }: Series, hasEnded: boolean, ending: string): void {
  if (over !== hasEnded)
    throw new PositionError(
      'over',
      over ? `is true, but a deal ends only when ${ending}` : `must be true when ${ending}`,
    );
}

function checkSeats(draft: Series): void {
  const { options, players } = draft;
  requireSeat('turn', draft.turn, draft);
  requireSeat('dealer', draft.dealer, draft);
  for (const seat of options.partners ? [2, 3] : []) {
    const { score } = players[seat - 2];
    if (players[seat].score !== score)
      throw new PositionError(`players[${seat}].score`, `must be ${score}: partners show their side's score`);
  }
}

function checkPack(places: readonly Place[]): void {
  const entries = places.flatMap(({ field, cards }) => entriesOf(field, cards));
  const firsts = new Map<Card, string>();
  for (const { field, card } of entries) {
    if (!card) continue;
    if (firsts.has(card))
      throw new PositionError(field, `${card} appears twice: it is also at ${firsts.get(card)}`);
    firsts.set(card, field);
  }
  if (entries.length !== PACK.length)
    throw new PositionError('position', `must hold ${PACK.length} cards in all, not ${entries.length}`);
}

function dealUnknown(
  places: readonly Place[],
  mayHold: (seat: number, card: Card) => boolean,
  seed: number,
): void {
  const open = places.filter(({ cards }) => cards.includes(null));
  const dealer = new Dealer(
    without(
      PACK,
      places.flatMap(({ cards }) => cards),
    ),
    open.map(({ cards }) => cards.filter((card) => !card).length),
    (index, card) => open[index].holder === undefined || mayHold(open[index].holder, card),
  );
  if (!dealer.isPossible)
    throw new PositionError(
      'players',
      'no way to deal the unknown cards fits what has been played and passed',
    );
  const dice = new Dice(seed);
  for (const [index, dealt] of dealer.deal(dice).entries()) {
    const { cards } = open[index];
    dice.shuffle(dealt);
    Object.assign(
      cards,
      cards.map((card) => card ?? dealt.pop()),
    );
  }
}

export function seriesFormat<Table extends Series, View extends Series, Draft extends Series>(
  game: SeriesFormat<Table, View, Draft>,
): Format<Table> {
  function tableOf(value: unknown, seed: number, forAdvice: boolean): Table {
    const draft = game.parse(value, { seed, forAdvice });
    const hands = draft.players.map(({ hand }, holder) => ({
      field: `players[${holder}].hand`,
      cards: hand,
      holder,
    }));
    const places = [...game.places(draft), ...hands];
    checkSeats(draft);
    checkPack(places);
    game.check(draft);
    if (forAdvice) {
      if (draft.over) throw new PositionError('over', 'the deal is over, so there is no move to make');
      const { field, cards } = hands[draft.turn];
      requireKnown(entriesOf(field, cards), 'is unknown, but the player to move can see it');
    }
    dealUnknown(places, game.mayHold?.(draft) ?? (() => true), seed);
    return draft as Series as Table;
  }

  return {
    read: (value, seed) => tableOf(value, seed, false),
    advise(value, level) {
      const table = tableOf(value, 0, true);
      return game.bot
        .choose(game.rules.view(table, table.turn), level, deadlineIn(game.bot.ms))
        .map(formatMove);
    },
    write(table) {
      const { turn, dealer, deal, over, options } = table;
      const players = table.players.map((player) => ({
        hand: player.hand,
        score: player.score,
        ...(over && { gained: player.gained }),
        ...game.writePlayer?.(player, table),
      }));
      return { turn, dealer, deal, ...options, ...game.write(table), players, ...(over && { over }) };
    },
  };
}

// The tricks of a position, which are checked by playing them again under the game's rules.

import * as v from 'valibot';
import { type Card, known } from '../../lambda/engine/cards.ts';
import { playOf } from '../../lambda/engine/moves.ts';
import { playsIn, type TrickView } from '../../lambda/engine/search/trick-playout.ts';
import type { SeriesRules } from '../../lambda/engine/series.ts';
import { SEATS, TRICKS, type Trick } from '../../lambda/engine/tricks.ts';
import { CARD, fields, listOf, PositionError, type Schema, wholeNumber } from './fields.ts';
import { type Place, requireOver } from './series.ts';

const PLAYED = v.pipe(
  CARD,
  v.check((card) => card !== null, 'is unknown, but every player has seen it'),
) as Schema<Card>;

export const TRICK_LIST: Schema<Trick[]> = listOf(
  fields({ leader: wholeNumber(0, SEATS - 1), cards: listOf(PLAYED, 'cards', 1, SEATS) }),
  'tricks',
  0,
  TRICKS,
);

const DUTIES: Readonly<Record<string, string>> = {
  'follow-suit': 'held a card of the suit led',
  'not-broken': 'could not lead that suit yet',
  'must-lead': 'had to lead the two of clubs',
  'no-points-first': 'could not throw points in the first trick',
  'must-beat': 'had to play higher',
  'must-trump': 'had to play a trump',
};

export function trickPlaces({ tricks }: TrickView): Place[] {
  return tricks.map(({ cards }, index) => ({ field: `tricks[${index}].cards`, cards }));
}

/** `aside` is how many of a seat's thirteen cards are in no hand for now. */
export function checkHandSizes(draft: TrickView, aside: (seat: number) => number = () => 0): void {
  const { tricks, players } = draft;
  const short = tricks.slice(0, -1).findIndex(({ cards }) => cards.length < SEATS);
  if (short >= 0)
    throw new PositionError(`tricks[${short}].cards`, 'is unfinished, but only the last trick may be');
  const plays = playsIn(tricks);
  for (const [holder, { hand }] of players.entries()) {
    const size = TRICKS - plays.filter(({ seat }) => seat === holder).length - aside(holder);
    if (hand.length !== size)
      throw new PositionError(`players[${holder}].hand`, `must have ${size} cards, not ${hand.length}`);
  }
  requireOver(draft, plays.length === SEATS * TRICKS, 'all thirteen tricks are played');
}

export function requireTurn({ turn, over }: TrickView, due: number): void {
  if (!over && turn !== due) throw new PositionError('turn', `must be ${due}, whose move it is, not ${turn}`);
}

/** Plays the tricks again from the first lead, with the cards that are named. */
export function checkTricks<Table extends TrickView, View extends TrickView>(
  rules: SeriesRules<Table, View>,
  draft: View,
  leader: number,
): void {
  const plays = playsIn(draft.tricks);
  const players = draft.players.map((player, holder) => ({
    ...player,
    hand: [...known(player.hand), ...plays.filter(({ seat }) => seat === holder).map(({ card }) => card)],
  }));
  let table = { ...draft, players, tricks: [], turn: leader, over: false } as TrickView as Table;
  for (const [count, { seat, card }] of plays.entries()) {
    const trick = `tricks[${Math.floor(count / SEATS)}]`;
    if (seat !== table.turn)
      throw new PositionError(`${trick}.leader`, `must be ${table.turn}, whose lead it was, not ${seat}`);
    const outcome = rules.apply(table, playOf(card), seat);
    if ('refused' in outcome)
      throw new PositionError(
        `${trick}.cards[${count % SEATS}]`,
        `cannot be ${card}: player ${seat} ${DUTIES[outcome.refused.cause]}`,
      );
    table = outcome.table;
  }
  requireTurn(draft, table.turn);
}

import { PACK, rankOf, suitOf } from '../../../../engine/cards.ts';
import type { Table } from '../../rules/table.ts';
import { bitOf, type CardId, idOf, LANE, NO_CARD } from './bits.ts';
import { type Order, Position, UNLIMITED } from './position.ts';

/** Overwrites `order` with the table's. */
export function pack(table: Table, order: Order): Position {
  const position = new Position(order);
  position.draw = table.draw;
  position.recyclesLeft = table.recyclesLeft ?? UNLIMITED;

  for (const card of PACK) {
    const id = idOf(card);
    if (rankOf(card) <= table.foundations[suitOf(card)]) position.laneOf(id).done |= bitOf(id);
  }
  for (const { down, up } of table.columns) {
    if (up.length === 0) {
      position.emptyColumns++;
      continue;
    }
    const pile = [...down, up[0]].map(idOf);
    orderColumn(order, pile, 0, pile.length);
    position.lead(idOf(up[0]));
    position.faceDown += down.length;
    for (const id of up.slice(1).map(idOf)) position.laneOf(id).loose |= bitOf(id);
  }
  const talon = [...table.waste, ...table.stock].map(idOf);
  orderTalon(position, talon, talon.length);
  position.wasteSize = table.waste.length;
  return position;
}

/** Takes `cards` from `start` up to `end` as a column's face-down cards from the bottom, then its head. */
export function orderColumn(order: Order, cards: ArrayLike<CardId>, start: number, end: number): void {
  for (let i = start; i < end; i++) {
    order.under[cards[i]] = i === start ? NO_CARD : cards[i - 1];
    order.depth[cards[i]] = i - start;
  }
}

/** Takes the first `size` of `cards` as the talon. */
export function orderTalon(position: Position, cards: ArrayLike<CardId>, size: number): void {
  const { order, a, b } = position;
  a.talon = 0;
  b.talon = 0;
  for (let i = 0; i < size; i++) {
    const card = cards[i];
    order.talon[i] = card;
    order.ahead[2 * card] = a.talon;
    order.ahead[2 * card + 1] = b.talon;
    (card < LANE ? a : b).talon |= bitOf(card);
  }
  order.talon[size] = NO_CARD;
  position.talonSize = size;
}

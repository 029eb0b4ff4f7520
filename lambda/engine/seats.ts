// Turning a table so that a viewer sits in seat 0, and hiding what that seat may not know.

import type { Card } from './cards.ts';

/** The seat that comes so many steps after another. The steps may be negative. */
export function seatAfter(seat: number, seats: number, steps = 1): number {
  return (((seat + steps) % seats) + seats) % seats;
}

export function seatFrom(viewer: number, seat: number, seats: number): number {
  return seatAfter(seat, seats, -viewer);
}

/** A list by seat, starting with the viewer's entry. */
export function listFrom<T>(viewer: number, bySeat: readonly T[]): T[] {
  return [...bySeat.slice(viewer), ...bySeat.slice(0, viewer)];
}

export function faceDown(cards: readonly unknown[]): null[] {
  return cards.map(() => null);
}

/** The fields of an event that depend on who hears it. No other field may name a seat or a hidden card. */
export interface Witnessed {
  readonly kind: string;
  readonly seat?: number;
  /** Cards that only `seat` sees. The others get null for each. */
  readonly own?: readonly (Card | null)[];
  /** Only `seat` learns of the event at all. */
  readonly secret?: true;
  readonly bySeat?: readonly unknown[];
}

export function seenFrom<Event extends Witnessed>(
  viewer: number,
  seats: number,
  events: readonly Event[],
): Event[] {
  return events
    .filter(({ secret, seat }) => !secret || seat === viewer)
    .map((event) => ({
      ...event,
      ...(event.seat !== undefined && { seat: seatFrom(viewer, event.seat, seats) }),
      ...(event.own && event.seat !== viewer && { own: faceDown(event.own) }),
      ...(event.bySeat && { bySeat: listFrom(viewer, event.bySeat) }),
    }));
}

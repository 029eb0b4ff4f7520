// The table and its events as one seat knows them, turned so that it sits first.

import type { Event } from './apply.ts';
import { type Table, type View, viewOf } from './table.ts';

function turned<T>(bySeat: readonly T[], viewer: number): T[] {
  return [...bySeat.slice(viewer), ...bySeat.slice(0, viewer)];
}

export function ownView(table: Table, viewer: number): View {
  const view = viewOf(table, viewer);
  const seats = view.players.length;
  return { ...view, turn: (view.turn - viewer + seats) % seats, players: turned(view.players, viewer) };
}

/** The cards dealt to the others are left out. */
export function seenFrom(viewer: number, seats: number, events: readonly Event[]): Event[] {
  const place = (seat: number): number => (seat - viewer + seats) % seats;
  const places = (some: readonly number[]): number[] => some.map(place).sort();
  const seen = events.filter((event) => event.kind !== 'dealt' || event.seat === viewer);
  return seen.map((event) =>
    event.kind === 'round-over'
      ? {
          ...event,
          stocks: turned(event.stocks, viewer),
          points: turned(event.points, viewer),
          scores: turned(event.scores, viewer),
          winners: places(event.winners),
          gameWinners: event.gameWinners && places(event.gameWinners),
        }
      : { ...event, seat: place(event.seat) },
  );
}

import type { Applied, Outcome } from '../../../engine/games.ts';
import { deriveSeed, shuffled } from '../../../engine/random.ts';
import { type Card, HIGHEST } from './cards.ts';
import { cardAt, type Discard, type Move, type Play, type Refusal, refusalOf, type Source } from './moves.ts';
import { gameWinners, roundPoints, roundWinners, scoresOf } from './scoring.ts';
import { HAND_SIZE, needOf, type Seat, type Table, type View, viewOf } from './table.ts';

export interface Played {
  readonly kind: 'played';
  readonly seat: number;
  readonly from: Source;
  readonly card: Card;
  /** The number that the card counts as. */
  readonly as: number;
  readonly build: number;
  /** The card that now shows on the stock or discard pile played from. */
  readonly uncovered: Card | null;
  /** How many cards are left where it came from. */
  readonly left: number;
}

export interface RoundOver {
  readonly kind: 'round-over';
  readonly stocks: readonly number[];
  readonly winners: readonly number[];
  readonly points: readonly number[];
  readonly scores: readonly number[];
  readonly target: number | null;
  readonly gameWinners: readonly number[] | null;
}

export type Event =
  | Played
  | RoundOver
  | { readonly kind: 'cleared'; readonly seat: number; readonly build: number }
  | { readonly kind: 'discarded'; readonly seat: number; readonly card: Card; readonly pile: number }
  | {
      readonly kind: 'dealt';
      readonly seat: number;
      readonly cards: readonly Card[];
      readonly midTurn: boolean;
    };

export function apply(table: Table, move: Move): Outcome<Table, Event, Refusal> {
  const refused = refusalOf(table, move);
  if (refused) return { refused };
  const events: Event[] = [];
  const next = move.kind === 'play' ? play(table, move, events) : discard(table, move, events);
  const { stock, hand } = next.players[table.turn];
  if (stock.length === 0 || hand.length === 0) return endRound(next, events);
  return {
    table: move.kind === 'play' ? next : changed(next, { turn: (next.turn + 1) % next.players.length }),
    events,
  };
}

// Every request replays a whole round, and these two copy a table several times faster than a spread does.

function changed(table: Table, change: Partial<Omit<Table, 'target' | 'reshuffle' | 'over'>>): Table {
  const { turn = table.turn, builds = table.builds, cleared = table.cleared } = change;
  const { deck = table.deck, players = table.players, seed = table.seed } = change;
  const { target, reshuffle, over } = table;
  return { turn, target, reshuffle, builds, cleared, deck, players, over, seed };
}

function reseated(
  seat: Seat,
  { stock = seat.stock, hand = seat.hand, discards = seat.discards }: Partial<Omit<Seat, 'score'>>,
): Seat {
  return { stock, hand, discards, score: seat.score };
}

function take(seat: Seat, from: Source): { seat: Seat; rest: readonly Card[] } {
  if (from.pile === 'discard') {
    const rest = seat.discards[from.index].slice(0, -1);
    return { seat: reseated(seat, { discards: seat.discards.with(from.index, rest) }), rest };
  }
  if (from.pile === 'stock') {
    const rest = seat.stock.slice(0, -1);
    return { seat: reseated(seat, { stock: rest }), rest };
  }
  const rest = seat.hand.toSpliced(seat.hand.indexOf(from.card), 1);
  return { seat: reseated(seat, { hand: rest }), rest };
}

function play(table: Table, { from, build }: Play, events: Event[]): Table {
  const { turn } = table;
  const card = cardAt(table.players[turn], from) as Card;
  const { seat, rest } = take(table.players[turn], from);
  const as = needOf(table.builds[build]);
  const uncovered = from.pile === 'hand' ? null : (rest.at(-1) ?? null);
  events.push({ kind: 'played', seat: turn, from, card, as, build, uncovered, left: rest.length });

  const pile = [...table.builds[build], card];
  const complete = as === HIGHEST;
  if (complete) events.push({ kind: 'cleared', seat: turn, build });
  const next = changed(table, {
    players: table.players.with(turn, seat),
    builds: table.builds.with(build, complete ? [] : pile),
    cleared: complete ? [...table.cleared, ...pile] : table.cleared,
  });
  return seat.hand.length === 0 ? refill(next, true, events) : next;
}

function discard(table: Table, { card, pile }: Discard, events: Event[]): Table {
  const { seat } = take(table.players[table.turn], { pile: 'hand', card });
  const discards = seat.discards.with(pile, [...seat.discards[pile], card]);
  events.push({ kind: 'discarded', seat: table.turn, card, pile });
  const players = table.players.with(table.turn, reseated(seat, { discards }));
  return refill(changed(table, { players }), false, events);
}

function refill(table: Table, midTurn: boolean, events: Event[]): Table {
  const seat = table.players[table.turn];
  const wanted = HAND_SIZE - seat.hand.length;
  let { deck, cleared, seed } = table;
  if (deck.length < wanted && table.reshuffle && cleared.length > 0) {
    deck = [...deck, ...shuffled(cleared, seed)];
    cleared = [];
    seed = deriveSeed(seed, 1);
  }
  const cards = deck.slice(0, wanted);
  events.push({ kind: 'dealt', seat: table.turn, cards, midTurn });
  const players = table.players.with(table.turn, reseated(seat, { hand: [...seat.hand, ...cards] }));
  return changed(table, { deck: deck.slice(cards.length), cleared, seed, players });
}

function endRound(table: Table, events: readonly Event[]): Applied<Table, Event> {
  const stocks = table.players.map(({ stock }) => stock.length);
  const points = roundPoints(stocks);
  const players = table.players.map((seat, index) => ({ ...seat, score: seat.score + points[index] }));
  const ended = { ...table, players, over: true };
  const result: RoundOver = {
    kind: 'round-over',
    stocks,
    winners: roundWinners(ended),
    points,
    scores: scoresOf(ended),
    target: table.target,
    gameWinners: gameWinners(ended),
  };
  return { table: ended, events: [...events, result] };
}

// The table and its events as one seat knows them, turned so that it sits first.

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

// A game of hands that is played as a series of deals, with totals, alone or in partnerships.

import { type Card, known, type Suit, without } from './cards.ts';
import { type Applied, type RulesFor, VIEWER } from './games.ts';
import { sum } from './lists.ts';
import { cardsOf, formatMove, type Move } from './moves.ts';
import type { Seed } from './random.ts';
import { faceDown, listFrom, seatAfter, seatFrom, seenFrom, type Witnessed } from './seats.ts';

/** The options that shape a series. A game has those that apply to it. */
export interface Terms {
  /** Left out, four. */
  readonly players?: number;
  /** Opposite seats are one side. */
  readonly partners?: boolean;
  /** The total that ends the game; null for one deal. */
  readonly target?: number | null;
  /** In place of a target. */
  readonly deals?: number;
}

export interface Player<Hidden = Card> {
  readonly hand: readonly Hidden[];
  /** The side's total. */
  readonly score: number;
  /** What the deal added to the total. 0 until the deal is over. */
  readonly gained: number;
}

/** What every table and view of a series has. */
export interface Series<Options extends Terms = Terms, Seat = Player<Card | null>> {
  readonly options: Options;
  /** Counts from 1. */
  readonly deal: number;
  readonly dealer: number;
  /** In a view it is the viewer whenever the viewer may move. */
  readonly turn: number;
  /** The deal has ended, and its points are in the scores. */
  readonly over: boolean;
  readonly players: readonly Seat[];
}

export type SeriesEvent =
  /** `suit` is the one named with a wild card. */
  | { readonly kind: 'played'; readonly seat: number; readonly card: Card; readonly suit?: Suit }
  | { readonly kind: 'scored'; readonly bySeat: readonly Pick<Player, 'score' | 'gained'>[] };

export type SeriesRefusal =
  | { readonly cause: 'over' }
  | { readonly cause: 'not-your-turn'; readonly seat: number }
  | { readonly cause: 'not-held'; readonly card: Card }
  /** Another kind of move is due. */
  | { readonly cause: 'not-now'; readonly due: Move['kind'] };

export interface Result {
  /** The viewer's side won, and no other. */
  readonly won: boolean;
  /** The viewer's side shares first place, which only a game of one deal allows. */
  readonly tied: boolean;
  readonly score: number;
}

/** What a game brings to {@link seriesRules}. */
export interface DealRules<Table extends Series, View, Event, Refusal> {
  readonly lowWins: boolean;
  /** Deals the cards to a table whose hands are empty, and whose turn is the seat after the dealer. */
  start(empty: Series<Table['options'], Player>, seed: Seed): Table;
  /** Left out, it is the seat in `turn`. */
  toAct?(table: Table): readonly number[];
  view(table: Table, seat: number): View;
  /** Moves with the viewer's own cards, among them every legal one. */
  candidates(view: View): Move[];
  /** Asked only on the viewer's turn, and of cards that the viewer holds. */
  refusal(view: View, move: Move): Refusal | null;
  /** Makes a legal move. Its cards have already left the hand. */
  perform(table: Table, move: Move, seat: number): Applied<Table, Event>;
}

export interface SeriesRules<
  Table extends Series = Series,
  View extends Series = Series,
  Event = Witnessed,
  Refusal = { readonly cause: string },
> extends RulesFor<Table, View, Move, Event, Refusal | SeriesRefusal> {
  readonly lowWins: boolean;
  seats(table: Table): number;
  deal(options: Table['options'], seed: Seed): Table;
  dealNextRound(table: Table, seed: Seed): Table;
  optionsOf(table: Table): Table['options'];
  /** Why the viewer cannot make this move; null if it is legal. */
  refusal(view: View, move: Move): Refusal | SeriesRefusal | null;
  /** The seats in first place. Null until the whole game has ended. */
  winners(series: Series): number[] | null;
  /** Null until the whole game has ended. */
  result(view: View): Result | null;
}

export function isSameSide({ partners }: Terms, seat: number, other: number): boolean {
  return partners ? seat % 2 === other % 2 : seat === other;
}

/** For each seat, the sum over its side. */
export function bySide(terms: Terms, bySeat: readonly number[]): number[] {
  return bySeat.map((_, seat) => sum(bySeat.filter((_, other) => isSameSide(terms, seat, other))));
}

export function ownHand({ players }: Series): Card[] {
  return known(players[VIEWER].hand);
}

export function withPlayer<Table extends Series>(
  table: Table,
  seat: number,
  change: Partial<Table['players'][number]>,
): Table {
  return { ...table, players: table.players.with(seat, { ...table.players[seat], ...change }) };
}

/** Gives each player so many cards from the front of a pack, which loses them. */
export function dealHands<Seat extends Player>(players: readonly Seat[], pack: Card[], size: number): Seat[] {
  return players.map((player) => ({ ...player, hand: pack.splice(0, size) }));
}

/** The shared fields as one seat knows them. `more` gives what that seat knows of a player besides. */
export function seriesFrom<Options extends Terms, Seat extends Player, More>(
  viewer: number,
  { options, deal, dealer, turn, over, players }: Series<Options, Seat>,
  more: (player: Seat, seat: number) => More,
): Series<Options, Player<Card | null> & More> {
  const seen = players.map((player, seat) => ({
    hand: seat === viewer ? player.hand : faceDown(player.hand),
    score: player.score,
    gained: player.gained,
    ...more(player, seat),
  }));
  return {
    options,
    deal,
    dealer: seatFrom(viewer, dealer, players.length),
    turn: seatFrom(viewer, turn, players.length),
    over,
    players: listFrom(viewer, seen),
  };
}

/** Ends the deal after these events. The points are by seat, and partners each get their side's. */
export function scored<Table extends Series, Event>(
  table: Table,
  events: readonly Event[],
  points: readonly number[],
): Applied<Table, Event | SeriesEvent> {
  const bySeat = table.players.map(({ score }, seat) => ({
    score: score + points[seat],
    gained: points[seat],
  }));
  const players = table.players.map((player, seat) => ({ ...player, ...bySeat[seat] }));
  return { table: { ...table, players, over: true }, events: [...events, { kind: 'scored', bySeat }] };
}

export function isOneDeal({ target, deals }: Terms): boolean {
  return target === null || deals === 1;
}

function winnersOf({ options, deal, over, players }: Series, lowWins: boolean): number[] | null {
  if (!over) return null;
  const scores = players.map(({ score }) => score);
  const first = lowWins ? Math.min(...scores) : Math.max(...scores);
  const leaders = [...scores.keys()].filter((seat) => scores[seat] === first);
  if (isOneDeal(options)) return leaders;
  const isDue = options.deals ? deal >= options.deals : Math.max(...scores) >= Number(options.target);
  return isDue && leaders.every((seat) => isSameSide(options, seat, leaders[0])) ? leaders : null;
}

export function seriesRules<
  Table extends Series<Terms, Player>,
  View extends Series,
  Event extends Witnessed,
  Refusal,
>(game: DealRules<Table, View, Event, Refusal>): SeriesRules<Table, View, Event, Refusal> {
  const { lowWins, view } = game;

  function start(options: Terms, deal: number, dealer: number, scores: number[], seed: Seed): Table {
    const players = scores.map((score) => ({ hand: [], score, gained: 0 }));
    const turn = seatAfter(dealer, players.length);
    return game.start({ options, deal, dealer, turn, over: false, players }, seed);
  }

  function refusal(seen: View, move: Move): Refusal | SeriesRefusal | null {
    if (seen.over) return { cause: 'over' };
    if (seen.turn !== VIEWER) return { cause: 'not-your-turn', seat: seen.turn };
    const card = cardsOf(move).find((each) => !seen.players[VIEWER].hand.includes(each));
    return card ? { cause: 'not-held', card } : game.refusal(seen, move);
  }

  return {
    lowWins,
    view,
    refusal,
    formatMove,
    seats: ({ players }) => players.length,
    toAct: (table) => (table.over ? [] : (game.toAct?.(table) ?? [table.turn])),
    isOver: ({ over }) => over,
    legalMoves: (seen) =>
      seen.over || seen.turn !== VIEWER
        ? []
        : game.candidates(seen).filter((move) => !game.refusal(seen, move)),
    apply(table, move, seat) {
      const refused = refusal(view(table, seat), move);
      if (refused) return { refused };
      const hand = without(table.players[seat].hand, cardsOf(move));
      return game.perform(withPlayer(table, seat, { ...table.players[seat], hand }), move, seat);
    },
    seen: (events, seat, { players }) => seenFrom(seat, players.length, events),
    // The last seat deals first, so that seat 0 starts.
    deal(options, seed) {
      const seats = options.players ?? 4;
      return start(options, 1, seats - 1, Array<number>(seats).fill(0), seed);
    },
    dealNextRound({ options, deal, dealer, players }, seed) {
      const scores = players.map(({ score }) => score);
      return start(options, deal + 1, seatAfter(dealer, players.length), scores, seed);
    },
    optionsOf: ({ options }) => options,
    winners: (series) => winnersOf(series, lowWins),
    result(seen) {
      const winners = winnersOf(seen, lowWins);
      if (!winners) return null;
      const won = winners.every((seat) => isSameSide(seen.options, seat, VIEWER));
      return { won, tied: !won && winners.includes(VIEWER), score: seen.players[VIEWER].score };
    },
  };
}

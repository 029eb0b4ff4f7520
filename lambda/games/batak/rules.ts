import { type Card, heightOf, ofSuit, PACK, SUITS, type Suit, suitOf } from '../../engine/cards.ts';
import type { Applied } from '../../engine/games.ts';
import { type Move, PASS, playOf } from '../../engine/moves.ts';
import { shuffled } from '../../engine/random.ts';
import { seatAfter, seatFrom } from '../../engine/seats.ts';
import {
  bySide,
  dealHands,
  isSameSide,
  ownHand,
  type Player,
  type Series,
  type SeriesEvent,
  type SeriesRefusal,
  scored,
  seriesFrom,
  seriesRules,
} from '../../engine/series.ts';
import {
  followDuty,
  leadDuty,
  openTrick,
  playedCards,
  SEATS,
  TRICKS,
  type Trick,
  type TrickDuty,
  type TrickEvent,
  topCard,
  tricksBySeat,
  tricksFrom,
  withCard,
} from '../../engine/tricks.ts';

export interface Options {
  /** 1 is a quick game. */
  readonly deals: number;
  readonly partners: boolean;
  /** Trumps may be led before one has been played. */
  readonly freeTrumps: boolean;
}

export const DEAL_COUNTS = [4, 8, 11] as const;
export const DEFAULTS: Options = { deals: 8, partners: false, freeTrumps: false };

export interface Bid {
  readonly seat: number;
  /** Null for a pass. */
  readonly tricks: number | null;
}

export interface Contract {
  readonly seat: number;
  readonly tricks: number;
}

interface Layout<Hidden> extends Series<Options, Player<Hidden>> {
  readonly bids: readonly Bid[];
  readonly trumps: Suit | null;
  readonly tricks: readonly Trick[];
}

export type Table = Layout<Card>;
export type View = Layout<Card | null>;

export type Event =
  | SeriesEvent
  | TrickEvent
  | ({ readonly kind: 'bid' } & Bid)
  /** The auction is over. `forced` when all four passed. */
  | ({ readonly kind: 'contract'; readonly forced: boolean } & Contract)
  | { readonly kind: 'trumps'; readonly seat: number; readonly suit: Suit }
  /** Comes just before the deal is scored. `taken` is the bidder's side's. */
  | ({ readonly kind: 'settled'; readonly taken: number } & Contract);

export type Refusal =
  | SeriesRefusal
  | TrickDuty
  /** A bid runs from `least` to 13. */
  | { readonly cause: 'bid-range'; readonly least: number }
  | { readonly cause: 'must-beat'; readonly card: Card }
  | { readonly cause: 'must-trump'; readonly suit: Suit };

/** What the first speaker plays for when all four pass. */
export function forcedBid({ partners }: Options): number {
  return partners ? 7 : 4;
}

export function standingBid({ bids }: Pick<View, 'bids'>): Contract | null {
  return bids.findLast((bid): bid is Contract => bid.tricks !== null) ?? null;
}

export function leastBid(view: Pick<View, 'bids' | 'options'>): number {
  return (standingBid(view)?.tricks ?? forcedBid(view.options)) + 1;
}

export function hasPassed({ bids }: Pick<View, 'bids'>, seat: number): boolean {
  return bids.some((bid) => bid.seat === seat && bid.tricks === null);
}

/** Null until the auction is over. */
export function contractOf(view: Pick<View, 'bids' | 'options' | 'dealer'>): Contract | null {
  const standing = standingBid(view);
  const passes = view.bids.filter(({ tricks }) => tricks === null).length;
  if (standing) return passes === SEATS - 1 || standing.tricks === TRICKS ? standing : null;
  return passes === SEATS ? { seat: seatAfter(view.dealer, SEATS), tricks: forcedBid(view.options) } : null;
}

/** The kind of move that the deal is waiting for. A pass goes with a bid. */
export function dueIn(view: View): 'bid' | 'trumps' | 'play' {
  if (view.trumps) return 'play';
  return contractOf(view) ? 'trumps' : 'bid';
}

/** For each seat, how many tricks its side has taken. */
export function tricksTaken({ tricks, trumps, options }: View): number[] {
  return bySide(
    options,
    tricksBySeat(tricks, trumps).map(({ length }) => length),
  );
}

export function mayLeadTrumps({ tricks, trumps, options }: View): boolean {
  return options.freeTrumps || playedCards(tricks).some((card) => suitOf(card) === trumps);
}

/** A side's points for a deal. Any side but the bidder's needs one trick. */
export function pointsFor(taken: number, bid: number, isBidder: boolean): number {
  return taken >= (isBidder ? bid : 1) ? taken : -bid;
}

function playDuty(seen: View, trumps: Suit, card: Card): Refusal | null {
  const [hand, trick] = [ownHand(seen), openTrick(seen.tricks)];
  if (trick.length === 0) return mayLeadTrumps(seen) ? null : leadDuty(hand, trumps, card);
  const duty = followDuty(hand, trick[0], card);
  if (duty) return duty;
  const suit = suitOf(card);
  if (suit !== suitOf(trick[0]) && suit !== trumps)
    return ofSuit(hand, trumps).length > 0 ? { cause: 'must-trump', suit: trumps } : null;
  const top = topCard(trick, trumps);
  const beats = (own: Card): boolean => heightOf(own) > heightOf(top);
  const mustBeat = suit === suitOf(top) && !beats(card) && ofSuit(hand, suit).some(beats);
  return mustBeat ? { cause: 'must-beat', card: top } : null;
}

function refusal(seen: View, move: Move): Refusal | null {
  const due = dueIn(seen);
  if ((move.kind === 'pass' && !move.cards ? 'bid' : move.kind) !== due) return { cause: 'not-now', due };
  if (move.kind === 'play' && seen.trumps) return playDuty(seen, seen.trumps, move.card);
  if (move.kind !== 'bid') return null;
  const least = leastBid(seen);
  const isInRange = Number.isInteger(move.tricks) && move.tricks >= least && move.tricks <= TRICKS;
  return isInRange ? null : { cause: 'bid-range', least };
}

function candidates(seen: View): Move[] {
  const due = dueIn(seen);
  if (due === 'play') return ownHand(seen).map(playOf);
  if (due === 'trumps') return SUITS.map((suit) => ({ kind: 'trumps', suit }));
  return [PASS, ...Array.from({ length: TRICKS }, (_, index): Move => ({ kind: 'bid', tricks: index + 1 }))];
}

function speak(before: Table, bid: Bid): Applied<Table, Event> {
  const table = { ...before, bids: [...before.bids, bid] };
  const events: Event[] = [{ kind: 'bid', ...bid }];
  const contract = contractOf(table);
  if (contract) events.push({ kind: 'contract', ...contract, forced: !standingBid(table) });
  let turn = contract?.seat ?? seatAfter(bid.seat, SEATS);
  while (!contract && hasPassed(table, turn)) turn = seatAfter(turn, SEATS);
  return { table: { ...table, turn }, events };
}

function play(before: Table, card: Card, seat: number): Applied<Table, Event> {
  const { tricks, turn, finished } = withCard(before.tricks, seat, card, before.trumps);
  const table = { ...before, tricks, turn };
  const events: Event[] = [{ kind: 'played', seat, card }];
  if (!mayLeadTrumps(before) && mayLeadTrumps(table)) events.push({ kind: 'broken', suit: suitOf(card) });
  if (finished) events.push({ kind: 'took', seat: turn, cards: finished.cards });
  const contract = contractOf(table);
  if (!finished || tricks.length < TRICKS || !contract) return { table, events };
  const taken = tricksTaken(table);
  events.push({ kind: 'settled', ...contract, taken: taken[contract.seat] });
  const points = taken.map((count, each) =>
    pointsFor(count, contract.tricks, isSameSide(table.options, each, contract.seat)),
  );
  return scored(table, events, points);
}

export const rules = seriesRules<Table, View, Event, Refusal>({
  lowWins: false,
  start: (empty, seed) => ({
    ...empty,
    players: dealHands(empty.players, shuffled(PACK, seed), TRICKS),
    bids: [],
    trumps: null,
    tricks: [],
  }),
  view: (table, viewer) => ({
    ...seriesFrom(viewer, table, () => ({})),
    bids: table.bids.map(({ seat, tricks }) => ({ seat: seatFrom(viewer, seat, SEATS), tricks })),
    trumps: table.trumps,
    tricks: tricksFrom(viewer, table.tricks),
  }),
  candidates,
  refusal,
  perform(table, move, seat) {
    if (move.kind === 'play') return play(table, move.card, seat);
    if (move.kind !== 'trumps')
      return speak(table, { seat, tricks: move.kind === 'bid' ? move.tricks : null });
    return { table: { ...table, trumps: move.suit }, events: [{ kind: 'trumps', seat, suit: move.suit }] };
  },
});

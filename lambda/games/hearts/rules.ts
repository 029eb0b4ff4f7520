import { type Card, PACK, suitOf } from '../../engine/cards.ts';
import { type Applied, VIEWER } from '../../engine/games.ts';
import { sum, triples } from '../../engine/lists.ts';
import { cardsOf, type Move, playOf } from '../../engine/moves.ts';
import { type Seed, shuffled } from '../../engine/random.ts';
import { faceDown, seatAfter } from '../../engine/seats.ts';
import {
  dealHands,
  ownHand,
  type Player,
  type Series,
  type SeriesEvent,
  type SeriesRefusal,
  scored,
  seriesFrom,
  seriesRules,
  withPlayer,
} from '../../engine/series.ts';
import {
  finishedTricks,
  followDuty,
  leadDuty,
  openTrick,
  playedCards,
  SEATS,
  TRICKS,
  type Trick,
  type TrickDuty,
  type TrickEvent,
  tricksBySeat,
  tricksFrom,
  withCard,
} from '../../engine/tricks.ts';

export interface Options {
  readonly target: number | null;
  readonly passing: boolean;
  /** The jack of diamonds takes ten points off. */
  readonly jackOfDiamonds: boolean;
  readonly queenBreaks: boolean;
  /** Shooting the moon takes 26 off the shooter's total, and adds nothing to the others'. */
  readonly moonSubtracts: boolean;
}

export const TARGETS = [50, 75, 100] as const;
export const DEFAULTS: Options = {
  target: 100,
  passing: true,
  jackOfDiamonds: false,
  queenBreaks: false,
  moonSubtracts: false,
};

export const PASSES = ['left', 'right', 'across', 'none'] as const;
export type Pass = (typeof PASSES)[number];
/** How many seats on the passed cards go. */
export const PASS_STEPS: Readonly<Record<Pass, number>> = { left: 1, right: 3, across: 2, none: 0 };
export const PASS_SIZE = 3;
export const FIRST_LEAD: Card = '2C';
export const QUEEN_OF_SPADES: Card = 'QS';
export const JACK_OF_DIAMONDS: Card = 'JD';
export const JACK_POINTS = -10;
export const MOON = 26;

interface Seat<Hidden> extends Player<Hidden> {
  /** The cards chosen for the pass. They are in no hand until all have chosen, and only a memory after. */
  readonly passed: readonly Hidden[];
}

interface Layout<Hidden> extends Series<Options, Seat<Hidden>> {
  readonly pass: Pass;
  /** Some seat has yet to choose its pass. */
  readonly choosing: boolean;
  readonly tricks: readonly Trick[];
}

export type Table = Layout<Card>;
export type View = Layout<Card | null>;

export type Event =
  | SeriesEvent
  | TrickEvent
  | { readonly kind: 'chose'; readonly seat: number; readonly own: readonly (Card | null)[] }
  | {
      readonly kind: 'received';
      readonly seat: number;
      readonly cards: readonly Card[];
      readonly secret: true;
    }
  /** Comes just before the deal is scored. */
  | { readonly kind: 'moon'; readonly seat: number };

export type Refusal =
  | SeriesRefusal
  | TrickDuty
  /** A pass is three different cards. */
  | { readonly cause: 'pass-three' }
  | { readonly cause: 'must-lead'; readonly card: Card }
  | { readonly cause: 'no-points-first' };

/** A card's share of the 26. */
export function penaltyOf(card: Card): number {
  if (card === QUEEN_OF_SPADES) return 13;
  return suitOf(card) === 'H' ? 1 : 0;
}

export function pointsIn(cards: readonly Card[], { jackOfDiamonds }: Options): number {
  return sum(cards.map(penaltyOf)) + (jackOfDiamonds && cards.includes(JACK_OF_DIAMONDS) ? JACK_POINTS : 0);
}

/** What each seat has taken in this deal, before any moon is counted. */
export function pointsTaken({ tricks, options }: View): number[] {
  return tricksBySeat(tricks).map((taken) => pointsIn(playedCards(taken), options));
}

export function isBroken({ tricks, options }: Pick<View, 'tricks' | 'options'>): boolean {
  return playedCards(tricks).some((card) =>
    options.queenBreaks ? penaltyOf(card) > 0 : suitOf(card) === 'H',
  );
}

/** Every card that scores has been taken, so the tricks that are left change nothing. */
export function arePointsGone({ tricks, options }: View): boolean {
  const taken = playedCards(finishedTricks(tricks));
  return sum(taken.map(penaltyOf)) === MOON && (!options.jackOfDiamonds || taken.includes(JACK_OF_DIAMONDS));
}

/** The seats that have yet to choose their pass. */
export function stillChoosing({ choosing, players }: View): number[] {
  return choosing ? [...players.keys()].filter((seat) => players[seat].passed.length === 0) : [];
}

function withFirstLeader(table: Table): Table {
  return {
    ...table,
    choosing: false,
    turn: table.players.findIndex(({ hand }) => hand.includes(FIRST_LEAD)),
  };
}

function start(empty: Series<Options, Player>, seed: Seed): Table {
  const players = dealHands(empty.players, shuffled(PACK, seed), TRICKS).map((seat) => ({
    ...seat,
    passed: [],
  }));
  const pass = empty.options.passing ? PASSES[(empty.deal - 1) % PASSES.length] : 'none';
  const table = { ...empty, players, pass, choosing: true, tricks: [] };
  return pass === 'none' ? withFirstLeader(table) : table;
}

function view(table: Table, viewer: number): View {
  const { pass, choosing } = table;
  const giver = choosing ? viewer : seatAfter(viewer, SEATS, -PASS_STEPS[pass]);
  const series = seriesFrom(viewer, table, ({ passed }, seat) => ({
    passed: seat === viewer || seat === giver ? passed : faceDown(passed),
  }));
  const turn = stillChoosing(table).includes(viewer) ? VIEWER : series.turn;
  return { ...series, turn, pass, choosing, tricks: tricksFrom(viewer, table.tricks) };
}

function candidates(seen: View): Move[] {
  const hand = ownHand(seen);
  return seen.choosing ? triples(hand).map((cards) => ({ kind: 'pass', cards })) : hand.map(playOf);
}

function refusal(seen: View, move: Move): Refusal | null {
  const due = seen.choosing ? 'pass' : 'play';
  if (move.kind !== due) return { cause: 'not-now', due };
  if (move.kind === 'pass')
    return move.cards?.length === PASS_SIZE && new Set(move.cards).size === PASS_SIZE
      ? null
      : { cause: 'pass-three' };
  const { card } = move;
  const [hand, [led]] = [ownHand(seen), openTrick(seen.tricks)];
  if (seen.tricks.length === 0) return card === FIRST_LEAD ? null : { cause: 'must-lead', card: FIRST_LEAD };
  if (!led) return isBroken(seen) ? null : leadDuty(hand, 'H', card);
  const isEarly = seen.tricks.length === 1 && penaltyOf(card) > 0 && !hand.every(penaltyOf);
  return followDuty(hand, led, card) ?? (isEarly ? { cause: 'no-points-first' } : null);
}

function choose(before: Table, passed: readonly Card[], seat: number): Applied<Table, Event> {
  const table = withPlayer(before, seat, { passed });
  const events: Event[] = [{ kind: 'chose', seat, own: passed }];
  const [turn] = stillChoosing(table);
  if (turn !== undefined) return { table: { ...table, turn }, events };
  const players = table.players.map((player, taker) => {
    const cards = table.players[seatAfter(taker, SEATS, -PASS_STEPS[table.pass])].passed;
    events.push({ kind: 'received', seat: taker, cards, secret: true });
    return { ...player, hand: [...player.hand, ...cards] };
  });
  return { table: withFirstLeader({ ...table, players }), events };
}

function score(table: Table, events: readonly Event[]): Applied<Table, Event> {
  const points = pointsTaken(table);
  const shooter = tricksBySeat(table.tricks).findIndex(
    (taken) => sum(playedCards(taken).map(penaltyOf)) === MOON,
  );
  if (shooter < 0) return scored(table, events, points);
  const relief = table.options.moonSubtracts ? MOON : 0;
  const withMoon = points.map((own, seat) => own + (seat === shooter ? -MOON : MOON) - relief);
  return scored<Table, Event>(table, [...events, { kind: 'moon', seat: shooter }], withMoon);
}

function perform(before: Table, move: Move, seat: number): Applied<Table, Event> {
  if (move.kind !== 'play') return choose(before, cardsOf(move), seat);
  const { tricks, turn, finished } = withCard(before.tricks, seat, move.card);
  const table = { ...before, tricks, turn };
  const events: Event[] = [{ kind: 'played', seat, card: move.card }];
  if (!isBroken(before) && isBroken(table)) events.push({ kind: 'broken', suit: 'H' });
  if (!finished) return { table, events };
  events.push({
    kind: 'took',
    seat: turn,
    cards: finished.cards,
    points: pointsIn(finished.cards, table.options),
  });
  return tricks.length === TRICKS ? score(table, events) : { table, events };
}

export const rules = seriesRules<Table, View, Event, Refusal>({
  lowWins: true,
  start,
  toAct: (table) => (table.choosing ? stillChoosing(table) : [table.turn]),
  view,
  candidates,
  refusal,
  perform,
});

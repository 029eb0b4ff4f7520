import { ACE, type Card, JACK, known, PACK, rankOf } from '../../engine/cards.ts';
import type { Applied } from '../../engine/games.ts';
import { sum } from '../../engine/lists.ts';
import { cardsOf, playOf } from '../../engine/moves.ts';
import { deriveSeed, type Seed, shuffled } from '../../engine/random.ts';
import { faceDown, seatAfter, seatFrom } from '../../engine/seats.ts';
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
  withPlayer,
} from '../../engine/series.ts';

export interface Options {
  readonly players: 2 | 4;
  /** Only with four players. */
  readonly partners: boolean;
  readonly target: number | null;
}

export const TARGETS = [51, 101, 151] as const;
export const DEFAULTS: Options = { players: 2, partners: false, target: 101 };
export const HAND_SIZE = 4;
export const PISTI = 10;
export const MOST_CARDS = 3;

interface Seat<Hidden> extends Player<Hidden> {
  /** This seat's own captures, oldest first. Partners' are pooled when the deal is scored. */
  readonly captured: readonly Hidden[];
  /** How many of the first captured cards lay face down, so that only this seat has seen them. */
  readonly unseen: number;
  /** This seat's pişti points in this deal. */
  readonly bonus: number;
}

interface Layout<Hidden, Stock> extends Series<Options, Seat<Hidden>> {
  /** Starts with the next card. */
  readonly stock: readonly Stock[];
  /** Bottom to top. */
  readonly pile: readonly Hidden[];
  /** How many cards at the bottom of the pile. */
  readonly faceDown: number;
  readonly lastCapture: number | null;
}

export type Table = Layout<Card, Card>;
export type View = Layout<Card | null, null>;

/** A pile that was taken. `points` are those of its face-up cards. */
interface Haul {
  readonly seat: number;
  readonly count: number;
  readonly points: number;
}

export type Event =
  | SeriesEvent
  /** The haul includes the card played. `bonus` is 10 or 20 for a pişti, and otherwise 0. */
  | ({ readonly kind: 'captured'; readonly bonus: number } & Haul)
  /** The face-down cards, for the first to capture. */
  | { readonly kind: 'looked'; readonly seat: number; readonly cards: readonly Card[]; readonly secret: true }
  /** A new hand. `left` is how many cards stay in the stock. */
  | {
      readonly kind: 'dealt';
      readonly seat: number;
      readonly cards: readonly Card[];
      readonly left: number;
      readonly secret: true;
    }
  /** What was left at the end went to the last to capture. */
  | ({ readonly kind: 'swept' } & Haul)
  /** The side of `seat` has the most cards. A tie has no such event. */
  | { readonly kind: 'most-cards'; readonly seat: number; readonly count: number };

export type Refusal = SeriesRefusal;

export function pointsOf(card: Card): number {
  if (card === 'TD') return 3;
  if (card === '2C') return 2;
  return rankOf(card) === ACE || rankOf(card) === JACK ? 1 : 0;
}

/** The points of the cards that are not hidden. */
export function pointsIn(cards: readonly (Card | null)[]): number {
  return sum(known(cards).map(pointsOf));
}

/** For each seat, its side's points in this deal as far as the viewer has seen, without those for most cards. */
export function pointsSeen({ options, players }: Layout<Card | null, unknown>): number[] {
  return bySide(
    options,
    players.map(({ captured, bonus }) => pointsIn(captured) + bonus),
  );
}

/** For each seat, how many cards its side has captured. */
export function cardsTaken({ options, players }: Layout<Card | null, unknown>): number[] {
  return bySide(
    options,
    players.map(({ captured }) => captured.length),
  );
}

export function captures(pile: readonly (Card | null)[], card: Card): boolean {
  const top = pile.at(-1);
  return !!top && (rankOf(card) === JACK || rankOf(card) === rankOf(top));
}

/** The pişti points for playing a card on a pile, unless it is the last card of the deal. */
export function bonusFor(pile: readonly (Card | null)[], card: Card): number {
  if (pile.length !== 1 || !pile[0] || rankOf(pile[0]) !== rankOf(card)) return 0;
  return rankOf(card) === JACK ? 2 * PISTI : PISTI;
}

function start(empty: Series<Options, Player>, seed: Seed): Table {
  const stock = shuffled(PACK, seed);
  const four = stock.splice(0, HAND_SIZE);
  const top = four.findLastIndex((card) => rankOf(card) !== JACK);
  if (top < 0) return start(empty, deriveSeed(seed, 1));
  const pile = [...four.slice(0, top), ...four.slice(top).reverse()];
  const seats = empty.players.map((player) => ({ ...player, captured: [], unseen: 0, bonus: 0 }));
  return {
    ...empty,
    players: dealHands(seats, stock, HAND_SIZE),
    stock,
    pile,
    faceDown: top,
    lastCapture: null,
  };
}

function veiled(cards: readonly Card[], count: number): (Card | null)[] {
  return cards.map((card, index) => (index < count ? null : card));
}

function view(table: Table, viewer: number): View {
  const { lastCapture, players } = table;
  return {
    ...seriesFrom(viewer, table, ({ captured, unseen, bonus }, seat) => ({
      captured: seat === viewer ? captured : veiled(captured, unseen),
      unseen,
      bonus,
    })),
    stock: faceDown(table.stock),
    pile: veiled(table.pile, table.faceDown),
    faceDown: table.faceDown,
    lastCapture: lastCapture === null ? null : seatFrom(viewer, lastCapture, players.length),
  };
}

/** Gives the pile to a seat. Face-down cards go first among its captures, where `unseen` counts them. */
function gather(table: Table, seat: number, bonus: number): { table: Table; haul: Haul } {
  const player = table.players[seat];
  const [down, up] = [table.pile.slice(0, table.faceDown), table.pile.slice(table.faceDown)];
  const taker = {
    captured: [...down, ...player.captured, ...up],
    unseen: player.unseen + down.length,
    bonus: player.bonus + bonus,
  };
  return {
    table: { ...withPlayer(table, seat, taker), pile: [], faceDown: 0, lastCapture: seat },
    haul: { seat, count: table.pile.length, points: pointsIn(up) },
  };
}

function finish(before: Table, events: Event[]): Applied<Table, Event> {
  const { lastCapture, pile, options } = before;
  const sweep = lastCapture !== null && pile.length > 0 ? gather(before, lastCapture, 0) : null;
  if (sweep) events.push({ kind: 'swept', ...sweep.haul });
  const table = sweep?.table ?? before;
  const counts = cardsTaken(table);
  const count = Math.max(...counts);
  const seat = counts.indexOf(count);
  const isStrict = counts.every((each, other) => each < count || isSameSide(options, seat, other));
  if (isStrict) events.push({ kind: 'most-cards', seat, count });
  const points = pointsSeen(table).map(
    (own, each) => own + (isStrict && counts[each] === count ? MOST_CARDS : 0),
  );
  return scored(table, events, points);
}

function play(before: Table, card: Card, seat: number): Applied<Table, Event> {
  const events: Event[] = [{ kind: 'played', seat, card }];
  const areHandsEmpty = before.players.every(({ hand }) => hand.length === 0);
  const isLast = areHandsEmpty && before.stock.length === 0;
  let table: Table = {
    ...before,
    pile: [...before.pile, card],
    turn: seatAfter(seat, before.players.length),
  };
  if (captures(before.pile, card)) {
    const bonus = isLast ? 0 : bonusFor(before.pile, card);
    const taken = gather(table, seat, bonus);
    table = taken.table;
    events.push({ kind: 'captured', ...taken.haul, bonus });
    if (before.faceDown > 0)
      events.push({ kind: 'looked', seat, cards: before.pile.slice(0, before.faceDown), secret: true });
  }
  if (isLast) return finish(table, events);
  if (!areHandsEmpty) return { table, events };
  const stock = [...table.stock];
  const players = dealHands(table.players, stock, Math.min(HAND_SIZE, stock.length / table.players.length));
  for (const [each, { hand }] of players.entries())
    events.push({ kind: 'dealt', seat: each, cards: hand, left: stock.length, secret: true });
  return { table: { ...table, players, stock }, events };
}

export const rules = seriesRules<Table, View, Event, Refusal>({
  lowWins: false,
  start,
  view,
  candidates: (seen) => ownHand(seen).map(playOf),
  refusal: (_, move) => (move.kind === 'play' ? null : { cause: 'not-now', due: 'play' }),
  perform: (table, move, seat) => play(table, cardsOf(move)[0], seat),
});

// Games of matching the top card by suit or rank until a hand is empty.

import { type Card, PACK, rankOf, SUITS, type Suit, suitOf } from './cards.ts';
import { type Applied, VIEWER } from './games.ts';
import { sum } from './lists.ts';
import { afterDrawing, afterPlaying, drewOn, type Miss, wouldHaveFitted } from './misses.ts';
import { DRAW, type Move, PASS, type PlayMove, playOf } from './moves.ts';
import { deriveSeed, type Seed, shuffled } from './random.ts';
import { faceDown, seatAfter } from './seats.ts';
import {
  ownHand,
  type Player,
  type Series,
  type SeriesEvent,
  type SeriesRefusal,
  type SeriesRules,
  scored,
  seriesFrom,
  seriesRules,
  withPlayer,
} from './series.ts';

export const PLAYER_COUNTS = [2, 3, 4, 5] as const;
export const MOST_REBUILDS = 3;
/** The suit that an opening round calls for. */
export const OPENING_SUIT: Suit = 'C';

export interface SheddingOptions {
  readonly players: number;
  readonly target: number | null;
  /** A draw goes on until a card comes that can be played. */
  readonly drawUntil: boolean;
}

/** The ranks that have powers, from 1 for an ace. */
export interface Powers {
  readonly wild: number;
  readonly wildOnWild: boolean;
  readonly skip?: number;
  readonly reverse?: number;
  /** The next player must answer with the same rank, or draw `cost` cards for each in the run. */
  readonly attack?: { readonly rank: number; readonly cost: number };
  /** Every other player draws one. */
  readonly allDraw?: number;
}

export interface Shedder<Hidden = Card> extends Player<Hidden> {
  readonly misses: readonly Miss[];
  /** The suit that this player last named, until a card of it is played from the hand. */
  readonly named: Suit | null;
}

interface Layout<Options extends SheddingOptions, Hidden, Stock> extends Series<Options, Shedder<Hidden>> {
  /** Starts with the next card. */
  readonly stock: readonly Stock[];
  /** Bottom to top. */
  readonly pile: readonly Card[];
  /** The suit named with the wild card on top. */
  readonly suit: Suit | null;
  /** The card just drawn, which is in the hand and may still be played. A view has only the viewer's. */
  readonly drawn: Card | null;
  readonly rebuilds: number;
  /** How many players in a row have passed with nothing to draw. */
  readonly passes: number;
  /** How many seats have yet to open. */
  readonly opening: number;
  readonly direction: 1 | -1;
  /** The cards that the player to move owes. */
  readonly penalty: number;
}

export interface SheddingTable<Options extends SheddingOptions = SheddingOptions>
  extends Layout<Options, Card, Card> {
  /** Seeds the next rebuilding of the stock. */
  readonly seed: Seed;
}

export interface SheddingView<Options extends SheddingOptions = SheddingOptions>
  extends Layout<Options, Card | null, null> {
  readonly players: readonly (Shedder<Card | null> & { readonly drewOn: Suit | null })[];
}

/** `choice` is a turn's own draw, `penalty` is for an attack, and `forced` is for a card that makes all draw. */
export type DrawCause = 'choice' | 'opening' | 'penalty' | 'forced';

export type SheddingEvent =
  | SeriesEvent
  /** `own` is shorter than what was owed, or empty, when the cards ran out. */
  | {
      readonly kind: 'drew';
      readonly seat: number;
      readonly own: readonly (Card | null)[];
      readonly cause: DrawCause;
    }
  /** The others are not told, since they would learn that the drawn card fits. */
  | { readonly kind: 'kept'; readonly seat: number; readonly card: Card; readonly secret: true }
  /** Nothing to play, and nothing to draw. */
  | { readonly kind: 'passed'; readonly seat: number }
  /** Comes before the draw that needed it. `left` is how many more rebuilds the deal allows. */
  | { readonly kind: 'rebuilt'; readonly left: number }
  | { readonly kind: 'skipped'; readonly seat: number }
  | { readonly kind: 'reversed'; readonly direction: 1 | -1 }
  /** `seat` now owes `penalty` cards, unless it answers. */
  | { readonly kind: 'attacked'; readonly seat: number; readonly penalty: number }
  | { readonly kind: 'last-card'; readonly seat: number }
  /** The opening round is over. */
  | { readonly kind: 'opened' }
  /** `onWild` when the last card was a wild one. */
  | { readonly kind: 'went-out'; readonly seat: number; readonly onWild: boolean }
  | { readonly kind: 'blocked' };

export type SheddingRefusal =
  | SeriesRefusal
  /** The card is neither of `suit` nor of the rank of `top`. */
  | { readonly cause: 'no-match'; readonly suit: Suit; readonly top: Card }
  | { readonly cause: 'name-a-suit'; readonly card: Card }
  | { readonly cause: 'names-no-suit'; readonly card: Card }
  | { readonly cause: 'wild-on-wild'; readonly top: Card }
  /** After a draw, that card is played or kept. */
  | { readonly cause: 'only-drawn'; readonly card: Card }
  /** Play a card of `rank`, or draw the penalty. */
  | { readonly cause: 'must-answer'; readonly rank: number; readonly penalty: number }
  /** The opening round: play a card of `suit`, and draw only with none. */
  | { readonly cause: 'must-open'; readonly suit: Suit }
  /** No pass while there is a card to draw. */
  | { readonly cause: 'play-or-draw' }
  | { readonly cause: 'nothing-to-draw' }
  /** With nothing to draw, no pass while a card fits. */
  | { readonly cause: 'must-play' };

/** What a game brings to {@link sheddingRules}. */
export interface Shedding<Options extends SheddingOptions> {
  readonly lowWins: boolean;
  powers(options: Options): Powers;
  /** Deals from a table that has the whole shuffled pack as its stock. */
  layOut(table: SheddingTable<Options>): SheddingTable<Options>;
  /** What a card counts when it is left in a hand. */
  worth(card: Card): number;
  /** Each seat's points, from what each hand counts. `out` is null in a blocked deal. */
  points(
    values: readonly number[],
    out: { readonly seat: number; readonly onWild: boolean } | null,
  ): number[];
}

type AnyLayout = Layout<SheddingOptions, Card | null, unknown>;

/** The suit to match. Null only on an empty pile after the opening, where any card may go. */
export function currentSuit({ opening, suit, pile }: AnyLayout): Suit | null {
  if (opening > 0) return OPENING_SUIT;
  return suit ?? (pile.length > 0 ? suitOf(pile[pile.length - 1]) : null);
}

/** Whether a draw would bring a card. The stock is never rebuilt in the opening round. */
export function canDraw({ stock, pile, rebuilds, opening }: AnyLayout): boolean {
  return stock.length > 0 || (opening === 0 && rebuilds < MOST_REBUILDS && pile.length > 1);
}

/** Why a card cannot go on the pile, whoever holds it. */
export function misfit(layout: AnyLayout, powers: Powers, card: Card): SheddingRefusal | null {
  const { opening, penalty, pile } = layout;
  const [suit, top, rank] = [currentSuit(layout), pile.at(-1), rankOf(card)];
  if (opening > 0) return suitOf(card) === suit ? null : { cause: 'must-open', suit: OPENING_SUIT };
  if (!suit || !top) return null;
  if (penalty > 0) return rank === rankOf(top) ? null : { cause: 'must-answer', rank: rankOf(top), penalty };
  if (rank === powers.wild)
    return rank === rankOf(top) && !powers.wildOnWild ? { cause: 'wild-on-wild', top } : null;
  return suitOf(card) === suit || rank === rankOf(top) ? null : { cause: 'no-match', suit, top };
}

/** Whether the viewer must name a suit with this card. */
export function namesSuit(view: AnyLayout, powers: Powers, card: Card): boolean {
  return rankOf(card) === powers.wild && view.opening === 0 && view.players[VIEWER].hand.length > 1;
}

function playRefusal(view: SheddingView, powers: Powers, { card, suit }: PlayMove): SheddingRefusal | null {
  if (view.drawn && card !== view.drawn) return { cause: 'only-drawn', card: view.drawn };
  const refusal = misfit(view, powers, card);
  if (refusal) return refusal;
  if (namesSuit(view, powers, card)) return suit ? null : { cause: 'name-a-suit', card };
  // A suit named with a last wild card does no harm.
  const isWild = rankOf(card) === powers.wild && view.opening === 0;
  return suit && !isWild ? { cause: 'names-no-suit', card } : null;
}

function refusalOf(view: SheddingView, powers: Powers, move: Move): SheddingRefusal | null {
  if (move.kind === 'play') return playRefusal(view, powers, move);
  const isDraw = move.kind === 'draw';
  if (!isDraw && (move.kind !== 'pass' || move.cards)) return { cause: 'not-now', due: 'play' };
  const { opening, penalty, drawn, pile } = view;
  const canPlay = ownHand(view).some((card) => !misfit(view, powers, card));
  if (opening > 0 && (canPlay || (!isDraw && canDraw(view))))
    return { cause: 'must-open', suit: OPENING_SUIT };
  if (drawn) return isDraw ? { cause: 'only-drawn', card: drawn } : null;
  if (penalty > 0)
    return isDraw ? null : { cause: 'must-answer', rank: rankOf(pile[pile.length - 1]), penalty };
  if (canDraw(view)) return isDraw ? null : { cause: 'play-or-draw' };
  if (isDraw) return { cause: 'nothing-to-draw' };
  return canPlay ? { cause: 'must-play' } : null;
}

/** One move as it is worked out: each method changes the table and notes what happened. */
class Turn<Options extends SheddingOptions> {
  private readonly events: SheddingEvent[] = [];
  private readonly powers: Powers;

  constructor(
    private readonly game: Shedding<Options>,
    private table: SheddingTable<Options>,
    private readonly seat: number,
  ) {
    this.powers = game.powers(table.options);
  }

  make(move: Move): Applied<SheddingTable<Options>, SheddingEvent> {
    const { seat } = this;
    if (move.kind === 'play') this.play(move);
    else if (move.kind === 'draw') this.draw();
    else this.pass();
    const { players, passes, pile } = this.table;
    const isOut = players[seat].hand.length === 0;
    if (!isOut && passes < players.length) return { table: this.table, events: this.events };
    const out = isOut ? { seat, onWild: rankOf(pile[pile.length - 1]) === this.powers.wild } : null;
    const values = players.map(({ hand }) => sum(hand.map(this.game.worth)));
    this.events.push(out ? { kind: 'went-out', ...out } : { kind: 'blocked' });
    return scored(this.table, this.events, this.game.points(values, out));
  }

  private set(change: Partial<SheddingTable<Options>>): void {
    this.table = { ...this.table, ...change };
  }

  private seatOn(steps: number): number {
    return seatAfter(this.seat, this.table.players.length, steps * this.table.direction);
  }

  private endTurn(steps = 1): void {
    const { opening } = this.table;
    if (opening === 1) this.events.push({ kind: 'opened' });
    this.set({ turn: this.seatOn(steps), drawn: null, opening: Math.max(0, opening - 1) });
  }

  /** Moves cards from the stock to a hand until `isEnough`, or until none can be had. */
  private take(seat: number, cause: DrawCause, isEnough: (cards: readonly Card[]) => boolean): Card[] {
    const own: Card[] = [];
    while (!isEnough(own) && canDraw(this.table)) {
      if (this.table.stock.length === 0) this.rebuild();
      own.push(this.table.stock[0]);
      this.set({ stock: this.table.stock.slice(1) });
    }
    const { hand, misses } = this.table.players[seat];
    this.table = withPlayer(this.table, seat, {
      hand: [...hand, ...own],
      misses: [...afterDrawing(misses, own.length), ...(cause === 'choice' ? this.miss(true) : [])],
    });
    this.events.push({ kind: 'drew', seat, own, cause });
    return own;
  }

  private miss(drew: boolean): Miss[] {
    const [suit, top] = [currentSuit(this.table), this.table.pile.at(-1)];
    return suit && top ? [{ suit, rank: rankOf(top), drew, newer: 0 }] : [];
  }

  /** Notes what a play tells about the rest of the hand. */
  private remember(card: Card, suit: Suit | null): void {
    const { drawn, players } = this.table;
    const { hand, misses, named } = players[this.seat];
    const last = drawn
      ? misses.length - 2
      : misses.findLastIndex((miss) => wouldHaveFitted(card, miss, this.powers.wild));
    this.table = withPlayer(this.table, this.seat, {
      misses: [...afterPlaying(misses, last, hand.length), ...(suit && !drawn ? this.miss(false) : [])],
      named: suit ?? (suitOf(card) === named && !drawn ? null : named),
    });
  }

  private rebuild(): void {
    const { pile, seed } = this.table;
    const rebuilds = this.table.rebuilds + 1;
    this.set({
      stock: shuffled(pile.slice(0, -1), seed),
      pile: pile.slice(-1),
      rebuilds,
      seed: deriveSeed(seed, 1),
    });
    this.events.push({ kind: 'rebuilt', left: MOST_REBUILDS - rebuilds });
  }

  private payPenalty(seat: number): void {
    const { penalty } = this.table;
    this.take(seat, 'penalty', (cards) => cards.length === penalty);
    this.set({ penalty: 0 });
  }

  private draw(): void {
    const { penalty, opening, options } = this.table;
    this.set({ passes: 0 });
    if (penalty > 0) {
      this.payPenalty(this.seat);
      this.endTurn();
      return;
    }
    const endsInFit = (cards: readonly Card[]): boolean =>
      cards.length > 0 && !misfit(this.table, this.powers, cards[cards.length - 1]);
    const isEnough =
      opening > 0 || options.drawUntil ? endsInFit : (cards: readonly Card[]) => cards.length > 0;
    const cards = this.take(this.seat, opening > 0 ? 'opening' : 'choice', isEnough);
    if (endsInFit(cards)) this.set({ drawn: cards[cards.length - 1] });
    else this.endTurn();
  }

  private pass(): void {
    const { seat } = this;
    const { drawn, passes, opening } = this.table;
    this.events.push(drawn ? { kind: 'kept', seat, card: drawn, secret: true } : { kind: 'passed', seat });
    if (!drawn && opening === 0) this.set({ passes: passes + 1 });
    this.endTurn();
  }

  private play({ card, suit: named }: PlayMove): void {
    const { seat } = this;
    const { pile, players, opening } = this.table;
    const left = players[seat].hand.length;
    const suit = (left > 0 && named) || null;
    this.remember(card, suit);
    this.set({ pile: [...pile, card], suit, passes: 0, drawn: null });
    this.events.push({ kind: 'played', seat, card, ...(suit && { suit }) });
    if (left === 1) this.events.push({ kind: 'last-card', seat });
    const rank = opening > 0 ? null : rankOf(card);
    this.force(rank, left === 0);
    if (left === 0) return;
    if (rank === this.powers.reverse) {
      this.set({ direction: this.table.direction === 1 ? -1 : 1 });
      this.events.push({ kind: 'reversed', direction: this.table.direction });
    }
    if (rank === this.powers.skip) this.events.push({ kind: 'skipped', seat: this.seatOn(1) });
    this.endTurn(rank === this.powers.skip ? 2 : 1);
  }

  /** The powers that make others draw. They hold for a last card too, and then allow no answer. */
  private force(rank: number | null, isLast: boolean): void {
    const { attack, allDraw } = this.powers;
    if (rank === allDraw)
      for (let steps = 1; steps < this.table.players.length; steps++)
        this.take(this.seatOn(steps), 'forced', (cards) => cards.length > 0);
    if (!attack || rank !== attack.rank) return;
    this.set({ penalty: this.table.penalty + attack.cost });
    if (isLast) this.payPenalty(this.seatOn(1));
    else this.events.push({ kind: 'attacked', seat: this.seatOn(1), penalty: this.table.penalty });
  }
}

export type SheddingRules<Options extends SheddingOptions = SheddingOptions> = Shedding<Options> &
  SeriesRules<SheddingTable<Options>, SheddingView<Options>, SheddingEvent, SheddingRefusal>;

export function sheddingRules<Options extends SheddingOptions>(
  game: Shedding<Options>,
): SheddingRules<Options> {
  const rules = seriesRules<SheddingTable<Options>, SheddingView<Options>, SheddingEvent, SheddingRefusal>({
    lowWins: game.lowWins,
    start: (empty, seed) =>
      game.layOut({
        ...empty,
        players: empty.players.map((player) => ({ ...player, misses: [], named: null })),
        stock: shuffled(PACK, seed),
        pile: [],
        suit: null,
        drawn: null,
        rebuilds: 0,
        passes: 0,
        opening: 0,
        direction: 1,
        penalty: 0,
        seed: deriveSeed(seed, 1),
      }),
    view(table, seat) {
      const { pile, suit, rebuilds, passes, opening, direction, penalty } = table;
      return {
        ...seriesFrom(seat, table, ({ hand, misses, named }) => ({
          misses,
          named,
          drewOn: drewOn(misses),
          // Hands are shown to be counted.
          ...(table.over && { hand }),
        })),
        ...{ pile, suit, rebuilds, passes, opening, direction, penalty },
        stock: faceDown(table.stock),
        drawn: table.turn === seat ? table.drawn : null,
      };
    },
    candidates(view) {
      const powers = game.powers(view.options);
      const plays = ownHand(view).flatMap((card) =>
        namesSuit(view, powers, card) ? SUITS.map((suit) => ({ ...playOf(card), suit })) : [playOf(card)],
      );
      return [...plays, DRAW, PASS];
    },
    refusal: (view, move) => refusalOf(view, game.powers(view.options), move),
    perform: (table, move, seat) => new Turn(game, table, seat).make(move),
  });
  return { ...game, ...rules };
}

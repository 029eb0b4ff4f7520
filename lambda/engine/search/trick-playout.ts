import { type Card, known, PACK, SUITS, type Suit, without } from '../cards.ts';
import { VIEWER } from '../games.ts';
import { type Move, playOf } from '../moves.ts';
import { seatAfter } from '../seats.ts';
import { ownHand, type Series } from '../series.ts';
import { finishedTricks, openTrick, playedCards, SEATS, TRICKS, type Trick, takerOf } from '../tricks.ts';
import { type Dealer, likelyDealer } from './dealer.ts';
import type { Dice } from './dice.ts';
import { above, below, bitOf, type CardId, cardWithId, give, idOf, NONE, WHOLE_SUIT } from './masks.ts';

export interface TrickView extends Series {
  readonly tricks: readonly Trick[];
}

/** Each card played so far, with its seat and the tricks as they stood before it. */
export function playsIn(tricks: readonly Trick[]): { seat: number; card: Card; before: Trick[] }[] {
  return tricks.flatMap(({ leader, cards }, index) =>
    cards.map((card, turn) => ({
      seat: seatAfter(leader, SEATS, turn),
      card,
      before: [...tricks.slice(0, index), ...(turn > 0 ? [{ leader, cards: cards.slice(0, turn) }] : [])],
    })),
  );
}

/** The view of a seat that is to play from this hand after these tricks. */
export function viewBefore<View extends TrickView>(
  view: View,
  tricks: readonly Trick[],
  hand: readonly Card[],
): View {
  return { ...view, tricks, turn: VIEWER, over: false, players: [{ ...view.players[VIEWER], hand }] };
}

export type MayHold = (seat: number, card: Card) => boolean;

/**
 * Whether a seat may hold a card: it does not if that card would have ruled out one of its plays. `refusal` sees
 * a hand of two cards, the one played and then the one in question.
 */
export function mayHoldIn<View extends TrickView>(
  view: View,
  refusal: (view: View, move: Move) => unknown,
): MayHold {
  const plays = playsIn(view.tricks).map(({ seat, card, before }) => {
    const hand = [card, card];
    return { seat, hand, move: playOf(card), seen: viewBefore(view, before, hand) };
  });
  return (holder, held) =>
    plays.every(({ seat, hand, move, seen }) => {
      hand[1] = held;
      return seat !== holder || !refusal(seen, move);
    });
}

/** A deal of tricks in masks. A game adds its rules of thumb, which use only a seat's own cards and what all have seen. */
export abstract class TrickPlayout {
  /** Four masks for each seat. */
  protected readonly hands = new Int32Array(4 * SEATS);
  /** The hands of the last guess. */
  protected readonly guessed = new Int32Array(4 * SEATS);
  /** By suit, the cards not yet played. */
  protected readonly unplayed = new Int32Array(4);
  /** By suit, the seats that have shown that they hold none. */
  protected readonly voids = new Int32Array(4);
  /** By seat, the summed weights of the cards taken. */
  protected readonly taken = new Int32Array(SEATS);
  protected trumps = NONE;
  protected turn = VIEWER;
  /** The trick in progress: how many cards, the suit led, the winning card and its seat, and the summed weights. */
  protected count = 0;
  protected led = NONE;
  protected top: CardId = NONE;
  protected topSeat = NONE;
  protected pot = 0;
  protected cardsLeft = 0;
  private readonly weights = new Int32Array(64);
  private readonly dealer: Dealer<CardId>;
  /** The state before the trick in progress, and that trick's cards. */
  private readonly start = {
    unplayed: new Int32Array(4).fill(WHOLE_SUIT),
    voids: new Int32Array(4),
    taken: new Int32Array(SEATS),
    cardsLeft: SEATS * TRICKS,
  };
  private readonly open: readonly CardId[];
  private readonly own: readonly CardId[];

  constructor(
    view: TrickView,
    trumps: Suit | null,
    weightOf: (card: Card) => number,
    /** What the guesses keep to, the strictest first. */
    beliefs: readonly MayHold[],
    /** By seat, the cards that are in no hand for now but will be that seat's to play or pass. */
    aside: readonly number[] = [0, 0, 0, 0],
  ) {
    const { start } = this;
    const { tricks, players } = view;
    for (const card of PACK) this.weights[idOf(card)] = weightOf(card);
    this.trumps = trumps ? SUITS.indexOf(trumps) : NONE;
    for (const trick of finishedTricks(tricks)) {
      const ids = trick.cards.map(idOf);
      for (const [turn, id] of ids.entries()) {
        start.unplayed[id >> 4] &= ~bitOf(id);
        start.taken[takerOf(trick, trumps)] += this.weights[id];
        if (id >> 4 !== ids[0] >> 4) start.voids[ids[0] >> 4] |= 1 << seatAfter(trick.leader, SEATS, turn);
      }
      start.cardsLeft -= SEATS;
    }
    this.open = openTrick(tricks).map(idOf);
    this.own = ownHand(view).map(idOf);
    this.dealer = likelyDealer(
      without(PACK, [...playedCards(tricks), ...known(players[VIEWER].hand)]).map(idOf),
      players.map(({ hand }, seat) => (seat === VIEWER ? 0 : hand.length + aside[seat])),
      ...beliefs.map((mayHold) => (seat: number, id: CardId) => mayHold(seat, cardWithId(id))),
    );
    give(this.guessed, VIEWER, this.own);
    this.reset();
  }

  /** The card that rules of thumb play for the seat in `turn`. */
  protected abstract choose(): CardId;

  guess(dice: Dice): void {
    const hands = this.dealer.deal(dice);
    this.guessed.fill(0, 4);
    for (let seat = 1; seat < SEATS; seat++) give(this.guessed, seat, hands[seat]);
  }

  /** Goes back to the viewer's turn on the last guess. */
  protected reset(): void {
    const { start, open } = this;
    this.hands.set(this.guessed);
    this.unplayed.set(start.unplayed);
    this.voids.set(start.voids);
    this.taken.set(start.taken);
    this.cardsLeft = start.cardsLeft;
    this.count = 0;
    this.pot = 0;
    this.turn = (SEATS - open.length) % SEATS;
    for (const id of open) this.put(id);
  }

  protected put(id: CardId): void {
    const { turn } = this;
    const suit = id >> 4;
    this.hands[4 * turn + suit] &= ~bitOf(id);
    this.unplayed[suit] &= ~bitOf(id);
    this.pot += this.weights[id];
    this.cardsLeft--;
    if (this.count === 0) this.led = suit;
    else if (suit !== this.led) this.voids[this.led] |= 1 << turn;
    if (this.tops(id)) {
      this.top = id;
      this.topSeat = turn;
    }
    this.turn = (turn + 1) & 3;
    if (++this.count < SEATS) return;
    this.taken[this.topSeat] += this.pot;
    this.turn = this.topSeat;
    this.count = 0;
    this.pot = 0;
  }

  /** The cards of a suit that the seat in `turn` holds, and those that the other three hold. */
  protected held(suit: number): number {
    return this.hands[4 * this.turn + suit];
  }

  protected others(suit: number): number {
    return this.unplayed[suit] & ~this.held(suit);
  }

  /** Whether a card would top the trick so far. */
  protected tops(id: CardId): boolean {
    return this.count === 0 || (id >> 4 === this.top >> 4 ? id > this.top : id >> 4 === this.trumps);
  }

  /** The suit that the seat in `turn` holds with the most merit. */
  protected bestSuit(meritOf: (suit: number, held: number, others: number) => number): number {
    let choice = NONE;
    let most = Number.NEGATIVE_INFINITY;
    for (let suit = 0; suit < 4; suit++) {
      const held = this.held(suit);
      if (!held) continue;
      const merit = meritOf(suit, held, this.others(suit));
      if (merit > most) {
        most = merit;
        choice = suit;
      }
    }
    return choice;
  }

  /** The seats that play after this one in the trick. */
  protected seatsToCome(): number {
    const seats = ((1 << (3 - this.count)) - 1) << (this.turn + 1);
    return (seats | (seats >> SEATS)) & 15;
  }

  /** The viewer's plays, the favourite first, without those that are no different from an earlier one. */
  protected distinct(moves: readonly Move[], favourite: CardId): { move: Move; card: CardId }[] {
    const plays = moves.flatMap((move) => (move.kind === 'play' ? [{ move, card: idOf(move.card) }] : []));
    const areAlike = (low: CardId, high: CardId): boolean => {
      const suit = low >> 4;
      const rivals = this.start.unplayed[suit] & ~this.guessed[suit];
      return (
        high >> 4 === suit &&
        this.weights[low] === this.weights[high] &&
        !above(below(rivals, high & 15), low & 15)
      );
    };
    return plays
      .sort((a, b) => Number(b.card === favourite) - Number(a.card === favourite) || a.card - b.card)
      .filter(({ card }, index) =>
        plays
          .slice(0, index)
          .every((other) => !areAlike(Math.min(card, other.card), Math.max(card, other.card))),
      );
  }
}

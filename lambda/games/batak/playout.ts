// Batak in masks, with its rules of thumb.

import { SUITS } from '../../engine/cards.ts';
import { countBits } from '../../engine/count-bits.ts';
import { VIEWER } from '../../engine/games.ts';
import { type Move, PASS } from '../../engine/moves.ts';
import type { Dice } from '../../engine/search/dice.ts';
import {
  above,
  type CardId,
  give,
  highest,
  idIn,
  idOf,
  lowest,
  NONE,
  WHOLE_SUIT,
} from '../../engine/search/masks.ts';
import { favouring, type Playout } from '../../engine/search/search.ts';
import { mayHoldIn, playsIn, TrickPlayout } from '../../engine/search/trick-playout.ts';
import { isSameSide } from '../../engine/series.ts';
import { SEATS, TRICKS } from '../../engine/tricks.ts';
import { contractOf, dueIn, forcedBid, leastBid, pointsFor, rules, standingBid, type View } from './rules.ts';

/** The tricks that an unknown partner is counted on for. */
const PARTNER_SHARE = 2.7;
/** A guess may miss what the auction showed by this many tricks more at each try. */
const LENIENCE = 0.2;
const [QUEEN, KING, ACE] = [1 << 10, 1 << 11, 1 << 12];

export interface Line {
  readonly move: Move;
  readonly card?: CardId;
}

/** About how many tricks a seat's thirteen cards take when it names these trumps. */
export function tricksIn(hands: Int32Array, seat: number, trumps: number): number {
  const trumpCount = countBits(hands[4 * seat + trumps]);
  let tricks = 0.95 * trumpCount - 2.1;
  for (let suit = 0; suit < 4; suit++) {
    const held = hands[4 * seat + suit];
    const length = countBits(held);
    if (held & ACE) tricks += suit === trumps ? 0.8 : 1;
    if (held & KING) tricks += length > 1 ? 0.7 : 0.3;
    if (held & QUEEN) tricks += length > 2 ? 0.45 : 0.2;
    if (held & (QUEEN >> 1)) tricks += 0.2;
  }
  return tricks;
}

export function bestTrumps(hands: Int32Array, seat: number): number {
  let choice = 0;
  for (let suit = 1; suit < 4; suit++) {
    const [held, rival] = [hands[4 * seat + suit], hands[4 * seat + choice]];
    if ((countBits(held) - countBits(rival) || held - rival) > 0) choice = suit;
  }
  return choice;
}

export class BatakPlayout extends TrickPlayout implements Playout<Line> {
  readonly lines: readonly Line[];
  private bidder = NONE;
  private bid = 0;
  /** The cards that each seat has played, and with the last guess added, was dealt. */
  private readonly played = new Int32Array(4 * SEATS);
  private readonly dealt = new Int32Array(4 * SEATS);
  /** By seat, the highest bid that it made, the lowest that it declined, and the most that the last guess is worth. */
  private readonly made = [0, 0, 0, 0];
  private readonly declined = [0, 0, 0, 0];
  private readonly limits = [0, 0, 0, 0];
  private readonly standing: { readonly seat: number; readonly tricks: number };

  constructor(private readonly view: View) {
    super(view, view.trumps, () => 1, mayHoldIn(view, rules.refusal));
    for (const { seat, card } of playsIn(view.tricks)) give(this.played, seat, [idOf(card)]);
    for (const [index, { seat, tricks }] of view.bids.entries()) {
      if (tricks) this.made[seat] = tricks;
      else this.declined[seat] = leastBid({ ...view, bids: view.bids.slice(0, index) });
    }
    this.standing = contractOf(view) ?? standingBid(view) ?? { seat: NONE, tricks: forcedBid(view.options) };
    this.bidder = this.standing.seat;
    this.lines = this.firstLines();
  }

  /** The tricks that a seat's side should take with its best trumps. */
  worth(seat: number, hands = this.guessed): number {
    const own = tricksIn(hands, seat, bestTrumps(hands, seat));
    return this.view.options.partners ? 0.85 * own + PARTNER_SHARE + 0.9 : own;
  }

  favouriteTrumps(): number {
    return bestTrumps(this.guessed, VIEWER);
  }

  private isPartner(seat: number, other: number): boolean {
    return seat !== NONE && seat !== other && isSameSide(this.view.options, seat, other);
  }

  private wouldRaise(seat: number, limit: number): boolean {
    return this.bid + (this.isPartner(this.bidder, seat) ? 2.5 : 1) <= Math.min(limit, TRICKS);
  }

  private firstLines(): Line[] {
    const moves = rules.legalMoves(this.view);
    const due = dueIn(this.view);
    if (due === 'play') {
      const favourite = this.choose();
      return this.distinct(moves, favourite).filter(({ card }) => card === favourite || !this.isWaste(card));
    }
    const lines = moves.map((move) => ({ move }));
    if (due === 'trumps') {
      const length = (suit: number): number => countBits(this.guessed[suit]);
      const favourite = this.favouriteTrumps();
      return favouring(lines, (line) => line === lines[favourite]).filter(
        (line) => length(lines.indexOf(line)) >= length(favourite) - 1,
      );
    }
    this.bid = this.standing.tricks;
    const limit = this.worth(VIEWER);
    // A pass, the least bid and the one above it, but never a bid far beyond the hand, nor a close one over a partner.
    const reach = limit + (this.isPartner(this.bidder, VIEWER) ? -0.5 : 1.5);
    const sane = lines.slice(0, 3).filter(({ move }) => move.kind !== 'bid' || move.tricks <= reach);
    return favouring(sane, ({ move }) => this.wouldRaise(VIEWER, limit) && move !== PASS);
  }

  /** A card that does no more than a lower one of its suit would, or a sure winner thrown on another suit. */
  private isWaste(id: CardId): boolean {
    const { count, top, trumps, led } = this;
    const suit = id >> 4;
    const wins = count === 0 || (suit === top >> 4 ? id > top : suit === trumps);
    const held = this.held(suit);
    if (wins) return count === 3 && (id & 15) !== lowest(suit === top >> 4 ? above(held, top & 15) : held);
    return (
      (id & 15) !== lowest(held) || (suit !== led && suit !== trumps && !above(this.others(suit), id & 15))
    );
  }

  override guess(dice: Dice): void {
    for (let tries = 0; ; tries++) {
      super.guess(dice);
      for (let i = 0; i < this.dealt.length; i++) this.dealt[i] = this.guessed[i] | this.played[i];
      if (this.misfit() <= tries * LENIENCE) return;
    }
  }

  /** By how many tricks the last guess is at odds with the bids and the trumps named. */
  private misfit(): number {
    const { dealt, made, declined, limits, standing, view } = this;
    let misfit = 0;
    for (let seat = 0; seat < SEATS; seat++) {
      limits[seat] = this.worth(seat, dealt);
      if (seat === VIEWER) continue;
      misfit += Math.max(0, made[seat] - 0.7 - limits[seat]);
      if (declined[seat]) misfit += Math.max(0, limits[seat] - declined[seat] - 1);
      if (view.trumps && seat === standing.seat) {
        const named = dealt[4 * seat + SUITS.indexOf(view.trumps)];
        misfit += 2 * (countBits(dealt[4 * seat + bestTrumps(dealt, seat)]) - countBits(named));
      }
    }
    return misfit;
  }

  play({ move, card }: Line, points: number[]): number {
    const { taken } = this;
    this.reset();
    const work = this.cardsLeft;
    this.bidder = this.standing.seat;
    this.bid = this.standing.tricks;
    if (card !== undefined) this.put(card);
    else {
      if (move.kind !== 'trumps') this.finishAuction(move);
      this.trumps = move.kind === 'trumps' ? SUITS.indexOf(move.suit) : bestTrumps(this.hands, this.bidder);
      this.turn = this.bidder;
    }
    while (this.cardsLeft > 0) this.put(this.choose());
    const { options } = this.view;
    for (let seat = 0; seat < SEATS; seat++) {
      const cards = taken[seat] + (options.partners ? taken[seat ^ 2] : 0);
      points[seat] = pointsFor(cards / SEATS, this.bid, isSameSide(options, seat, this.bidder));
    }
    return work;
  }

  private finishAuction(move: Move): void {
    let out = 0;
    for (let seat = 0; seat < SEATS; seat++) if (this.declined[seat]) out |= 1 << seat;
    if (move.kind === 'bid') [this.bidder, this.bid] = [VIEWER, move.tricks];
    else out |= 1 << VIEWER;
    for (let seat = 1; out !== 15 && seat !== this.bidder; seat = (seat + 1) % SEATS) {
      if ((out >> seat) & 1) continue;
      if (this.wouldRaise(seat, this.limits[seat])) [this.bidder, this.bid] = [seat, this.bid + 1];
      else out |= 1 << seat;
    }
    if (this.bidder === NONE) this.bidder = (this.view.dealer + 1) % SEATS;
  }

  protected choose(): CardId {
    if (this.count === 0) return this.lead();
    const { led, trumps, top } = this;
    const suit = this.held(led) ? led : trumps;
    const held = this.held(suit);
    if (!held) return this.discard();
    if (suit !== top >> 4) return idIn(suit, lowest(held));
    const winners = above(held, top & 15);
    if (!winners) return idIn(suit, lowest(held));
    // A later seat must beat this card if it can, so only a sure winner is worth more than the least.
    const others = this.others(suit);
    const masters = others ? above(winners, highest(others)) : winners;
    const isWorthIt =
      this.count < 3 && suit === led && masters && !this.mayBeTrumped(suit, this.seatsToCome());
    return idIn(suit, lowest(isWorthIt ? masters : winners));
  }

  /** Whether one of these seats has shown that it lacks the suit, and may still have a trump. */
  private mayBeTrumped(suit: number, seats: number): boolean {
    const { trumps, voids, turn } = this;
    const rivals = this.view.options.partners ? seats & ~(1 << (turn ^ 2)) : seats;
    const lacking = countBits(this.others(suit)) < 2 ? rivals : voids[suit] & rivals;
    return suit !== trumps && this.others(trumps) !== 0 && (lacking & ~voids[trumps]) !== 0;
  }

  private lead(): CardId {
    const { trumps, turn } = this;
    const ownTrumps = countBits(this.held(trumps));
    const isBroken = this.view.options.freeTrumps || this.unplayed[trumps] !== WHOLE_SUIT;
    const isDeclaring = turn === this.bidder || this.isPartner(this.bidder, turn);
    let choice = NONE;
    let most = Number.NEGATIVE_INFINITY;
    for (let suit = 0; suit < 4; suit++) {
      const [held, others] = [this.held(suit), this.others(suit)];
      if (!held) continue;
      const isMaster = held > others;
      const isRuffed = this.mayBeTrumped(suit, this.seatsToCome());
      let merit: number;
      if (suit !== trumps) {
        const length = countBits(held);
        merit =
          isMaster && !isRuffed
            ? 20 + 0.5 * countBits(others)
            : ownTrumps > 0 && !isDeclaring
              ? 5 - length
              : length;
      } else if (!isBroken) merit = -50;
      else if (!others) merit = -5;
      else if (isDeclaring && 2 * ownTrumps >= countBits(others)) merit = isMaster ? 30 : 8;
      else merit = isMaster ? 2 : -10;
      if (merit > most) {
        most = merit;
        choice = idIn(suit, isMaster && !isRuffed ? highest(held) : lowest(held));
      }
    }
    return choice;
  }

  /** The card with the most above it. */
  private discard(): CardId {
    let choice = NONE;
    let most = NONE;
    for (let suit = 0; suit < 4; suit++) {
      const held = this.held(suit);
      const rivals = held ? countBits(above(this.unplayed[suit], lowest(held))) : NONE;
      if (rivals > most) {
        most = rivals;
        choice = idIn(suit, lowest(held));
      }
    }
    return choice;
  }
}

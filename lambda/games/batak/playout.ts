// Batak in masks, with its rules of thumb.

import { heightOf, SUITS, suitOf } from '../../engine/cards.ts';
import { countBits } from '../../engine/count-bits.ts';
import { VIEWER } from '../../engine/games.ts';
import { type Move, PASS, playOf } from '../../engine/moves.ts';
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
import { isSameSide, ownHand } from '../../engine/series.ts';
import { openTrick, SEATS, TRICKS, topCard } from '../../engine/tricks.ts';
import { contractOf, dueIn, forcedBid, leastBid, pointsFor, rules, standingBid, type View } from './rules.ts';

/** The tricks that an unknown partner is counted on for. */
const PARTNER_SHARE = 2.7;
/** A guess may miss what the auction showed by this many tricks more at each try. */
const LENIENCE = 0.2;
const [QUEEN, KING, ACE] = [1 << 10, 1 << 11, 1 << 12];
/** What speaks for a lead, in about hundredths of a trick. Fitted by playing the rules of thumb against themselves. */
const DECLARING = { winner: -12, forcing: 25, allTrumps: 40, topTrump: 5, lowTrump: -16 };
const DEFENDING = { winner: -7, forcing: 10, allTrumps: 0, topTrump: -25, lowTrump: -35 };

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

/** A play is illegal, or is one that few would make: a higher card than it takes to lose, or to win from the last seat. */
function isUnlikely(view: View, move: Move): boolean {
  const [[card, other], trick] = [ownHand(view), openTrick(view.tricks)];
  const isDearer = suitOf(card) === suitOf(other) && heightOf(card) > heightOf(other);
  const isIdle = isDearer && (trick.length === 3 || topCard([...trick, card], view.trumps) !== card);
  return !!rules.refusal(view, move) || (isIdle && !rules.refusal(view, playOf(other)));
}

export class BatakPlayout extends TrickPlayout implements Playout<Line> {
  readonly lines: readonly Line[];
  private bidder = NONE;
  private bid = 0;
  /** Random bits of the last guess: first the seats that play casually, then what settles their leads. */
  private whims = 0;
  /** The cards that each seat has played, and with the last guess added, was dealt. */
  private readonly played = new Int32Array(4 * SEATS);
  private readonly dealt = new Int32Array(4 * SEATS);
  /** By seat, the highest bid that it made, the lowest that it declined, and the most that the last guess is worth. */
  private readonly made = [0, 0, 0, 0];
  private readonly declined = [0, 0, 0, 0];
  private readonly limits = [0, 0, 0, 0];
  private readonly standing: { readonly seat: number; readonly tricks: number };

  constructor(private readonly view: View) {
    super(view, view.trumps, () => 1, [mayHoldIn(view, isUnlikely), mayHoldIn(view, rules.refusal)]);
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
    const held = this.held(suit);
    if (this.tops(id))
      return count === 3 && (id & 15) !== lowest(suit === top >> 4 ? above(held, top & 15) : held);
    return (
      (id & 15) !== lowest(held) || (suit !== led && suit !== trumps && !above(this.others(suit), id & 15))
    );
  }

  override guess(dice: Dice): void {
    this.whims = dice.below(2048) & ~(1 << VIEWER);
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
    const { options, trumps } = this.view;
    // A bidder who thinks about each card takes about a third of a trick more than rules of thumb do.
    if (!trumps && this.bidder === VIEWER && this.whims % 3 === 0) taken[VIEWER] += SEATS;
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
    const isCasual = ((this.whims >> this.turn) & 1) === 1;
    if (this.count === 0) {
      const suit = this.bestSuit((each, held, others) => this.leadMerit(each, held, others, isCasual));
      const held = this.held(suit);
      return idIn(suit, held > this.others(suit) ? highest(held) : lowest(held));
    }
    const { led, trumps, top } = this;
    const suit = this.held(led) ? led : trumps;
    const held = this.held(suit);
    if (!held) return this.discard();
    const winners = suit === top >> 4 ? above(held, top & 15) : 0;
    // A later seat must beat this card if it can, so only a sure winner is worth more than the least. A top trump can wait.
    const isSure = winners && suit !== trumps && held > this.others(suit) && !this.mayBeTrumped(suit);
    return idIn(suit, isSure && this.count < 3 && !isCasual ? highest(held) : lowest(winners || held));
  }

  /** Whether a rival who is still to play has shown that it lacks a side suit, and may still have a trump. */
  private mayBeTrumped(suit: number): boolean {
    const { trumps, voids, turn } = this;
    const rivals = this.seatsToCome() & ~(this.view.options.partners ? 1 << (turn ^ 2) : 0);
    const lacking = countBits(this.others(suit)) < 2 ? rivals : voids[suit] & rivals;
    return this.others(trumps) !== 0 && (lacking & ~voids[trumps]) !== 0;
  }

  /** A casual seat cashes a winner or leads any suit. A careful one first leads low cards, which the others must beat. */
  private leadMerit(suit: number, held: number, others: number, isCasual: boolean): number {
    const { trumps, turn, bidder } = this;
    if (suit === trumps && !this.view.options.freeTrumps && (held | others) === WHOLE_SUIT) return -99;
    if (isCasual) return (held > others ? 4 : 0) + (((this.whims >> (4 + (this.cardsLeft >> 3))) ^ suit) & 3);
    const merits = turn === bidder || this.isPartner(bidder, turn) ? DECLARING : DEFENDING;
    const [length, out] = [countBits(held), countBits(others)];
    if (suit === trumps) {
      if (held < others || !others) return others ? merits.lowTrump : -20;
      return 2 * countBits(above(held, highest(others))) >= out ? merits.allTrumps : merits.topTrump;
    }
    const isRuffed = this.mayBeTrumped(suit);
    if (held > others) return isRuffed ? -5 : this.others(trumps) ? merits.winner - ((3 * out) >> 2) : 60;
    const forLength = this.held(trumps) ? (length === 1 ? 6 : 0) - ((3 * length) >> 1) : length;
    const isSecondBest = countBits(above(others, lowest(held))) === 1;
    return forLength + (isRuffed ? merits.forcing : 0) - (isSecondBest ? 15 : 0);
  }

  /** The card with the most above it. */
  private discard(): CardId {
    const suit = this.bestSuit((each, held) => countBits(above(this.unplayed[each], lowest(held))));
    return idIn(suit, lowest(this.held(suit)));
  }
}

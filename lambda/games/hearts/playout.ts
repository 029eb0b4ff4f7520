// Hearts in masks, with its rules of thumb.

import { type Card, known } from '../../engine/cards.ts';
import { countBits } from '../../engine/count-bits.ts';
import { VIEWER } from '../../engine/games.ts';
import { sum, triples } from '../../engine/lists.ts';
import type { Move } from '../../engine/moves.ts';
import type { Dice } from '../../engine/search/dice.ts';
import {
  above,
  below,
  bitOf,
  type CardId,
  cardWithId,
  give,
  highest,
  idIn,
  idOf,
  lowest,
  NONE,
  WHOLE_SUIT,
} from '../../engine/search/masks.ts';
import type { Playout } from '../../engine/search/search.ts';
import { mayHoldIn, TrickPlayout } from '../../engine/search/trick-playout.ts';
import { ownHand } from '../../engine/series.ts';
import { SEATS, TRICKS } from '../../engine/tricks.ts';
import {
  JACK_OF_DIAMONDS,
  JACK_POINTS,
  MOON,
  PASS_SIZE,
  PASS_STEPS,
  penaltyOf,
  rules,
  type View,
} from './rules.ts';

const [SPADES, HEARTS, DIAMONDS, CLUBS] = [0, 1, 2, 3];
/** Places in a mask. */
const [JACK, QUEEN] = [9, 10];
const QUEEN_BIT = 1 << QUEEN;
const JACK_BIT = 1 << JACK;
/** The jack's weight lies above any sum of penalties, so that one number holds both. */
const JACK_WEIGHT = 32;
const PENALTIES = JACK_WEIGHT - 1;
/** A seat that has taken every point so far is thought to be shooting from so many hearts, with or without the queen. */
const ALARM = { alone: 6, withQueen: 4 } as const;
/** The viewer counts on being seen through this many hearts sooner, and on doing this many points worse than a playout says. */
const CAUTION = { hearts: 3, points: 2.5 } as const;
/** The most losers with which a moon is tried, and with which the queen is taken on purpose for it. */
const MOST_LOSERS = { moon: 3, queen: 1 } as const;
/** So many spades guard the queen and the cards above her. */
const GUARDED = 5;
/** While the others hold so many of a suit, nobody is expected to be out of it. */
const PLENTY = 7;
/** Passes are made up from so many of the most dangerous cards. */
const PASS_POOL = 7;

export interface Line {
  readonly move: Move;
  readonly cards: readonly CardId[];
  /** The viewer goes on to try for the moon. */
  readonly shoots: boolean;
}

/** A card that the viewer passed is with its receiver until it is played. */
export function mayHold(view: View): (seat: number, card: Card) => boolean {
  const fitsPlay = mayHoldIn(view, rules.refusal);
  const passed = known(view.players[VIEWER].passed);
  return (seat, card) => (passed.includes(card) ? seat === PASS_STEPS[view.pass] : fitsPlay(seat, card));
}

export class HeartsPlayout extends TrickPlayout implements Playout<Line> {
  readonly lines: readonly Line[];
  private shoots = false;
  /** The hands of the last guess after the other three have passed, and what the viewer gets. */
  private readonly exchanged = new Int32Array(4 * SEATS);

  constructor(
    private readonly view: View,
    mayShoot: boolean,
  ) {
    const weightOf = (card: Card): number =>
      view.options.jackOfDiamonds && card === JACK_OF_DIAMONDS ? JACK_WEIGHT : penaltyOf(card);
    const aside = view.players.map(({ passed }) => (view.choosing ? passed.length : 0));
    super(view, null, weightOf, [mayHold(view)], aside);
    const isOpen = mayShoot && this.isAlone(VIEWER) && this.isMoonInReach();
    const lines = (shoots: boolean): Line[] => (view.choosing ? this.passes(shoots) : this.plays(shoots));
    const plain = lines(false);
    // The search tells moves apart by identity.
    const shared = (line: Line): Line => ({
      ...line,
      move: plain.find(({ cards }) => `${cards}` === `${line.cards}`)?.move ?? line.move,
    });
    this.lines = [...plain, ...(isOpen ? lines(true).map(shared) : [])];
  }

  /** The seat that is shooting the moon as far as the seat in `turn` can tell, or `NONE`. */
  shooter(): number {
    if (this.shoots && this.turn === VIEWER && this.isAlone(VIEWER)) return VIEWER;
    return this.suspect();
  }

  override guess(dice: Dice): void {
    super.guess(dice);
    if (!this.view.choosing) return;
    this.reset();
    const passes = [1, 2, 3].map((seat) => this.throwAway(seat, PASS_SIZE));
    for (const [index, cards] of passes.entries())
      give(this.hands, (index + 1 + PASS_STEPS[this.view.pass]) % SEATS, cards);
    this.exchanged.set(this.hands);
  }

  play({ cards, shoots }: Line, points: number[]): number {
    const { hands, taken, unplayed } = this;
    const { choosing, pass, options } = this.view;
    this.reset();
    this.shoots = shoots;
    const before = this.cardsLeft;
    if (choosing) {
      hands.set(this.exchanged);
      for (const id of cards) hands[id >> 4] &= ~bitOf(id);
      give(hands, PASS_STEPS[pass], cards);
      while (!(this.held(CLUBS) & 1)) this.turn++;
    }
    this.put(choosing ? idIn(CLUBS, 0) : cards[0]);
    const jack = options.jackOfDiamonds ? JACK_BIT : 0;
    while (this.count > 0 || unplayed[HEARTS] || unplayed[SPADES] & QUEEN_BIT || unplayed[DIAMONDS] & jack)
      this.put(this.choose());
    let isMoon = false;
    for (let seat = 0; seat < SEATS; seat++) isMoon ||= (taken[seat] & PENALTIES) === MOON;
    for (let seat = 0; seat < SEATS; seat++) {
      const own = taken[seat] & PENALTIES;
      const withMoon = MOON - own - (options.moonSubtracts ? MOON : 0);
      points[seat] = (isMoon ? withMoon : own) + (taken[seat] >= JACK_WEIGHT ? JACK_POINTS : 0);
    }
    if (shoots) points[VIEWER] += CAUTION.points;
    return before - this.cardsLeft;
  }

  /** No other seat has taken a point. */
  private isAlone(seat: number): boolean {
    const { taken } = this;
    return ((taken[(seat + 1) & 3] | taken[(seat + 2) & 3] | taken[(seat + 3) & 3]) & PENALTIES) === 0;
  }

  /** The cards of a suit that may lose a trick once the sure winners have been led. */
  private losersIn(suit: number): number {
    const [held, others] = [this.held(suit), this.others(suit)];
    const winners = others ? countBits(above(held, highest(others))) : TRICKS;
    return 2 * winners >= countBits(others) ? 0 : countBits(held) - winners;
  }

  private losers(): number {
    return sum([SPADES, HEARTS, DIAMONDS, CLUBS].map((suit) => this.losersIn(suit)));
  }

  /** A player who already has the queen has little to lose by trying. */
  private isMoonInReach(): boolean {
    if ((this.taken[VIEWER] & PENALTIES) >= 13) return true;
    const passed = this.view.choosing ? PASS_SIZE : 0;
    return this.losersIn(HEARTS) <= passed && this.losers() <= MOST_LOSERS.moon + passed;
  }

  private suspect(): number {
    for (let seat = 0; seat < SEATS; seat++) {
      const points = this.taken[seat] & PENALTIES;
      if (points === 0) continue;
      const alarm =
        (points < 13 ? ALARM.alone : 13 + ALARM.withQueen) -
        (this.shoots && seat === VIEWER ? CAUTION.hearts : 0);
      return points >= alarm && this.isAlone(seat) ? seat : NONE;
    }
    return NONE;
  }

  private passes(shoots: boolean): Line[] {
    this.reset();
    const hand = ownHand(this.view).map(idOf);
    const spades = countBits(this.held(SPADES));
    const keepsSpades = spades >= GUARDED && spades <= TRICKS - PASS_SIZE;
    const ordered = shoots
      ? hand.toSorted((a, b) => this.strength(a) - this.strength(b) || a - b)
      : this.throwAway(VIEWER, TRICKS).filter((id) => !keepsSpades || id >> 4 !== SPADES);
    const voiding = [HEARTS, DIAMONDS, CLUBS]
      .map((suit) => ordered.filter((id) => id >> 4 === suit))
      .filter(({ length }) => length <= PASS_SIZE)
      .map((suit) => [...new Set([...suit, ...ordered])].slice(0, PASS_SIZE));
    const all = [...triples(ordered.slice(0, shoots ? PASS_SIZE + 1 : PASS_POOL)), ...voiding];
    const distinct = new Map(all.map((cards) => [`${cards.sort((a, b) => a - b)}`, cards]));
    return [...distinct.values()].map((cards) => ({
      move: { kind: 'pass', cards: cards.map(cardWithId) },
      cards,
      shoots,
    }));
  }

  /** How much a card helps toward the moon. A low heart is the surest way to lose it. */
  private strength(id: CardId): number {
    const suit = id >> 4;
    const losers = countBits(above(this.others(suit), id & 15));
    return 1.5 * countBits(this.held(suit)) - (suit === HEARTS ? 1.6 : 1) * losers;
  }

  private plays(shoots: boolean): Line[] {
    this.shoots = shoots;
    const favourite = this.view.tricks.length > 0 ? this.choose() : NONE;
    const all = this.distinct(rules.legalMoves(this.view), favourite);
    this.shoots = false;
    const isStop = !shoots && this.stopsMoon(favourite);
    const isSound = (card: CardId): boolean => {
      if (shoots) return !this.takesQueen(card) || this.losers() <= MOST_LOSERS.queen;
      if (card === favourite || isStop) return card === favourite || this.stopsMoon(card);
      // The first trick holds no points, so nothing is gained by playing under it.
      if (this.view.tricks.length === 1 && this.count > 0 && card >> 4 === this.led) return false;
      return !this.takesQueen(card) && !this.invitesQueen(card) && !this.isBadLead(card);
    };
    const sound = all.filter(({ card }) => isSound(card));
    return sound.map(({ move, card }) => ({ move, cards: [card], shoots }));
  }

  /** A suit that nobody can follow, or a spade that strips the guards from the viewer's own queen. */
  private isBadLead(id: CardId): boolean {
    const [suit, held] = [id >> 4, this.held(id >> 4)];
    if (this.count > 0) return false;
    if (this.others(suit) === 0) return this.others(HEARTS) !== 0;
    return (
      suit === SPADES && (held & QUEEN_BIT) !== 0 && bitOf(id) !== QUEEN_BIT && countBits(held) < GUARDED
    );
  }

  /** Leads or plays the queen where she may win, or tops a trick that holds her, with a safer card in hand. */
  private takesQueen(id: CardId): boolean {
    const { top, count, pot, topSeat } = this;
    const isQueen = id === idIn(SPADES, QUEEN);
    if (count === 0) return isQueen && (below(this.others(SPADES), QUEEN) !== 0 || this.others(SPADES) === 0);
    if (id >> 4 !== top >> 4 || id < top) return false;
    if (isQueen) return this.held(SPADES) !== QUEEN_BIT;
    const mayBeShooting = this.isAlone(topSeat) && (this.taken[topSeat] & PENALTIES) > 0;
    return (pot & PENALTIES) >= 13 && below(this.held(id >> 4), top & 15) !== 0 && !mayBeShooting;
  }

  /** Plays a sure winner, by choice, where a seat to come may well drop the queen on it. */
  private invitesQueen(id: CardId): boolean {
    const { top, count } = this;
    const [suit, others] = [id >> 4, this.others(id >> 4)];
    const couldDuck = suit === this.led && id > top && below(this.held(suit), top & 15) !== 0;
    if (count === 3 || (count > 0 && !couldDuck) || !(this.others(SPADES) & QUEEN_BIT)) return false;
    return suit === SPADES ? (id & 15) > QUEEN : !above(others, id & 15) && countBits(others) < PLENTY;
  }

  /** Takes a few points from a shooter. Guesses underrate the danger, since a real shooter holds more winners than chance deals. */
  private stopsMoon(id: CardId): boolean {
    const { top, count, pot } = this;
    const points = pot & PENALTIES;
    const tops = count > 0 && id >> 4 === top >> 4 && id > top && id !== idIn(SPADES, QUEEN);
    return tops && points > 0 && points < 13 && this.topSeat === this.suspect();
  }

  /** Takes a seat's most dangerous cards from its hand, the worst first. */
  private throwAway(seat: number, count: number): CardId[] {
    const cards: CardId[] = [];
    this.turn = seat;
    while (cards.length < count) {
      const id = this.mostDangerous(true, true);
      this.hands[4 * seat + (id >> 4)] &= ~bitOf(id);
      cards.push(id);
    }
    return cards;
  }

  /** The card most likely to take points later: high, in a suit with few low cards to guard it. */
  private mostDangerous(allowsPoints: boolean, isPass: boolean): CardId {
    let choice = NONE;
    let most = Number.NEGATIVE_INFINITY;
    for (let suit = 0; suit < 4; suit++) {
      const held = this.held(suit);
      let mask = allowsPoints ? held : suit === HEARTS ? 0 : suit === SPADES ? held & ~QUEEN_BIT : held;
      if (suit === DIAMONDS && this.view.options.jackOfDiamonds && mask !== JACK_BIT) mask &= ~JACK_BIT;
      if (!mask) continue;
      const others = this.others(suit);
      const place = suit === SPADES && mask & QUEEN_BIT ? QUEEN : highest(mask);
      let danger = others
        ? countBits(below(others, place)) + 1.5 * countBits(below(others, lowest(held))) - countBits(held)
        : -20;
      if (suit === HEARTS) danger += 3;
      else if (suit === DIAMONDS && place === JACK && this.view.options.jackOfDiamonds) danger = -40;
      else if (suit === SPADES && this.unplayed[SPADES] & QUEEN_BIT) {
        const isGuarded = countBits(below(held, QUEEN)) > 3;
        if (place < QUEEN) danger -= 15;
        else if (place === QUEEN && !isPass) danger = 99;
        else if (!isGuarded) danger += place === QUEEN ? 40 : 25;
      }
      if (danger > most) {
        most = danger;
        choice = idIn(suit, place);
      }
    }
    return choice;
  }

  protected choose(): CardId {
    const shooter = this.shooter();
    if (this.count === 0) return this.lead(shooter === this.turn);
    if (!this.held(this.led)) return this.discard(shooter);
    return idIn(this.led, shooter === NONE ? this.follow() : this.followNearMoon(shooter));
  }

  private lead(isShooting: boolean): CardId {
    const { unplayed } = this;
    const isQueenOut = (unplayed[SPADES] & QUEEN_BIT) !== 0;
    const isBroken = unplayed[HEARTS] !== WHOLE_SUIT || (this.view.options.queenBreaks && !isQueenOut);
    let choice = idIn(HEARTS, lowest(this.held(HEARTS)));
    let most = Number.NEGATIVE_INFINITY;
    for (let suit = 0; suit < 4; suit++) {
      const held = this.held(suit);
      if (!held || (suit === HEARTS && !isBroken)) continue;
      const others = this.others(suit);
      let place = lowest(suit === SPADES && held !== QUEEN_BIT ? held & ~QUEEN_BIT : held);
      let merit: number;
      if (isShooting) {
        const isMaster = held > others;
        // A loser is best given up at once, while the others can still follow and so throw no points on it.
        const hasLoser =
          above(others, lowest(held)) !== 0 &&
          countBits(others) >= PLENTY &&
          this.isAlone((this.turn + 1) & 3);
        if (isMaster && !(hasLoser && suit !== HEARTS && countBits(held) < 5)) place = highest(held);
        else if (suit === HEARTS) place = highest(held);
        merit = (isMaster ? 20 : 0) + countBits(held) - (suit === HEARTS ? 8 : 0);
      } else {
        const [over, under] = [countBits(above(others, place)), countBits(below(others, place))];
        const voids = countBits(this.voids[suit] & ~(1 << this.turn));
        merit = others
          ? (over ? Math.min(over, 5) - under * (1 + voids) : -12 - 4 * voids) - 0.5 * countBits(held)
          : -50;
        if (suit === SPADES && isQueenOut) merit += held < QUEEN_BIT ? 6 : place >= QUEEN ? -30 : -6;
      }
      if (merit > most) {
        most = merit;
        choice = idIn(suit, place);
      }
    }
    return choice;
  }

  /** The place of the card to follow with. */
  private follow(): number {
    const { led, pot } = this;
    const [held, others, top] = [this.held(led), this.others(led), this.top & 15];
    const isLast = this.count === 3;
    let mask = held;
    if (led === SPADES) {
      if (held & QUEEN_BIT && top > QUEEN) return QUEEN;
      const risky = others & QUEEN_BIT && !isLast ? above(WHOLE_SUIT, Math.max(top, JACK)) : QUEEN_BIT;
      mask = held & ~risky || held & ~QUEEN_BIT || held;
    } else if (led === DIAMONDS && this.view.options.jackOfDiamonds) {
      if (held & JACK_BIT && top < JACK && (isLast || others < JACK_BIT) && pot < 10) return JACK;
      mask = held & ~JACK_BIT || held;
      if (pot >= JACK_WEIGHT && (pot & PENALTIES) < 10) return highest(mask);
    }
    const isFirstTrick = this.cardsLeft > SEATS * (TRICKS - 1);
    const isCalm = led !== HEARTS && countBits(others) >= PLENTY && !(this.voids[led] & this.seatsToCome());
    if (isFirstTrick || (pot === 0 && (isLast || isCalm))) return highest(mask);
    if (below(mask, top)) return highest(below(mask, top));
    return isLast || !above(others, lowest(mask)) ? highest(mask) : lowest(mask);
  }

  /** The shooter takes what holds points, and the others try to take one such trick from it. */
  private followNearMoon(shooter: number): number {
    const held = this.held(this.led);
    const mask = (this.led === SPADES && held & ~QUEEN_BIT) || held;
    const canWin = above(mask, this.top & 15) !== 0;
    if (shooter === this.turn) {
      if (!above(held, this.top & 15)) return lowest(mask);
      return this.count === 3 ? lowest(above(held, this.top & 15)) : highest(held);
    }
    const isShooters = this.topSeat === shooter || ((this.seatsToCome() >> shooter) & 1) === 1;
    if (!isShooters) return this.follow();
    return canWin && this.pot & PENALTIES ? highest(mask) : lowest(mask);
  }

  private discard(shooter: number): CardId {
    const allowsPoints = this.cardsLeft <= SEATS * (TRICKS - 1);
    if (shooter !== NONE && (shooter === this.turn || shooter === this.topSeat)) {
      // Both sides keep their high cards and their points.
      let choice = NONE;
      for (let suit = 0; suit < 4; suit++) {
        const mask = suit === HEARTS ? 0 : suit === SPADES ? this.held(suit) & ~QUEEN_BIT : this.held(suit);
        if (mask && (choice === NONE || lowest(mask) < (choice & 15))) choice = idIn(suit, lowest(mask));
      }
      if (choice !== NONE) return choice;
      if (this.held(HEARTS)) return idIn(HEARTS, lowest(this.held(HEARTS)));
    }
    const choice = this.mostDangerous(allowsPoints, false);
    return choice === NONE ? this.mostDangerous(true, false) : choice;
  }
}

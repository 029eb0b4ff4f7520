// Pişti in small numbers, with its rules of thumb.

import { type Card, JACK, known, PACK, rankOf, without } from '../../engine/cards.ts';
import { VIEWER } from '../../engine/games.ts';
import { type Move, playOf } from '../../engine/moves.ts';
import { type Dealer, likelyDealer } from '../../engine/search/dealer.ts';
import type { Dice } from '../../engine/search/dice.ts';
import { favouring, type Playout } from '../../engine/search/search.ts';
import { seatAfter } from '../../engine/seats.ts';
import { isSameSide, ownHand } from '../../engine/series.ts';
import {
  captures,
  cardsTaken,
  HAND_SIZE,
  MOST_CARDS,
  PISTI,
  pointsOf,
  pointsSeen,
  type View,
} from './rules.ts';

/** A card's rank, plus sixteen times its points. Suits do not matter otherwise. */
type Face = number;

/** A playout stops after so many more hands: what follows adds only noise. */
const HANDS_AHEAD = 1;
/** A card toward the most cards, in points. */
const CARD_WORTH = 0.2;

export interface Line {
  readonly move: Move;
  readonly face: Face;
}

function faceOf(card: Card): Face {
  return rankOf(card) + 16 * pointsOf(card);
}

export function unseenCards({ pile, players }: View): Card[] {
  return without(PACK, [...pile, ...players.flatMap(({ hand, captured }) => [...hand, ...captured])]);
}

/** By seat, the ranks that it has let lie on the pile since the hands were dealt, and so is taken not to hold. */
function ranksDeclined({ pile, players }: View): number[] {
  const declined = players.map(() => 0);
  const plays = players.reduce((count, { hand }) => count + HAND_SIZE - hand.length, 0);
  for (let back = 1; back <= plays; back++) {
    const under = pile.at(-back - 1);
    if (under) declined[seatAfter(VIEWER, players.length, -back)] |= 1 << rankOf(under);
  }
  return declined;
}

export class PistiPlayout implements Playout<Line> {
  readonly lines: readonly Line[];
  private readonly seats: number;
  /** Its first hand is all that is in no hand: the stock, then the face-down cards. */
  private readonly dealer: Dealer<Face>;
  /** Four places for each seat, of which `sizes` are in use. */
  private readonly hands: Int32Array;
  private readonly sizes: Int32Array;
  /** By rank, how many cards all have seen. */
  private readonly seen = new Int32Array(16);
  /** By seat, its side's points and cards. */
  private readonly points: Int32Array;
  private readonly cards: Int32Array;
  private readonly start;
  private top = 0;
  private pileSize = 0;
  private pilePoints = 0;

  constructor(private readonly view: View) {
    const { players, pile } = view;
    const unseen = unseenCards(view).map(faceOf);
    const sizes = players.map(({ hand }) => hand.length);
    const declined = ranksDeclined(view);
    const rest = sizes.slice(1).reduce((left, size) => left - size, unseen.length);
    this.dealer = likelyDealer(
      unseen,
      sizes.with(VIEWER, rest),
      (seat, face) => seat === VIEWER || !((declined[seat] >> (face & 15)) & 1),
    );
    this.seats = players.length;
    this.hands = new Int32Array(HAND_SIZE * this.seats);
    [this.sizes, this.points, this.cards] = [0, 1, 2].map(() => new Int32Array(this.seats));
    const seen = new Int32Array(16);
    for (const card of known([...pile, ...players.flatMap(({ captured }) => captured)])) seen[rankOf(card)]++;
    const faces = known(pile).map(faceOf);
    this.start = {
      seen,
      sizes,
      own: ownHand(view)
        .map(faceOf)
        .sort((a, b) => a - b),
      points: pointsSeen(view),
      cards: cardsTaken(view),
      top: (faces.at(-1) ?? 0) & 15,
      pilePoints: faces.reduce((total, face) => total + (face >> 4), 0),
    };
    this.reset();
    const favourite = this.hands[this.choose(VIEWER)];
    // A jack that takes nothing is thrown away, and a match is always worth taking.
    const hand = ownHand(view).toSorted();
    const matches = hand.filter(
      (card) => captures(pile, card) && (rankOf(card) !== JACK || this.top === JACK),
    );
    const sound =
      matches.length > 0 ? matches : hand.filter((card) => pile.length > 0 || rankOf(card) !== JACK);
    const lines = (sound.length > 0 ? sound : hand).map((card) => ({
      move: playOf(card),
      face: faceOf(card),
    }));
    const distinct = lines.filter(
      ({ face }, index) => lines.findIndex((line) => line.face === face) === index,
    );
    this.lines = favouring(distinct, ({ face }) => face === favourite);
  }

  guess(dice: Dice): void {
    dice.shuffle(this.dealer.deal(dice)[VIEWER]);
  }

  private reset(): void {
    const { start, hands } = this;
    for (let seat = 0; seat < this.seats; seat++) {
      const hand = seat === VIEWER ? start.own : this.dealer.hands[seat];
      for (let i = 0; i < hand.length; i++) hands[HAND_SIZE * seat + i] = hand[i];
      this.sizes[seat] = start.sizes[seat];
      this.points[seat] = start.points[seat];
      this.cards[seat] = start.cards[seat];
    }
    this.seen.set(start.seen);
    this.top = start.top;
    this.pileSize = this.view.pile.length;
    this.pilePoints = start.pilePoints;
  }

  play({ face }: Line, points: number[]): number {
    const { hands, sizes, seats, view } = this;
    const rest = this.dealer.hands[VIEWER];
    this.reset();
    let [next, work, last] = [0, 0, view.lastCapture];
    for (let i = 1; i <= view.faceDown; i++) this.pilePoints += rest[rest.length - i] >> 4;
    for (let seat = VIEWER, dealt = 0; ; seat = (seat + 1) % seats) {
      if (sizes[seat] === 0) {
        if (next === view.stock.length || dealt++ === HANDS_AHEAD) break;
        const size = Math.min(HAND_SIZE, (view.stock.length - next) / seats);
        for (let i = 0; i < hands.length; i++) if (i % HAND_SIZE < size) hands[i] = rest[next++];
        sizes.fill(size);
      }
      const place = work++ === 0 ? hands.indexOf(face) : this.choose(seat);
      const isLast = next === view.stock.length && sizes[seat] === 1 && sizes[(seat + 1) % seats] === 0;
      if (this.put(seat, place, isLast)) last = seat;
    }
    const isEnd = next === view.stock.length;
    if (isEnd && last !== null) this.gather(last, 0);
    this.count(points, isEnd);
    return work;
  }

  /** Before the end, a lead in cards counts as a share of the points for most cards. */
  private count(points: number[], isEnd: boolean): void {
    const { cards, seats, view } = this;
    for (let seat = 0; seat < seats; seat++) {
      let most = 0;
      for (let other = 0; other < seats; other++)
        if (!isSameSide(view.options, seat, other)) most = Math.max(most, cards[other]);
      const lead = cards[seat] - most;
      const share = isEnd ? Number(lead > 0) : 0.5 + lead / (2 * Math.hypot(lead, view.stock.length / 2));
      points[seat] = this.points[seat] + MOST_CARDS * share;
    }
  }

  /** Plays the card at a place of `hands`, and tells whether it captured. */
  private put(seat: number, place: number, isLast: boolean): boolean {
    const { hands, top, pileSize } = this;
    const face = hands[place];
    const rank = face & 15;
    hands[place] = hands[HAND_SIZE * seat + --this.sizes[seat]];
    this.seen[rank]++;
    this.top = rank;
    this.pileSize++;
    this.pilePoints += face >> 4;
    if (pileSize === 0 || (rank !== top && rank !== JACK)) return false;
    const isPisti = pileSize === 1 && rank === top && !isLast;
    this.gather(seat, isPisti ? (rank === JACK ? 2 * PISTI : PISTI) : 0);
    return true;
  }

  private gather(taker: number, bonus: number): void {
    for (let seat = 0; seat < this.seats; seat++) {
      if (!isSameSide(this.view.options, seat, taker)) continue;
      this.points[seat] += this.pilePoints + bonus;
      this.cards[seat] += this.pileSize;
    }
    this.top = this.pileSize = this.pilePoints = 0;
  }

  /** The place in `hands` of the card to play: a match, a jack on any pile, or the card least likely to be matched. */
  private choose(seat: number): number {
    const { hands, pileSize } = this;
    const [first, size] = [HAND_SIZE * seat, this.sizes[seat]];
    const stake = pileSize === 0 ? PISTI : this.pilePoints + CARD_WORTH * pileSize;
    let choice = first;
    let most = Number.NEGATIVE_INFINITY;
    for (let place = first; place < first + size; place++) {
      const [rank, points] = [hands[place] & 15, hands[place] >> 4];
      let unseen = 4 - this.seen[rank];
      for (let other = first; other < first + size; other++) if ((hands[other] & 15) === rank) unseen--;
      let merit = -0.1 * unseen * (stake + points + 0.5) - 0.3 * points;
      if (rank === this.top) merit = 99 + points;
      else if (rank === JACK) merit = pileSize === 0 ? -99 : 50;
      if (merit > most) {
        most = merit;
        choice = place;
      }
    }
    return choice;
  }
}

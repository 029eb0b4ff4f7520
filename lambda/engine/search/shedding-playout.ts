// A shedding game in masks, with its rules of thumb.

import { type Card, ofSuit, PACK, SUITS, suitOf, without } from '../cards.ts';
import { countBits } from '../count-bits.ts';
import { VIEWER } from '../games.ts';
import { wouldHaveFitted } from '../misses.ts';
import { formatMove, type Move } from '../moves.ts';
import { ownHand } from '../series.ts';
import {
  currentSuit,
  MOST_REBUILDS,
  type SheddingOptions,
  type SheddingRules,
  type SheddingView,
} from '../shedding.ts';
import { Dice } from './dice.ts';
import { bitOf, type CardId, give, idIn, idOf, lowest, NONE, placeOfRank, WHOLE_SUIT } from './masks.ts';
import { favouring, type Playout } from './search.ts';

/** Going out first is worth this many points beyond what it scores. */
const GOING_OUT = 200;
/** After so many picks, an unlikely card will do. */
const MOST_TRIES = 24;

/** What speaks for a card, fitted by playing the rules of thumb against players who choose at random. */
const MERIT = {
  held: 5,
  followUp: 6,
  suitGone: 7,
  rankGone: 4,
  twin: -5,
  change: 4,
  skip: 12,
  urgent: 8,
  wasted: -6,
  wild: -50,
  heldWhenNaming: 12,
} as const;
/** The viewer draws to save a wild card while it has so many other cards for each, and every rival holds so many. */
const SAVING = { plainEach: 2, rivalCards: 3 } as const;

export interface Line {
  readonly move: Move;
  /** `NONE` for a draw or a pass. */
  readonly card: CardId;
  readonly suit: number;
}

/** One card of another hand, with the cards that it is likely to be, as a mask for each suit. */
interface Slot {
  readonly seat: number;
  readonly likely: Int32Array;
}

/** The narrowest come first. A card fitted none of the misses that it was held through. */
function slotsOf({ players }: SheddingView, unseen: readonly Card[], wild: number): Slot[] {
  const slots = players.flatMap(({ hand, misses, named }, seat) =>
    (seat === VIEWER ? [] : hand).map((_, age) => {
      const held = unseen.filter((card) =>
        misses.every((miss) => miss.newer > age || !wouldHaveFitted(card, miss, wild)),
      );
      const ofNamed = age === 0 && named ? ofSuit(held, named) : [];
      return { seat, cards: ofNamed.length > 0 ? ofNamed : held };
    }),
  );
  return slots
    .sort((a, b) => a.cards.length - b.cards.length)
    .map(({ seat, cards }) => {
      const likely = new Int32Array(4);
      give(likely, 0, cards.map(idOf));
      return { seat, likely };
    });
}

export class SheddingPlayout<Options extends SheddingOptions> implements Playout<Line> {
  readonly lines: readonly Line[];
  private readonly seats: number;
  private readonly unseen: readonly CardId[];
  private readonly slots: readonly Slot[];
  private guessedStock: readonly CardId[];
  private readonly guessed: Int32Array;
  private readonly hands: Int32Array;
  private readonly sizes: Int32Array;
  private readonly worths = new Int32Array(64);
  /** The bit of each rank that has a power, or 0. */
  private readonly bits: Readonly<Record<'wild' | 'skip' | 'reverse' | 'attack' | 'allDraw', number>>;
  private readonly attackCost: number;
  private readonly wildOnWild: boolean;
  private readonly start: {
    readonly pile: readonly CardId[];
    readonly piled: Int32Array;
    readonly suit: number;
  };
  private seed = 0;
  /**
   * Each seat draws from a lane of its own: every so many cards of the stock, from the place in `lanes`. So a
   * seat draws the same cards whichever line is played, and fewer guesses tell the lines apart.
   */
  private readonly lanes: Int32Array;
  private stock: readonly CardId[] = [];
  private stockSize = 0;
  private readonly pile: CardId[] = [];
  private pileSize = 0;
  /** The pile's cards by suit. */
  private readonly piled = new Int32Array(4);
  /** The bit of the top card, or 0. */
  private top = 0;
  private suit = NONE;
  private turn = VIEWER;
  private step = 1;
  private penalty = 0;
  private opening = 0;
  private rebuilds = 0;
  private passes = 0;

  constructor(
    private readonly view: SheddingView<Options>,
    private readonly rules: SheddingRules<Options>,
  ) {
    const { players, pile } = view;
    const { wild, skip, reverse, attack, allDraw, wildOnWild } = rules.powers(view.options);
    const bit = (rank?: number): number => (rank ? 1 << placeOfRank(rank) : 0);
    this.bits = {
      wild: bit(wild),
      skip: bit(skip),
      reverse: bit(reverse),
      attack: bit(attack?.rank),
      allDraw: bit(allDraw),
    };
    [this.attackCost, this.wildOnWild, this.seats] = [attack?.cost ?? 0, wildOnWild, players.length];
    for (const card of PACK) this.worths[idOf(card)] = rules.worth(card);
    const unseen = without(PACK, [...pile, ...ownHand(view)]);
    this.unseen = unseen.map(idOf);
    this.guessedStock = this.unseen.slice(0, view.stock.length);
    this.slots = slotsOf(view, unseen, wild);
    this.guessed = new Int32Array(4 * this.seats);
    this.hands = this.guessed.slice();
    this.sizes = new Int32Array(this.seats);
    this.lanes = new Int32Array(this.seats);
    give(this.guessed, VIEWER, ownHand(view).map(idOf));
    const suit = currentSuit(view);
    this.start = { pile: pile.map(idOf), piled: new Int32Array(4), suit: suit ? SUITS.indexOf(suit) : NONE };
    give(this.start.piled, 0, this.start.pile);
    this.reset();
    this.lines = this.firstLines();
  }

  /** Every play that names a suit still held, and a draw or a pass only to save a wild card. */
  private firstLines(): Line[] {
    const { view, bits } = this;
    const hand = ownHand(view);
    const isHeld = (move: Move): boolean =>
      move.kind !== 'play' ||
      !move.suit ||
      hand.some((card) => suitOf(card) === move.suit && bitOf(idOf(card)) !== bits.wild) ||
      move.suit === SUITS[this.suitToName()];
    const all = this.rules
      .legalMoves(view)
      .filter(isHeld)
      .sort((a, b) => (formatMove(a) < formatMove(b) ? -1 : 1))
      .map((move) => ({
        move,
        card: move.kind === 'play' ? idOf(move.card) : NONE,
        suit: move.kind === 'play' ? SUITS.indexOf(move.suit ?? suitOf(move.card)) : NONE,
      }));
    const plays = all.filter(({ card }) => card !== NONE);
    const plain = plays.filter(({ card }) => bitOf(card) !== bits.wild);
    const mayWait = plain.length === 0 && (plays.length === 0 || hand.length > 2);
    const favourite = this.unlessSaved(view.drawn ? idOf(view.drawn) : this.choose());
    const named = this.suitAfter(favourite);
    const lines = mayWait ? all : plain.length > 0 && hand.length > 4 ? plain : plays;
    return favouring(lines, ({ card, suit }) => card === favourite && suit === named);
  }

  guess(dice: Dice): void {
    const { guessed } = this;
    const pool = [...this.unseen];
    guessed.fill(0, 4);
    for (const { seat, likely } of this.slots) {
      let at = dice.below(pool.length);
      for (let tries = 0; tries < MOST_TRIES && !(likely[pool[at] >> 4] & bitOf(pool[at])); tries++)
        at = dice.below(pool.length);
      guessed[4 * seat + (pool[at] >> 4)] |= bitOf(pool[at]);
      pool[at] = pool[pool.length - 1];
      pool.pop();
    }
    this.guessedStock = dice.shuffle(pool);
    this.seed = dice.below(2048);
  }

  private reset(): void {
    const { view, start } = this;
    this.hands.set(this.guessed);
    for (let seat = 0; seat < this.seats; seat++) this.sizes[seat] = view.players[seat].hand.length;
    for (let i = 0; i < start.pile.length; i++) this.pile[i] = start.pile[i];
    this.pileSize = start.pile.length;
    this.top = this.pileSize > 0 ? bitOf(this.pile[this.pileSize - 1]) : 0;
    for (let suit = 0; suit < 4; suit++) this.piled[suit] = start.piled[suit];
    this.restock(this.guessedStock);
    this.suit = start.suit;
    this.turn = VIEWER;
    this.step = view.direction === 1 ? 1 : this.seats - 1;
    ({ penalty: this.penalty, opening: this.opening, rebuilds: this.rebuilds, passes: this.passes } = view);
  }

  play({ card, suit }: Line, points: number[]): number {
    const { sizes, seats, rules } = this;
    this.reset();
    let seat = VIEWER;
    let work = 1;
    if (card !== NONE) this.put(card, suit);
    else if (this.view.drawn) this.endTurn(1);
    else this.draw();
    for (; sizes[seat] > 0 && this.passes < seats; work++) {
      seat = this.turn;
      const choice = this.unlessSaved(this.choose());
      if (choice === NONE) this.draw();
      else this.put(choice, this.suitAfter(choice));
    }
    for (let each = 0; each < seats; each++) points[each] = this.worthOf(each);
    const out = sizes[seat] === 0 ? { seat, onWild: this.top === this.bits.wild } : null;
    const scores = rules.points(points, out);
    for (let each = 0; each < seats; each++) points[each] = scores[each];
    if (out) points[seat] += rules.lowWins ? -GOING_OUT : GOING_OUT;
    return work;
  }

  private worthOf(seat: number): number {
    let worth = 0;
    for (let suit = 0; suit < 4; suit++)
      for (let mask = this.hands[4 * seat + suit]; mask; mask &= mask - 1)
        worth += this.worths[idIn(suit, lowest(mask))];
    return worth;
  }

  /** The cards of a suit that may go on the pile. */
  private fitting(suit: number): number {
    const { top } = this;
    const { wild } = this.bits;
    if (this.opening > 0) return suit === this.suit ? WHOLE_SUIT : 0;
    if (this.penalty > 0) return top;
    const mask = suit === this.suit || top === 0 ? WHOLE_SUIT : top | wild;
    return top === wild && !this.wildOnWild ? mask & ~wild : mask;
  }

  /** A card that leaves more of its suit to follow it and few for the others to match, and a wild one last. */
  private choose(): CardId {
    let choice = NONE;
    let most = Number.NEGATIVE_INFINITY;
    for (let suit = 0; suit < 4; suit++) {
      const held = this.hands[4 * this.turn + suit];
      for (let mask = held && held & this.fitting(suit); mask; mask &= mask - 1) {
        const id = idIn(suit, lowest(mask));
        if (choice !== NONE) {
          // Most turns have no choice, so the first card is weighed only once there is a second.
          if (most === Number.NEGATIVE_INFINITY) most = this.meritOf(choice);
          const merit = this.meritOf(id);
          if (merit <= most) continue;
          most = merit;
        }
        choice = id;
      }
    }
    return choice;
  }

  private meritOf(id: CardId): number {
    const { hands, bits, turn, piled } = this;
    const suit = id >> 4;
    const bit = bitOf(id);
    if (bit === bits.wild) return MERIT.wild;
    const length = countBits(hands[4 * turn + suit] & ~bits.wild);
    let merit =
      MERIT.held * length +
      (length > 1 ? MERIT.followUp : 0) +
      MERIT.suitGone * countBits(piled[suit]) +
      (suit === this.suit ? 0 : MERIT.change) +
      this.worths[id] / 10;
    for (let other = 0; other < 4; other++) {
      if (piled[other] & bit) merit += MERIT.rankGone;
      else if (other !== suit && hands[4 * turn + other] & bit) merit += MERIT.twin;
    }
    if (!(bit & (bits.skip | bits.attack | bits.allDraw))) return merit;
    if (this.opening > 0) return merit + MERIT.wasted;
    const isNextClose = this.sizes[(turn + this.step) % this.seats] <= 2;
    return merit + (bit === bits.skip ? MERIT.skip : 0) + (isNextClose ? MERIT.urgent : 0);
  }

  /** A wild card held to the end is a sure way out, so the viewer keeps it while nobody is near going out. */
  private unlessSaved(id: CardId): CardId {
    const { hands, sizes, bits } = this;
    if (this.turn !== VIEWER || bitOf(id) !== bits.wild) return id;
    if (this.opening > 0 || this.stockSize === 0 || this.view.options.drawUntil) return id;
    for (let seat = 1; seat < this.seats; seat++) if (sizes[seat] < SAVING.rivalCards) return id;
    let wilds = 0;
    for (let suit = 0; suit < 4; suit++) if (hands[suit] & bits.wild) wilds++;
    return sizes[VIEWER] - wilds >= SAVING.plainEach * wilds ? NONE : id;
  }

  /** A suit that is held, the longer the better, and of which the others can have few. */
  private suitToName(): number {
    let choice = 0;
    let most = 0;
    for (let suit = 0; suit < 4; suit++) {
      const length = countBits(this.hands[4 * this.turn + suit] & ~this.bits.wild);
      const merit = length && MERIT.heldWhenNaming * length + MERIT.suitGone * countBits(this.piled[suit]);
      if (merit > most) {
        most = merit;
        choice = suit;
      }
    }
    return choice;
  }

  private suitAfter(id: CardId): number {
    return bitOf(id) === this.bits.wild && this.opening === 0 && this.sizes[this.turn] > 1
      ? this.suitToName()
      : id >> 4;
  }

  private endTurn(steps: number): void {
    this.turn += steps * this.step;
    while (this.turn >= this.seats) this.turn -= this.seats;
    if (this.opening > 0 && --this.opening === 0 && this.pileSize === 0) this.suit = NONE;
  }

  private restock(cards: readonly CardId[]): void {
    this.stock = cards;
    this.stockSize = cards.length;
    for (let seat = 0; seat < this.seats; seat++) this.lanes[seat] = seat;
  }

  /** Draws one card for a seat; `NONE` when there is none to be had. */
  private take(seat: number): CardId {
    if (this.stockSize === 0) {
      if (this.opening > 0 || this.rebuilds >= MOST_REBUILDS || this.pileSize < 2) return NONE;
      this.restock(new Dice(this.seed + this.rebuilds++).shuffle(this.pile.slice(0, this.pileSize - 1)));
      this.pile[0] = this.pile[this.stockSize];
      this.pileSize = 1;
      this.piled.fill(0);
    }
    let lane = seat;
    while (this.lanes[lane] >= this.stock.length) lane = (lane + 1) % this.seats;
    const id = this.stock[this.lanes[lane]];
    this.lanes[lane] += this.seats;
    this.stockSize--;
    this.hands[4 * seat + (id >> 4)] |= bitOf(id);
    this.sizes[seat]++;
    return id;
  }

  private payPenalty(seat: number): void {
    for (; this.penalty > 0; this.penalty--) this.take(seat);
  }

  private draw(): void {
    if (this.penalty > 0) this.payPenalty(this.turn);
    else {
      const goesOn = this.opening > 0 || this.view.options.drawUntil;
      let id = this.take(this.turn);
      this.passes = id === NONE && this.opening === 0 ? this.passes + 1 : 0;
      while (goesOn && id !== NONE && !(this.fitting(id >> 4) & bitOf(id))) id = this.take(this.turn);
      if (this.unlessSaved(id) !== NONE && this.fitting(id >> 4) & bitOf(id)) {
        this.put(id, this.suitAfter(id));
        return;
      }
    }
    this.endTurn(1);
  }

  private put(id: CardId, suit: number): void {
    const { turn, bits, seats } = this;
    const power = this.opening > 0 ? NONE : bitOf(id);
    this.hands[4 * turn + (id >> 4)] &= ~bitOf(id);
    this.sizes[turn]--;
    this.pile[this.pileSize++] = id;
    this.piled[id >> 4] |= bitOf(id);
    this.top = bitOf(id);
    this.suit = suit;
    this.passes = 0;
    if (power === bits.allDraw)
      for (let steps = 1; steps < seats; steps++) this.take((turn + steps * this.step) % seats);
    if (power === bits.attack) this.penalty += this.attackCost;
    if (power === bits.reverse) this.step = seats - this.step;
    if (this.sizes[turn] === 0) this.payPenalty((turn + this.step) % seats);
    this.endTurn(power === bits.skip ? 2 : 1);
  }
}

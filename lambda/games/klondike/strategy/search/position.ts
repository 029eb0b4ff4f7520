import { countBits } from '../../../../engine/count-bits.ts';
import { bitOf, CARD_IDS, type CardId, KINGS, LANE, NO_CARD, nextUp, openRanks, safeRanks } from './bits.ts';
import { cardIn, Kind, kindOf, type Step, talonIndexOf } from './step.ts';

/** What no move changes: the order of the face-down cards and of the talon (the waste, then the stock). */
export class Order {
  /** The face-down card under each card that has one, and otherwise `NO_CARD`. */
  readonly under = new Uint8Array(CARD_IDS);
  /** How many face-down cards are under each. */
  readonly depth = new Uint8Array(CARD_IDS);
  /** For each talon card, the talon cards ahead of it: a mask for each lane. */
  readonly ahead = new Int32Array(2 * CARD_IDS);
  /** The talon's cards in order, ending with `NO_CARD`. */
  readonly talon = new Uint8Array(CARD_IDS);
}

/** Where one lane's cards are. A card in none of these sets is face down. */
export class Lane {
  /** Face up on a face-down card, or on the bare table unless it is a king. */
  heads = 0;
  /** Face up in a column and not a head. Which twin it lies on is not kept, since it can change at will. */
  loose = 0;
  /** On the foundations. */
  done = 0;
  talon = 0;
  other: Lane = this;

  constructor(readonly firstId: CardId) {}

  /** The ranks that have a card with nothing on it. Either twin can be the bare one. */
  open(): number {
    return openRanks(this.heads | this.loose, this.loose);
  }

  hidden(): number {
    return ~(this.heads | this.loose | this.done | this.talon);
  }

  next(): number {
    return nextUp(this.done, this.other.done);
  }

  safe(): number {
    return safeRanks(this.other.done);
  }

  /** The foundations' top cards that a column might still need. */
  pullable(): number {
    return this.done & ~(this.other.done >> 2) & ~this.safe();
  }

  copy(from: Lane): void {
    this.heads = from.heads;
    this.loose = from.loose;
    this.done = from.done;
    this.talon = from.talon;
  }
}

/** Stands for the recycles left where passes have no limit. */
export const UNLIMITED = -1;

/** A table as the search sees it. Searches keep one for each depth, so a step is never unmade. */
export class Position {
  readonly a = new Lane(0);
  readonly b = new Lane(LANE);
  draw = 1;
  recyclesLeft = UNLIMITED;
  faceDown = 0;
  emptyColumns = 0;
  talonSize = 0;
  wasteSize = 0;

  constructor(readonly order: Order) {
    this.a.other = this.b;
    this.b.other = this.a;
  }

  copy(from: Position): void {
    this.a.copy(from.a);
    this.b.copy(from.b);
    this.draw = from.draw;
    this.recyclesLeft = from.recyclesLeft;
    this.faceDown = from.faceDown;
    this.emptyColumns = from.emptyColumns;
    this.talonSize = from.talonSize;
    this.wasteSize = from.wasteSize;
  }

  laneOf(card: CardId): Lane {
    return card < LANE ? this.a : this.b;
  }

  /** The cards that some column would take, given a lane's open ranks. */
  placesFor(open: number): number {
    return this.emptyColumns > 0 ? (open >> 2) | KINGS : open >> 2;
  }

  /** In draw one with no limit on passes, every talon card is always in reach. */
  isTalonOpen(): boolean {
    return this.draw === 1 && this.recyclesLeft === UNLIMITED;
  }

  /** With nothing face down and every talon card in reach, the lowest card left can always go up. */
  isSureWin(): boolean {
    return this.faceDown === 0 && (this.isTalonOpen() || this.talonSize <= 1);
  }

  talonIndex(card: CardId): number {
    const { ahead } = this.order;
    return countBits(ahead[2 * card] & this.a.talon) + countBits(ahead[2 * card + 1] & this.b.talon);
  }

  /** Whether drawing brings this place of the talon to the top before the waste is turned back. */
  reachesThisPass(index: number): boolean {
    const beyondWaste = index + 1 - this.wasteSize;
    return index === this.talonSize - 1 || (beyondWaste >= 0 && (this.draw === 1 || beyondWaste % 3 === 0));
  }

  /** Whether drawing brings it to the top in this pass or, if there is one, the next. */
  reaches(index: number): boolean {
    return (this.recyclesLeft !== 0 && (this.draw === 1 || index % 3 === 2)) || this.reachesThisPass(index);
  }

  /** The waste's size when this pass shows cards that later passes will not, and otherwise 0. */
  offBeat(): number {
    const { wasteSize } = this;
    return this.draw === 1 || wasteSize % 3 === 0 || wasteSize === this.talonSize ? 0 : wasteSize;
  }

  play(step: Step): void {
    const card = cardIn(step);
    const kind = kindOf(step);
    const lane = this.laneOf(card);
    const bit = bitOf(card);
    const columnsFilled = bit & KINGS ? 1 : 0;

    if (kind === Kind.MoveHead || kind === Kind.HeadUp) {
      lane.heads ^= bit;
      this.uncover(this.order.under[card]);
    } else if (kind === Kind.TalonDown || kind === Kind.TalonUp) {
      if (this.recyclesLeft > 0 && !this.reachesThisPass(talonIndexOf(step))) this.recyclesLeft--;
      lane.talon ^= bit;
      this.talonSize--;
      this.wasteSize = talonIndexOf(step);
    } else if (kind === Kind.LooseUp) {
      lane.loose ^= bit;
      this.emptyColumns += columnsFilled;
    } else {
      lane.done ^= bit;
    }

    if (kind === Kind.MoveHead || kind === Kind.TalonDown || kind === Kind.PullDown) {
      lane.loose |= bit;
      this.emptyColumns -= columnsFilled;
    } else {
      lane.done |= bit;
    }
  }

  /** Shows the first face-up card of a column. */
  lead(card: CardId): void {
    const bit = bitOf(card);
    if (bit & KINGS && this.order.under[card] === NO_CARD) this.laneOf(card).loose |= bit;
    else this.laneOf(card).heads |= bit;
  }

  private uncover(card: CardId): void {
    if (card === NO_CARD) {
      this.emptyColumns++;
    } else {
      this.faceDown--;
      this.lead(card);
    }
  }
}

export function turnsCard({ order }: Position, step: Step): boolean {
  const kind = kindOf(step);
  return (kind === Kind.MoveHead || kind === Kind.HeadUp) && order.under[cardIn(step)] !== NO_CARD;
}

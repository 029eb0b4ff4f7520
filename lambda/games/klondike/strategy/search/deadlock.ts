import { bitOf, KINGS, LANE, lowestBit, NO_CARD, nextUp, openRanks } from './bits.ts';
import type { Lane, Position } from './position.ts';

/** What one lane's cards could ever do, in a game where a move never takes a chance away. */
class Hopes {
  /** Cards that could be face up in a column at some time. */
  up = 0;
  /** Cards that could be on the foundations at some time. */
  done = 0;
  /** Heads that have found nowhere to go yet. */
  waiting = 0;
  /** Cards lying on others now. Until one can go up, it keeps a place from its twin. */
  loose = 0;
  /** Cards that might come into a column from a foundation. */
  spare = 0;
  /** Talon cards that could be brought to the top of the waste. */
  inReach = 0;

  start(lane: Lane, allInReach: boolean): void {
    this.up = lane.heads | lane.loose;
    this.done = lane.done;
    this.waiting = lane.heads;
    this.loose = lane.loose;
    this.spare = lane.done & ~lane.safe();
    this.inReach = allInReach ? lane.talon : 0;
  }

  open(): number {
    return openRanks(this.up, this.loose & ~this.done);
  }
}

/**
 * Proves positions lost by playing a far more generous game, in which cards stay wherever they are of
 * use even as they move on. A card that cannot be turned or drawn in that game never will be.
 */
export class Deadlock {
  private readonly a = new Hopes();
  private readonly b = new Hopes();
  private faceDown = 0;
  private kingPlaces = 0;

  holds(position: Position): boolean {
    const { a, b } = this;
    const { under } = position.order;
    const allInReach = position.draw === 1 && position.recyclesLeft !== 0;
    a.start(position.a, allInReach);
    b.start(position.b, allInReach);
    this.faceDown = position.faceDown;
    this.kingPlaces = position.emptyColumns > 0 ? KINGS : 0;
    if (!allInReach) this.extendReach(position);
    while (this.faceDown > 0 || a.inReach !== position.a.talon || b.inReach !== position.b.talon) {
      if ((this.advance(a, b, 0, under) | this.advance(b, a, LANE, under)) !== 0) continue;
      if (!this.extendReach(position)) return true;
    }
    return false;
  }

  /**
   * Adds the draw-three cards that the leaving of others could bring to the top, and says whether
   * there were any. Once two cards ahead of a card can leave, it can fall at any place in its three.
   */
  private extendReach(position: Position): boolean {
    const { a, b } = this;
    const { talon } = position.order;
    const lockedA = position.a.talon & ~a.inReach;
    const lockedB = position.b.talon & ~b.inReach;
    if ((lockedA | lockedB) === 0) return false;
    const playableA = this.playable(a, b);
    const playableB = this.playable(b, a);
    if (position.recyclesLeft === 0) return this.extendLastPass(position, playableA, playableB);
    let firstToLeave = -1;
    let stillA = 0;
    let stillB = 0;
    let previous = NO_CARD;
    for (let at = 0, index = 0; talon[at] !== NO_CARD; at++) {
      const card = talon[at];
      const bit = bitOf(card);
      const inA = card < LANE;
      if (((inA ? position.a.talon : position.b.talon) & bit) === 0) continue;
      // One card leaving moves the next pass on by one, and lets this pass go on from where it was.
      const shifted = firstToLeave >= 0 && (index % 3 === 0 || (index - firstToLeave) % 3 === 0);
      if ((inA ? lockedA : lockedB) & bit && !shifted && !position.reaches(index)) {
        if (inA) stillA |= bit;
        else stillB |= bit;
      } else if ((inA ? playableA : playableB) & bit) {
        // Playing a card leaves the one before it on top.
        if (previous < LANE) stillA &= ~bitOf(previous);
        else stillB &= ~bitOf(previous);
        if (firstToLeave >= 0) break;
        firstToLeave = index;
      }
      previous = card;
      index++;
    }
    a.inReach = position.a.talon & ~stillA;
    b.inReach = position.b.talon & ~stillB;
    return stillA !== lockedA || stillB !== lockedB;
  }

  /** On the last pass, a card that no draw leaves on top shows only when the one after it is played. */
  private extendLastPass(position: Position, playableA: number, playableB: number): boolean {
    const { talon } = position.order;
    let extended = false;
    let uncovered = false;
    for (let at = talon.indexOf(NO_CARD) - 1, index = position.talonSize; at >= 0; at--) {
      const card = talon[at];
      const bit = bitOf(card);
      if ((position.laneOf(card).talon & bit) === 0) continue;
      const hopes = card < LANE ? this.a : this.b;
      if (!position.reachesThisPass(--index) && !uncovered) continue;
      extended ||= (hopes.inReach & bit) === 0;
      hopes.inReach |= bit;
      uncovered = ((card < LANE ? playableA : playableB) & bit) !== 0;
    }
    return extended;
  }

  private playable(lane: Hopes, other: Hopes): number {
    return (lane.open() >> 2) | this.kingPlaces | lane.done | nextUp(lane.done, other.done);
  }

  /** Returns the cards that gained something. */
  private advance(lane: Hopes, other: Hopes, firstId: number, under: Uint8Array): number {
    const open = lane.open();
    const places = (open >> 2) | this.kingPlaces;
    const raised = nextUp(lane.done, other.done) & (lane.inReach | (lane.up & open));
    const placed = places & (lane.spare | lane.inReach) & ~lane.up;
    const moved = lane.waiting & (places | raised);
    lane.done |= raised;
    lane.up |= placed;
    lane.waiting ^= moved;
    if (raised & KINGS) this.kingPlaces = KINGS;

    for (let rest = moved; rest !== 0; rest &= rest - 1) {
      const card = under[firstId + lowestBit(rest)];
      if (card === NO_CARD) {
        this.kingPlaces = KINGS;
      } else {
        const turned = card < LANE ? this.a : this.b;
        turned.up |= bitOf(card);
        turned.waiting |= bitOf(card);
        this.faceDown--;
      }
    }
    return raised | placed | moved;
  }
}

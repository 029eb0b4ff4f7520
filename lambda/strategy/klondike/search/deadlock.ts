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
  /** Cards that might come into a column from the talon or a foundation. */
  spare = 0;
  talon = 0;

  start(lane: Lane): void {
    this.up = lane.heads | lane.loose;
    this.done = lane.done;
    this.waiting = lane.heads;
    this.loose = lane.loose;
    this.spare = lane.talon | (lane.done & ~lane.safe());
    this.talon = lane.talon;
  }
}

/**
 * Proves positions lost by playing a far more generous game, in which cards stay wherever they are of
 * use even as they move on. If a face-down card cannot be turned in that game, it never will be.
 */
export class Deadlock {
  private readonly a = new Hopes();
  private readonly b = new Hopes();
  private faceDown = 0;
  private kingPlaces = 0;

  holds(position: Position): boolean {
    const { a, b } = this;
    const { under } = position.order;
    a.start(position.a);
    b.start(position.b);
    this.faceDown = position.faceDown;
    this.kingPlaces = position.emptyColumns > 0 ? KINGS : 0;
    while (this.faceDown > 0) {
      if ((this.advance(a, b, 0, under) | this.advance(b, a, LANE, under)) === 0) return true;
    }
    return false;
  }

  /** Returns the cards that gained something. */
  private advance(lane: Hopes, other: Hopes, firstId: number, under: Uint8Array): number {
    const open = openRanks(lane.up, lane.loose & ~lane.done);
    const places = (open >> 2) | this.kingPlaces;
    const raised = nextUp(lane.done, other.done) & (lane.talon | (lane.up & open));
    const placed = places & lane.spare & ~lane.up;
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

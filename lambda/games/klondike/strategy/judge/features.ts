// biome-ignore-all lint/style/useLiteralEnumMembers: the bundler works these sums out, and inlines them.
// biome-ignore-all lint/suspicious/noDuplicateEnumValues: two sizes may happen to be equal.
import { countBits } from '../../../../engine/count-bits.ts';
import type { Draw, View } from '../../rules/table.ts';
import { KINGS, lowestBit, NO_CARD, withTwins } from '../search/bits.ts';
import type { Lane, Position } from '../search/position.ts';

/** Where a card is. The first three have yet to find a place. */
enum Status {
  Hidden,
  /** A head on face-down cards. */
  Head,
  /** A head on the bare table. */
  Bare,
  Loose,
  Talon,
  Done,
}

/** How a draw-three talon card can be brought to the top. */
enum Reach {
  Now,
  /** By playing cards ahead of it that have places. */
  Shifted,
  Locked,
}

/** How many values each part of a feature has. They are an enum so that the bundler inlines them. */
enum N {
  Ids = 32,
  Ranks = 13,
  Statuses = 6,
  /** The statuses of two twins, in either order. */
  Pairs = 21,
  Depths = 7,
  /** The hidden cards below a card in its suit. */
  Gaps = 5,
  FaceDown = 21,
  Talon = 25,
  Reaches = 3,
  /** None, one, two, or more. */
  Few = 4,
}

/** Where each family of features starts. A card to place is a hidden card or a head. */
enum First {
  /** A rank of a lane, and its twins' statuses. */
  Twins = 0,
  /** Twins and the twins that they lie on, among low, middle or high cards, or kings. */
  Storeys = Twins + N.Ranks * N.Pairs,
  /** Twins with one or two cards to place, and the two ranks above. */
  Supports = Storeys + 4 * N.Pairs * N.Pairs,
  /** A card to place: its way up, its twin and its places. */
  Ways = Supports + 2 * N.Pairs * N.Pairs,
  /** A card to place: its rank, its way up and whether it has a place now. */
  Readiness = Ways + 2 * N.Gaps * N.Statuses * N.Pairs,
  /** A head: its depth, its way up and its places. */
  Burden = Readiness + 3 * N.Ranks * N.Gaps * 4,
  /** A head: its depth, its rank and whether it can move. */
  Heads = Burden + N.Depths * N.Gaps * N.Pairs,
  /** A card near its foundation, and the next of its suit. */
  Suits = Heads + N.Depths * N.Ranks * 2,
  /** The face-down cards, in all and under the one that turns. */
  Progress = Suits + 3 * N.Statuses * N.Statuses * 2,
  /** The face-down cards, and the heads that can move. */
  Freedom = Progress + N.FaceDown * N.Depths,
  /** The columns that are or could be empty, and the kings that want them. */
  Kings = Freedom + N.FaceDown * N.Few,
  /** From here on, draw three only. A talon card: its place, the playable cards ahead, and where it fits. */
  Slots = Kings + N.Few * N.Few * N.Few * N.Few,
  /** A talon card: its rank, its reach, its way up and where it fits. */
  Prospects = Slots + 6 * N.Few * N.Few * 4,
  /** A talon card: its reach, its twin, and the cards that lie on it or that it lies on. */
  Neighbours = Prospects + N.Ranks * N.Reaches * N.Gaps * 4,
  /** The talon's size, and its cards that can be played now. */
  Talon = Neighbours + 2 * N.Reaches * N.Statuses * N.Pairs,
  End = Talon + N.Talon * N.Few,
}

export function featureCount(draw: Draw): number {
  return draw === 1 ? First.Slots : First.End;
}

/** Whether the networks were fitted to such a table: the talon known, no limit on passes, and piles that a deal could leave. */
export function isFamiliar({ columns, stock, waste, recyclesLeft }: View): boolean {
  const depths = columns.map(({ down }) => down.length);
  return (
    recyclesLeft === undefined &&
    !stock.includes(null) &&
    stock.length + waste.length < N.Talon &&
    Math.max(...depths) < N.Depths &&
    depths.reduce((sum, depth) => sum + depth) <= N.FaceDown
  );
}

/** Above what any position has. */
const MOST_FEATURES = 400;

/**
 * Describes a position whose talon is known, just as a card is about to be turned. It reads nothing of
 * the face-down cards but which they are, treats the suits alike, and is the same after any drawing
 * that can be undone by drawing on.
 */
export class Features {
  readonly list = new Uint16Array(MOST_FEATURES);
  count = 0;
  private readonly statuses = new Uint8Array(2 * N.Ids);
  /** Each rank's pair, at half the id of its cards. Above the kings stand the columns that they could take. */
  private readonly pairs = new Uint8Array(N.Ids);
  /** For each card, twice the hidden cards below it in its suit, and one more if a seen one is out of reach. */
  private readonly gaps = new Uint8Array(2 * N.Ids);
  /** For each talon card in draw three, its reach plus four times where it fits. */
  private readonly prospects = new Uint8Array(2 * N.Ids);
  private readonly locked = new Int32Array(2);
  private movable = 0;

  /** `depth` face-down cards will be left under the card that turns. */
  read(position: Position, depth: number): void {
    const { a, b, faceDown, emptyColumns } = position;
    this.count = 0;
    this.movable = 0;
    const bare = this.readStatuses(position, a) + this.readStatuses(position, b) + (depth === 0 ? 1 : 0);
    const room = few(emptyColumns) * N.Few + few(bare);
    this.pairs[N.Ranks] = room;
    this.pairs[N.Ranks + N.Ids / 2] = room;
    this.locked[0] = 0;
    this.locked[1] = 0;
    if (position.draw === 3) this.readSlots(position);
    this.readSuits(position);
    this.readLane(position, a);
    this.readLane(position, b);
    if (position.draw === 3) this.readProspects(position);
    const { list } = this;
    list[this.count++] = First.Progress + faceDown * N.Depths + depth;
    list[this.count++] = First.Freedom + faceDown * N.Few + few(this.movable);
    list[this.count++] =
      First.Kings + (room * N.Few + kingsIn(a.hidden(), b.hidden())) * N.Few + kingsIn(a.heads, b.heads);
  }

  /** Returns how many of the lane's heads are on the bare table. */
  private readStatuses({ order }: Position, { firstId, heads, loose, talon, done }: Lane): number {
    const { statuses, pairs } = this;
    let bare = 0;
    for (let rest = heads; rest !== 0; rest &= rest - 1) {
      if (order.depth[firstId + lowestBit(rest)] === 0) bare |= rest & -rest;
    }
    // The three bits of each card's status.
    const ones = (heads ^ bare) | loose | done;
    const twos = bare | loose;
    const fours = talon | done;
    for (let bit = 0; bit < 2 * N.Ranks; bit += 2) {
      const both = ((ones >> bit) & 3) | (((twos >> bit) & 3) << 2) | (((fours >> bit) & 3) << 4);
      const x = (both & 1) | ((both >> 1) & 2) | ((both >> 2) & 4);
      const y = ((both >> 1) & 1) | ((both >> 2) & 2) | ((both >> 3) & 4);
      const low = y + ((x - y) & ((x - y) >> 31));
      const high = x + y - low;
      statuses[firstId + bit] = x;
      statuses[firstId + bit + 1] = y;
      pairs[(firstId + bit) >> 1] = ((high * (high + 1)) >> 1) + low;
    }
    return countBits(bare);
  }

  private readSlots(position: Position): void {
    const { list, statuses, prospects, locked } = this;
    const { a, b, order, talonSize } = position;
    const downA = position.placesFor(a.open());
    const downB = position.placesFor(b.open());
    const upA = a.next();
    const upB = b.next();
    const offBeat = position.offBeat();
    let { count } = this;
    let playable = 0;
    for (let at = 0, index = 0; order.talon[at] !== NO_CARD; at++) {
      const card = order.talon[at];
      if (statuses[card] !== Status.Talon) continue;
      const fits =
        (((card < N.Ids ? downA : downB) >> card) & 1) + 2 * (((card < N.Ids ? upA : upB) >> card) & 1);
      const beat = index % 3;
      const thisPass = offBeat > 0 && index + 1 >= offBeat && (index + 1 - offBeat) % 3 === 0;
      const slot = index === talonSize - 1 ? 5 : thisPass ? 3 + beat : beat;
      const reach = slot >= 2 ? Reach.Now : playable > beat ? Reach.Shifted : Reach.Locked;
      list[count++] =
        First.Slots + ((slot * N.Few + few(playable)) * N.Few + few((index / 5) | 0)) * 4 + fits;
      prospects[card] = reach + 4 * fits;
      if (reach === Reach.Locked) locked[card >> 5] |= 1 << card;
      else if (fits > 0) playable++;
      index++;
    }
    list[count++] = First.Talon + talonSize * N.Few + few((playable + 1) >> 1);
    this.count = count;
  }

  private readProspects({ a, b }: Position): void {
    const { list, statuses, pairs, gaps, prospects } = this;
    let { count } = this;
    for (let lane = 0; lane <= N.Ids; lane += N.Ids) {
      for (let rest = lane === 0 ? a.talon : b.talon; rest !== 0; rest &= rest - 1) {
        const rank = lowestBit(rest) >> 1;
        const card = lane + lowestBit(rest);
        const reach = prospects[card] & 3;
        const kin = First.Neighbours + (reach * N.Statuses + statuses[card ^ 1]) * 2 * N.Pairs;
        list[count++] =
          First.Prospects +
          ((rank * N.Reaches + reach) * N.Gaps + (gaps[card] >> 1)) * 4 +
          (prospects[card] >> 2);
        if (rank > 1) list[count++] = kin + pairs[(card >> 1) - 1];
        if (rank > 0 && rank < N.Ranks - 1) list[count++] = kin + N.Pairs + pairs[(card >> 1) + 1];
      }
    }
    this.count = count;
  }

  private readSuits({ a, b }: Position): void {
    const { list, statuses, gaps, locked } = this;
    const shutA = ((a.heads | a.loose) & ~a.open()) | locked[0];
    const shutB = ((b.heads | b.loose) & ~b.open()) | locked[1];
    let { count } = this;
    for (let suit = 0; suit < 4; suit++) {
      let gap = 0;
      let shut = 0;
      for (let rank = 0, card = (suit & 1) + (suit >> 1) * N.Ids; rank < N.Ranks; rank++) {
        const next = (card ^ N.Ids) + 2;
        const status = statuses[card];
        gaps[card] = 2 * gap + shut;
        shut |= ((card < N.Ids ? shutA : shutB) >> card) & 1;
        if (gap < 3 && rank < N.Ranks - 1 && statuses[next] <= Status.Loose)
          list[count++] =
            First.Suits + ((gap * N.Statuses + status) * N.Statuses + statuses[next]) * 2 + shut;
        if (status === Status.Hidden && gap < N.Gaps - 1) gap++;
        card = next;
      }
    }
    this.count = count;
  }

  private readLane(position: Position, lane: Lane): void {
    const { list, statuses, pairs, gaps } = this;
    const { firstId, heads, done } = lane;
    const placeable = placeableIn(position, lane, this.locked[firstId >> 5]);
    const all = (1 << (2 * N.Ranks)) - 1;
    const unplaced = (lane.hidden() | heads) & all;
    let { count } = this;
    for (let rank = lowestBit(~done) >> 1; rank < N.Ranks; rank++) {
      const at = (firstId >> 1) + rank;
      const zone = ((rank + 1) / 5) | 0;
      list[count++] = First.Twins + rank * N.Pairs + pairs[at];
      list[count++] =
        First.Storeys + ((rank === N.Ranks - 1 ? 3 : zone) * N.Pairs + pairs[at]) * N.Pairs + pairs[at + 1];
      const waiting = (unplaced >> (2 * rank)) & 3;
      if (waiting > 0 && rank > 1 && rank < N.Ranks - 2)
        list[count++] =
          First.Supports + (((waiting + 1) >> 2) * N.Pairs + pairs[at + 1]) * N.Pairs + pairs[at + 2];
    }
    for (let rest = unplaced; rest !== 0; rest &= rest - 1) {
      const bit = lowestBit(rest);
      const card = firstId + bit;
      const rank = bit >> 1;
      const status = statuses[card];
      const gap = gaps[card] >> 1;
      const hasPlace = (placeable >> bit) & 1;
      list[count++] = First.Readiness + (status * N.Ranks + rank) * N.Gaps * 4 + 2 * gaps[card] + hasPlace;
      if (status === Status.Bare) continue;
      const above = pairs[(card >> 1) + 1];
      if (rank < N.Ranks - 1)
        list[count++] =
          First.Ways + ((status * N.Gaps + gap) * N.Statuses + statuses[card ^ 1]) * N.Pairs + above;
      if (status === Status.Hidden) continue;
      const depth = position.order.depth[card];
      const moves = gaps[card] === 0 ? 1 : hasPlace;
      this.movable += moves;
      if (rank < N.Ranks - 1) list[count++] = First.Burden + (depth * N.Gaps + gap) * N.Pairs + above;
      list[count++] = First.Heads + (depth * N.Ranks + rank) * 2 + moves;
    }
    this.count = count;
  }
}

function few(count: number): number {
  return Math.min(count, N.Few - 1);
}

function kingsIn(a: number, b: number): number {
  return few(countBits(a & KINGS) + countBits(b & KINGS));
}

/** The ranks that have a place, or can be given one with cards from the talon and the foundations. */
function placeableIn(position: Position, lane: Lane, locked: number): number {
  const spare = (lane.talon & ~locked) | lane.pullable();
  let ranks = position.placesFor(lane.open());
  for (let added = ranks; added !== 0; ranks |= added) added = (withTwins(added & spare) >> 2) & ~ranks;
  return ranks;
}

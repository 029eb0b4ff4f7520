import { ALL, bitOf, KINGS, lowestBit, NO_CARD, nextUp, withTwins } from './bits.ts';
import { type Lane, type Position, UNLIMITED } from './position.ts';
import { priorityOf } from './priority.ts';
import { cardIn, Kind, kindOf, NO_STEP, STEP_BITS, type Step, stepOf } from './step.ts';

/** Above the most that a position can offer: 16 cards for the columns, and 4 for the foundations. */
const MOST_CHOICES = 24;

/** One lane's cards that can make each kind of lasting step. */
class Offers {
  moveHead = 0;
  headUp = 0;
  talonDown = 0;
  talonUp = 0;
}

/**
 * The steps worth trying from one position, best first.
 *
 * A step is either progress, which is always tried, or preparation, which is put off until something
 * needs it. Preparation is a card going to or from a foundation that could go straight back; and where
 * the talon is open, so that its cards wait in reach, it is any step of theirs.
 */
export class Choices {
  count = 0;
  private shuffle = 0;
  private readonly ranked = new Int32Array(MOST_CHOICES);
  private readonly a = new Offers();
  private readonly b = new Offers();

  constructor(private readonly position: Position) {}

  at(index: number): Step {
    return this.ranked[index] & ((1 << STEP_BITS) - 1);
  }

  /**
   * Lists the steps. After preparation, `before` holds the choices of the position that it came
   * from: progress that was on offer there could as well be made first, and is left out.
   */
  listAll(before: Choices, shuffle: number): void {
    const { position } = this;
    this.count = 0;
    this.shuffle = shuffle;
    this.listLane(position.a, this.a, before.a);
    this.listLane(position.b, this.b, before.b);
  }

  /** With an open talon, lists only the steps that make use of the talon card that `last` played. */
  listUses(last: Step, shuffle: number): void {
    const { position } = this;
    const bit = bitOf(cardIn(last));
    const played = position.laneOf(cardIn(last));
    this.count = 0;
    this.shuffle = shuffle;
    if (kindOf(last) === Kind.TalonDown) {
      const onIt = withTwins(bit) >> 2;
      const open = played.open();
      const twin = withTwins(bit) & ~bit & played.next();
      this.add(Kind.MoveHead, played, onIt & this.headsWorthMoving(played));
      this.add(Kind.HeadUp, played, twin & played.heads);
      this.add(Kind.LooseUp, played, twin & played.loose);
      if ((onIt & (played.talon | played.done)) === 0) return;
      const needed = this.placesNeeded(played, open);
      this.add(Kind.TalonDown, played, onIt & played.talon & needed);
      this.add(Kind.PullDown, played, onIt & this.pullsWorthMaking(played, needed));
      return;
    }
    const lane = played.other;
    const next = bit << 2;
    const open = lane.open();
    this.add(Kind.TalonUp, lane, next & lane.talon);
    this.add(Kind.HeadUp, lane, next & open & lane.heads);
    this.add(Kind.LooseUp, lane, next & open & lane.loose);
    if (next & ~open & (lane.heads | lane.loose)) {
      const needed = leadingTo(withTwins(next), lane.talon, open);
      this.add(Kind.TalonDown, lane, position.placesFor(open) & lane.talon & needed);
    }
  }

  private listLane(lane: Lane, offers: Offers, before: Offers): void {
    const { position } = this;
    const open = lane.open();
    const places = position.placesFor(open);
    const next = lane.next();
    const pullable = places & lane.pullable();

    offers.moveHead = places & lane.heads ? places & this.headsWorthMoving(lane) : 0;
    offers.headUp = next & open & lane.heads;
    this.add(Kind.MoveHead, lane, offers.moveHead & ~before.moveHead);
    this.add(Kind.HeadUp, lane, offers.headUp & ~before.headUp);
    this.add(Kind.LooseUp, lane, next & open & lane.loose);

    if (position.isTalonOpen()) {
      this.add(Kind.TalonUp, lane, talonCardsInTheWay(lane, next));
      if (((places & lane.talon) | pullable) === 0) return;
      const needed = this.placesNeeded(lane, open);
      this.add(Kind.TalonDown, lane, places & lane.talon & needed);
      this.add(Kind.PullDown, lane, pullable & this.pullsWorthMaking(lane, needed));
      return;
    }
    offers.talonUp = next & lane.talon;
    offers.talonDown = places & lane.talon & ~(next & lane.safe());
    this.addInReach(Kind.TalonUp, lane, offers.talonUp & ~before.talonUp);
    this.addInReach(Kind.TalonDown, lane, offers.talonDown & ~before.talonDown);
    if (pullable)
      this.add(Kind.PullDown, lane, pullable & this.pullsWorthMaking(lane, this.placesNeeded(lane, open)));
  }

  /** A head on the bare table moves only to make room for a king that has none. */
  private headsWorthMoving(lane: Lane): number {
    const { a, b, emptyColumns, order } = this.position;
    if (emptyColumns === 0 && (a.heads | a.talon | a.done | b.heads | b.talon | b.done) & KINGS) {
      return lane.heads;
    }
    let heads = lane.heads;
    for (let rest = heads; rest !== 0; rest &= rest - 1) {
      if (order.under[lane.firstId + lowestBit(rest)] === NO_CARD) heads ^= rest & -rest;
    }
    return heads;
  }

  /** The ranks where one more card in the columns would let a step be made, at once or in the end. */
  private placesNeeded(lane: Lane, open: number): number {
    const waits = this.position.isTalonOpen();
    const unsettled = lane.done & ~lane.safe();
    const movers = lane.heads | (unsettled & coveringUnsettled(lane)) | (waits ? 0 : lane.talon);
    const climbers = (waits ? nextPastTalon(lane) : lane.next()) & (lane.heads | lane.loose);
    return leadingTo(withTwins((movers << 2) | climbers), waits ? lane.talon | unsettled : unsettled, open);
  }

  private pullsWorthMaking(lane: Lane, needed: number): number {
    return lane.pullable() & (needed | coveringUnsettled(lane));
  }

  private add(kind: Kind, lane: Lane, cards: number): void {
    for (let rest = cards; rest !== 0; rest &= rest - 1) {
      this.insert(stepOf(kind, lane.firstId + lowestBit(rest), 0));
    }
  }

  private addInReach(kind: Kind, lane: Lane, cards: number): void {
    for (let rest = cards; rest !== 0; rest &= rest - 1) {
      const card = lane.firstId + lowestBit(rest);
      const index = this.position.talonIndex(card);
      if (this.position.reaches(index)) this.insert(stepOf(kind, card, index));
    }
  }

  private insert(step: Step): void {
    const { ranked } = this;
    const entry = (priorityOf(this.position, step, this.shuffle) << STEP_BITS) | step;
    let at = this.count++;
    for (; at > 0 && ranked[at - 1] < entry; at--) ranked[at] = ranked[at - 1];
    ranked[at] = entry;
  }
}

/** The cards that come next after a foundation card that a column might need. */
function coveringUnsettled({ other }: Lane): number {
  return (other.done & ~other.safe()) << 2;
}

/** The `wanted` ranks that are not open, and above each the ranks that would hold `spare` cards down to it. */
function leadingTo(wanted: number, spare: number, open: number): number {
  let ranks = wanted & ~open;
  for (let added = ranks; added !== 0; ranks |= added) {
    added = (withTwins(added & spare) << 2) & ~open & ~ranks;
  }
  return ranks & ALL;
}

/** A lane's cards that would be next if every talon card that can go up did. */
function nextPastTalon(lane: Lane): number {
  const { other } = lane;
  let done = lane.done;
  let otherDone = other.done;
  for (;;) {
    const raised = nextUp(done, otherDone) & lane.talon;
    const otherRaised = nextUp(otherDone, done) & other.talon;
    if ((raised | otherRaised) === 0) return nextUp(done, otherDone);
    done |= raised;
    otherDone |= otherRaised;
  }
}

/** Of a lane's `next` cards, those in the talon whose suit runs on through the talon to a face-up card. */
function talonCardsInTheWay(lane: Lane, next: number): number {
  let cards = 0;
  for (let rest = next & lane.talon; rest !== 0; rest &= rest - 1) {
    let bit = rest & -rest;
    let at = lane;
    for (; at.talon & bit; at = at.other) bit <<= 2;
    if ((at.heads | at.loose) & bit) cards |= rest & -rest;
  }
  return cards;
}

/** A step that cannot turn a win into a loss, if there is one. */
export function safeStep(position: Position): Step {
  const step = safeStepIn(position, position.a);
  return step === NO_STEP ? safeStepIn(position, position.b) : step;
}

function safeStepIn(position: Position, lane: Lane): Step {
  const safe = lane.next() & lane.safe();
  if (safe === 0) return NO_STEP;
  const inColumns = safe & (lane.heads | lane.loose) & lane.open();
  if (inColumns !== 0) {
    const kind = inColumns & -inColumns & lane.heads ? Kind.HeadUp : Kind.LooseUp;
    return stepOf(kind, lane.firstId + lowestBit(inColumns), 0);
  }
  if (position.offBeat() !== 0) return NO_STEP;
  for (let rest = safe & lane.talon; rest !== 0; rest &= rest - 1) {
    const card = lane.firstId + lowestBit(rest);
    if (position.isTalonOpen()) return stepOf(Kind.TalonUp, card, 0);
    // Only the last card can leave a draw-three talon without changing what the others' passes show.
    // Where passes are limited, it must also be on top already.
    const index = position.talonIndex(card);
    const shiftsNone = position.draw === 1 || index === position.talonSize - 1;
    if (shiftsNone && (position.recyclesLeft === UNLIMITED || index === position.wasteSize - 1))
      return stepOf(Kind.TalonUp, card, index);
  }
  return NO_STEP;
}

/** A loose card that can go up. It can come straight back, so nothing is lost. */
export function freeStep({ a, b }: Position): Step {
  const inA = a.next() & a.loose & a.open();
  if (inA !== 0) return stepOf(Kind.LooseUp, lowestBit(inA), 0);
  const inB = b.next() & b.loose & b.open();
  return inB === 0 ? NO_STEP : stepOf(Kind.LooseUp, b.firstId + lowestBit(inB), 0);
}

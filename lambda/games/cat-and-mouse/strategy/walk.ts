import { type Deadline, hasPassed } from '../../../engine/deadline.ts';
import { PILE_COUNT } from './piles.ts';
import { HAND, type Position, STOCK } from './position.ts';
import { type Rank, WILD_RANK } from './ranks.ts';

export interface Limits {
  /** How many positions may be visited. */
  readonly work: number;
  readonly deadline: Deadline;
  /** How many wilds may be played from the hand and the discard piles. */
  readonly wilds?: number;
  /** The one build that may be played on. */
  readonly build?: number;
}

/** Looks at a position, and says whether to try further plays from it. */
type Visitor = () => boolean;

/** The clock is read this seldom, which also lets a search that starts late see the simple plays. */
const CLOCK_INTERVAL = 128;

/**
 * Visits once each position that plays can lead to, starting with the one given, and leaves it as it was.
 * Returns the number visited, which is `limits.work` or more if it had to stop early.
 */
export function explore(position: Position, limits: Limits, visit: Visitor): number {
  const walk = new Walk(position, limits, visit);
  walk.descend(0);
  return walk.visited;
}

class Walk {
  visited = 0;
  private readonly seen = new Set<number>();
  private readonly wilds: number;

  constructor(
    private readonly position: Position,
    private readonly limits: Limits,
    private readonly visit: Visitor,
  ) {
    this.wilds = limits.wilds ?? Number.POSITIVE_INFINITY;
  }

  descend(lastBuild: number): void {
    const { limits } = this;
    if (++this.visited % CLOCK_INTERVAL === 0 && hasPassed(limits.deadline)) this.visited = limits.work;
    if (!this.visit()) return;
    if (limits.build !== undefined) {
      this.playOn(limits.build);
      return;
    }
    // Of two ways to one position the first is kept, so staying on a build first makes the longest runs.
    const { needs } = this.position;
    this.playOn(lastBuild);
    let tried = 1 << needs[lastBuild];
    for (let build = 0; build < PILE_COUNT; build++) {
      if (tried & (1 << needs[build])) continue;
      tried |= 1 << needs[build];
      this.playOn(build);
    }
  }

  private playOn(build: number): void {
    const { position } = this;
    const need = position.needs[build];
    if (position.stock === need || position.stock === WILD_RANK) this.follow(STOCK, position.stock, build);
    this.playRank(need, build);
    if (position.wildsPlayed < this.wilds) this.playRank(WILD_RANK, build);
  }

  private playRank(rank: Rank, build: number): void {
    const { hand, piles } = this.position;
    if (hand[rank] > 0) this.follow(HAND, rank, build);
    for (let pile = 0; pile < PILE_COUNT; pile++) {
      if (piles.top(pile) === rank) this.follow(pile, rank, build);
    }
  }

  private follow(source: number, rank: Rank, build: number): void {
    if (this.visited >= this.limits.work) return;
    const { position, seen } = this;
    position.play({ source, rank, build });
    const known = seen.size;
    if (seen.add(keyOf(position)).size > known) this.descend(build);
    position.unplay();
  }
}

const KEY_MULTIPLIER = 0x9e3779b1;

/** A hash that ignores which build is which. It keeps to 30 bits, which a `Set` holds without boxing. */
function keyOf({ needs, hand, held, piles, stock }: Position): number {
  let key = stock;
  for (let build = 0; build < PILE_COUNT; build++) key += mix(needs[build] + 1);
  for (let pile = 0; pile < PILE_COUNT; pile++) key = mix(key + piles.tops[pile]);
  for (let rest = held; rest !== 0; rest &= rest - 1) {
    const rank = 31 - Math.clz32(rest & -rest);
    key = mix(key + (rank << 3) + hand[rank]);
  }
  return key >> 2;
}

function mix(value: number): number {
  const bits = Math.imul(value, KEY_MULTIPLIER);
  return Math.imul(bits ^ (bits >>> 15), KEY_MULTIPLIER);
}

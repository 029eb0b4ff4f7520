import type { Card } from '../rules/cards.ts';
import type { Seat, View } from '../rules/table.ts';
import { PILE_COUNT, Piles } from './piles.ts';
import { above, isNumber, type Rank, RING, rankOf, WILD_RANK } from './ranks.ts';

/** A route with this many gaps is as good as closed. */
export const FAR = 6;

const cursors = [0, 0, 0, 0];

/**
 * Which numbers a player could bring a build to. A route runs up one build on the player's known cards,
 * digging into the discard piles as it goes; each number that it lacks is a gap, for a wild or a new card.
 */
export class Reach {
  /** For each count of gaps, as bits, the numbers that a build could be made to need with no more. */
  readonly within: number[] = Array(FAR).fill(0);
  /** The gaps, as bits, on the best route to the stock card. */
  missing = 0;
  /** How many they are. */
  gaps = FAR;

  clear(): void {
    for (let gaps = 0; gaps < FAR; gaps++) this.within[gaps] = 0;
    this.missing = 0;
    this.gaps = FAR;
  }

  /** Adds the route up from `need`, for a player with these piles, hand (as bits) and stock card. */
  addRoute(need: Rank, piles: Piles, held: number, stock: Rank): void {
    const { cards, tops } = piles;
    const { within } = this;
    for (let pile = 0; pile < PILE_COUNT; pile++) cursors[pile] = tops[pile];
    let showing = showingAt(cards);
    let reached = 0;
    let missing = 0;
    let gaps = 0;
    for (let step = 0, rank = need; step < RING && gaps < FAR; step++, rank = above(rank)) {
      const bit = 1 << rank;
      reached |= bit;
      if ((rank === stock || stock === WILD_RANK) && gaps < this.gaps) {
        this.gaps = gaps;
        this.missing = missing;
      }
      if (showing & bit) showing = dig(cards, rank, above(rank));
      else if (held & bit) continue;
      else if (showing & (1 << WILD_RANK)) showing = dig(cards, WILD_RANK, above(rank));
      else {
        within[gaps++] |= reached;
        missing |= bit;
      }
    }
    while (gaps < FAR) within[gaps++] |= reached;
  }

  /** Becomes the reach from all of the builds. */
  survey(needs: readonly Rank[], piles: Piles, held: number, stock: Rank): void {
    this.clear();
    for (let build = 0; build < PILE_COUNT; build++) {
      if (needs.indexOf(needs[build]) === build) this.addRoute(needs[build], piles, held, stock);
    }
  }

  merge(other: Reach): void {
    for (let gaps = 0; gaps < FAR; gaps++) this.within[gaps] |= other.within[gaps];
    if (other.gaps < this.gaps) {
      this.gaps = other.gaps;
      this.missing = other.missing;
    }
  }

  gapsTo(rank: Rank): number {
    let gaps = 0;
    while (isNumber(rank) && gaps < FAR && !(this.within[gaps] & (1 << rank))) gaps++;
    return gaps;
  }
}

/** The gaps between a build that needs `need` and a numbered stock card: one route, and no further. */
export function gapsOnRoute(need: Rank, { cards, tops }: Piles, held: number, stock: Rank): number {
  for (let pile = 0; pile < PILE_COUNT; pile++) cursors[pile] = tops[pile];
  let showing = showingAt(cards);
  let gaps = 0;
  for (let rank = need; rank !== stock && gaps < FAR; rank = above(rank)) {
    if (showing & (1 << rank)) showing = dig(cards, rank, above(rank));
    else if (!(held & (1 << rank))) gaps++;
  }
  return gaps;
}

/** The ranks at the cursors, as bits. An empty pile sets the sign bit, which no rank has. */
function showingAt(cards: readonly Rank[]): number {
  return (
    (1 << cards[cursors[0]]) | (1 << cards[cursors[1]]) | (1 << cards[cursors[2]]) | (1 << cards[cursors[3]])
  );
}

/** Takes a rank off a pile, for choice one where the next card wanted lies under it. */
function dig(cards: readonly Rank[], rank: Rank, wanted: Rank): number {
  let chosen = -1;
  for (let pile = 0; pile < PILE_COUNT; pile++) {
    if (cards[cursors[pile]] === rank && (chosen < 0 || cards[cursors[pile] - 1] === wanted)) chosen = pile;
  }
  cursors[chosen]--;
  return showingAt(cards);
}

/** What shows of another player. None of it changes during the mover's turn, so its routes are kept. */
export class Rival {
  readonly piles: Piles;
  readonly stock: Rank;
  readonly stockSize: number;
  readonly handSize: number;
  private readonly routes: (Reach | null)[] = Array(RING).fill(null);
  private readonly reach = new Reach();

  constructor(seat: Seat<Card | null>) {
    this.piles = new Piles(seat.discards);
    this.stock = rankOf(seat.stock.at(-1));
    this.stockSize = seat.stock.length;
    this.handSize = seat.hand.length;
  }

  routeFrom(need: Rank): Reach {
    let route = this.routes[need];
    if (!route) {
      route = new Reach();
      route.addRoute(need, this.piles, 0, this.stock);
      this.routes[need] = route;
    }
    return route;
  }

  /** The reach of the rival's discards on these builds. It holds until the next call. */
  reachOn(needs: readonly Rank[]): Reach {
    this.reach.clear();
    for (let build = 0; build < PILE_COUNT; build++) this.reach.merge(this.routeFrom(needs[build]));
    return this.reach;
  }
}

/** The other players, in the order that they will play. */
export function rivalsOf({ players, turn }: View): Rival[] {
  return [...players.slice(turn + 1), ...players.slice(0, turn)].map((seat) => new Rival(seat));
}

import type { Card } from '../rules/cards.ts';
import type { Seat, View } from '../rules/table.ts';
import { PILE_COUNT, Piles } from './piles.ts';
import { type Rank, RING, rankOf } from './ranks.ts';
import { Reach } from './reach.ts';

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

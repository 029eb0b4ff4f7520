import { HAND_SIZE, needOf, type View } from '../rules/table.ts';
import { Piles } from './piles.ts';
import { above, NO_RANK, type Rank, RING, rankOf, WILD_RANK } from './ranks.ts';

/** Where a step's card comes from. Sources 0 to 3 are the discard piles. */
export const HAND = 4;
export const STOCK = 5;

/** One card played to a build. */
export interface Step {
  readonly source: number;
  readonly rank: Rank;
  readonly build: number;
}

export interface Parting {
  readonly rank: Rank;
  readonly pile: number;
}

/** The mover's side of the table, on which a search makes and unmakes moves in place. */
export class Position {
  /** The number that each build takes next. */
  readonly needs: Rank[];
  readonly firstNeeds: readonly Rank[];
  /** How many of each rank the hand holds. */
  readonly hand: number[] = Array(WILD_RANK + 1).fill(0);
  /** The ranks in the hand, as bits. */
  held = 0;
  handSize = 0;
  readonly piles: Piles;
  /** `NO_RANK` once it has been played. */
  stock: Rank;
  readonly isLastStockCard: boolean;
  readonly steps: Step[] = [];
  parting: Parting | null = null;
  wildsPlayed = 0;

  private buildsCleared = 0;
  private readonly reshuffle: boolean;
  private readonly firstSupply: number;
  private readonly firstLead: number;

  constructor(view: View) {
    const seat = view.players[view.turn];
    this.needs = view.builds.map((build) => needOf(build) - 1);
    this.firstNeeds = [...this.needs];
    for (const card of seat.hand) this.addToHand(rankOf(card));
    this.piles = new Piles(seat.discards);
    this.stock = rankOf(seat.stock.at(-1));
    this.isLastStockCard = seat.stock.length === 1;
    this.reshuffle = view.reshuffle;
    this.firstSupply = view.deck.length + (view.reshuffle ? view.cleared.length : 0);
    const others = view.players.filter((_, index) => index !== view.turn);
    this.firstLead = Math.min(...others.map(({ stock }) => stock.length)) - seat.stock.length;
  }

  get stockPlayed(): boolean {
    return this.stock === NO_RANK;
  }

  /** How many cards can still be dealt. */
  get supply(): number {
    return this.firstSupply + (this.reshuffle ? this.buildsCleared * RING : 0);
  }

  /** How many cards the mover is dealt before playing again. */
  get draws(): number {
    return this.parting || this.handSize === 0 ? Math.min(HAND_SIZE - this.handSize, this.supply) : 0;
  }

  /** How many cards fewer the mover's stock has than the lowest of the others. */
  get lead(): number {
    return this.firstLead + (this.stockPlayed ? 1 : 0);
  }

  /** The round is over, since the mover has no hand and none can be dealt. */
  get isOut(): boolean {
    return this.handSize === 0 && this.supply === 0;
  }

  play(step: Step): void {
    const { source, rank, build } = step;
    if (source === HAND) this.takeFromHand(rank);
    else if (source === STOCK) this.stock = NO_RANK;
    else this.piles.take(source);
    if (rank === WILD_RANK && source !== STOCK) this.wildsPlayed++;
    this.needs[build] = above(this.needs[build]);
    if (this.needs[build] === 0) this.buildsCleared++;
    this.steps.push(step);
  }

  unplay(): void {
    const { source, rank, build } = this.steps.pop() as Step;
    if (source === HAND) this.addToHand(rank);
    else if (source === STOCK) this.stock = rank;
    else this.piles.put(source, rank);
    if (rank === WILD_RANK && source !== STOCK) this.wildsPlayed--;
    if (this.needs[build] === 0) this.buildsCleared--;
    this.needs[build] = (this.needs[build] || RING) - 1;
  }

  discard(parting: Parting): void {
    this.takeFromHand(parting.rank);
    this.piles.put(parting.pile, parting.rank);
    this.parting = parting;
  }

  undiscard(): void {
    const { rank, pile } = this.parting as Parting;
    this.piles.take(pile);
    this.addToHand(rank);
    this.parting = null;
  }

  private addToHand(rank: Rank): void {
    this.hand[rank]++;
    this.held |= 1 << rank;
    this.handSize++;
  }

  private takeFromHand(rank: Rank): void {
    if (--this.hand[rank] === 0) this.held &= ~(1 << rank);
    this.handSize--;
  }
}

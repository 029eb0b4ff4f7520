import type { Card } from '../rules/cards.ts';
import { PILES } from '../rules/table.ts';
import { NO_RANK, type Rank, rankOf } from './ranks.ts';

export const PILE_COUNT = PILES.length;

/** One player's discard piles, end to end in one array, each resting on a `NO_RANK`. */
export class Piles {
  readonly cards: Rank[] = [];
  /** Where in `cards` each pile's top card is. */
  readonly tops: number[] = [];
  private readonly floors: number[] = [];

  constructor(discards: readonly (readonly Card[])[]) {
    for (const pile of discards) {
      this.floors.push(this.cards.push(NO_RANK) - 1);
      for (const card of pile) this.cards.push(rankOf(card));
      // The place after the top is for the turn's discard.
      this.tops.push(this.cards.push(NO_RANK) - 2);
    }
  }

  top(pile: number): Rank {
    return this.cards[this.tops[pile]];
  }

  height(pile: number): number {
    return this.tops[pile] - this.floors[pile];
  }

  take(pile: number): void {
    this.tops[pile]--;
  }

  put(pile: number, rank: Rank): void {
    this.cards[++this.tops[pile]] = rank;
  }
}

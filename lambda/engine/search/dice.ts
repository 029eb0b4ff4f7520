import { deriveSeed } from '../random.ts';

/** Quick random numbers for a search. Real deals never use them. */
export class Dice {
  private rolls = 0;

  constructor(private readonly seed: number) {}

  /** A whole number from 0 to one below `count`. */
  below(count: number): number {
    return ((deriveSeed(this.seed, this.rolls++) >>> 12) * count) >>> 20;
  }

  shuffle<T>(items: T[]): T[] {
    for (let i = items.length - 1; i > 0; i--) {
      const j = this.below(i + 1);
      const item = items[i];
      items[i] = items[j];
      items[j] = item;
    }
    return items;
  }
}

import { countBits } from '../../../../engine/count-bits.ts';
import { COPIES, PACK, WILDS } from '../../rules/cards.ts';
import { HAND_SIZE, knownCards, type View } from '../../rules/table.ts';
import { RING, rankOf, WILD_RANK } from '../ranks.ts';

/** The cards of the pack that the mover cannot see, and the odds of drawing from them. */
export class Unseen {
  private readonly counts: number[] = [...Array(RING).fill(COPIES), WILDS];
  private readonly total: number;
  private readonly chances = new Map<number, number>();

  constructor(view: View) {
    const seats = view.players.flatMap(({ stock, hand, discards }) => [
      knownCards(stock.slice(-1)),
      knownCards(hand),
      ...discards,
    ]);
    for (const pile of [view.cleared, ...view.builds, ...seats]) {
      for (const card of pile) if (this.counts[rankOf(card)] > 0) this.counts[rankOf(card)]--;
    }
    this.total = this.counts.reduce((sum, count) => sum + count);
  }

  /** How far the share of wilds is above that in the whole pack: 1 for twice as many. */
  get wildSurplus(): number {
    return this.total === 0 ? 0 : this.counts[WILD_RANK] / this.total / (WILDS / PACK.length) - 1;
  }

  /** The exact chance that some new cards, with the wilds already held, fill a set of gaps (as bits). */
  chanceToFill(gaps: number, wilds: number, cards: number): number {
    const lacking = countBits(gaps) - wilds;
    const draws = Math.min(cards, this.total, HAND_SIZE);
    if (lacking <= 0) return 1;
    if (lacking > draws) return 0;
    const key = (gaps << 6) | (lacking << 3) | draws;
    let chance = this.chances.get(key);
    if (chance === undefined) {
      const numbers = this.total - this.counts[WILD_RANK];
      chance = this.waysToFill(gaps, lacking, draws, numbers) / choose(this.total, draws);
      this.chances.set(key, chance);
    }
    return chance;
  }

  /** Counts the hands that work, one gap's rank at a time; `numbers` are the cards not yet counted. */
  private waysToFill(gaps: number, lacking: number, draws: number, numbers: number): number {
    const wilds = this.counts[WILD_RANK];
    if (lacking <= 0) return choose(numbers + wilds, draws);
    if (lacking > draws) return 0;
    let ways = 0;
    if (gaps === 0) {
      for (let drawn = lacking; drawn <= draws; drawn++) {
        ways += choose(wilds, drawn) * choose(numbers, draws - drawn);
      }
      return ways;
    }
    const rank = 31 - Math.clz32(gaps);
    const copies = this.counts[rank];
    for (let drawn = 0; drawn <= draws; drawn++) {
      const left = drawn > 0 ? lacking - 1 : lacking;
      ways +=
        choose(copies, drawn) * this.waysToFill(gaps ^ (1 << rank), left, draws - drawn, numbers - copies);
    }
    return ways;
  }
}

function choose(from: number, count: number): number {
  let ways = 1;
  for (let taken = 0; taken < count; taken++) ways = (ways * (from - taken)) / (taken + 1);
  return ways;
}

import { countBits } from '../../../../engine/count-bits.ts';
import { COPIES, PACK, WILDS } from '../../rules/cards.ts';
import { HAND_SIZE, knownCards, type View } from '../../rules/table.ts';
import { PILE_COUNT, type Piles } from '../piles.ts';
import type { Position } from '../position.ts';
import { type Rank, RING, rankOf, stepsUp, WILD_RANK } from '../ranks.ts';
import { FAR, gapsOnRoute, Reach } from '../reach.ts';
import { LIE, MOMENT, MOST, PER_CARD } from './inputs.ts';

export const NUMBER_BITS = (1 << RING) - 1;

/** What several groups of inputs need to know of the mover, worked out once for each position. */
export class Outlook {
  readonly reach = new Reach();
  moment: number = MOMENT.discarded;
  wilds = 0;
  /** The numbers, as bits, in the hand, on top of the discard piles, and just under their tops. */
  held = 0;
  tops = 0;
  seconds = 0;
  /** The chance that the next cards dealt open the best route to the stock card, if the builds stay. */
  chance = 0;

  constructor(
    readonly position: Position,
    readonly unseen: Unseen,
  ) {}

  update(): void {
    const { position, reach } = this;
    const { needs, piles, held, stock } = position;
    reach.survey(needs, piles, held, stock);
    this.moment = position.parting
      ? MOMENT.discarded
      : position.stockPlayed
        ? MOMENT.newStock
        : MOMENT.newHand;
    this.wilds = position.hand[WILD_RANK];
    this.held = held & NUMBER_BITS;
    this.tops = numbersAt(piles, 0);
    this.seconds = numbersAt(piles, 1);
    this.chance = reach.gaps < FAR ? this.unseen.chanceToFill(reach.missing, this.wilds, position.draws) : 0;
  }

  /** The numbers, as bits, that a build could be made to need with the wilds in hand and `gaps` more. */
  reachWithWilds(gaps: number): number {
    return this.reach.within[Math.min(gaps + this.wilds, FAR - 1)];
  }

  /** The gaps on the way to a numbered stock card from a build that needs `need`. */
  gapsFrom(need: Rank): number {
    const { piles, held, stock } = this.position;
    return gapsOnRoute(need, piles, held, stock);
  }

  lessWilds(gaps: number): number {
    return Math.max(0, gaps - this.wilds);
  }

  /** How far a number is above the nearest build. */
  stepsTo(rank: Rank): number {
    const { needs } = this.position;
    let fewest: number = RING;
    for (let build = 0; build < PILE_COUNT; build++) fewest = Math.min(fewest, stepsUp(needs[build], rank));
    return fewest;
  }
}

/** The numbers, as bits, that lie this far down the piles. */
export function numbersAt(piles: Piles, depth: number): number {
  let numbers = 0;
  for (let pile = 0; pile < PILE_COUNT; pile++) {
    if (piles.height(pile) > depth) numbers |= 1 << piles.cards[piles.tops[pile] - depth];
  }
  return numbers & NUMBER_BITS;
}

/** The size of a set of numbers as an input: zero for half of them. */
export function spanOf(numbers: number): number {
  return (countBits(numbers) - RING / 2) * PER_CARD;
}

export function lieOf(rank: Rank, under: Rank): number {
  if (under === WILD_RANK) return LIE.onWild;
  return rank === WILD_RANK ? LIE.wildOnNumber : stepsUp(rank, under);
}

/** Whether the card at a place in `cards` lies on one that is neither its twin nor one higher. */
export function isBreak(cards: readonly Rank[], at: number): boolean {
  return cards[at - 1] >= 0 && lieOf(cards[at], cards[at - 1]) > 1;
}

export function breaksIn(piles: Piles, pile: number): number {
  let breaks = 0;
  for (let at = piles.tops[pile]; piles.cards[at] >= 0 && breaks < MOST.breaks; at--) {
    if (isBreak(piles.cards, at)) breaks++;
  }
  return breaks;
}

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

import type { Dice } from './dice.ts';

/** Deals items at random into hands of given sizes, each item only to a hand that may hold it. */
export class Dealer<Item> {
  /** What the last deal gave each hand. */
  readonly hands: Item[][];
  private readonly bound: { readonly item: Item; readonly allowed: number }[] = [];
  private readonly free: Item[] = [];
  /** For each set of hands, its room less the items that can go nowhere else. No deal may take it below zero. */
  private readonly spare: number[];

  /** The sizes add up to the number of items. */
  constructor(
    items: readonly Item[],
    private readonly sizes: readonly number[],
    mayHold: (hand: number, item: Item) => boolean,
  ) {
    const setOf = (test: (hand: number) => boolean): number =>
      sizes.reduce((set, size, hand) => (size > 0 && test(hand) ? set | (1 << hand) : set), 0);
    const all = setOf(() => true);
    for (const item of items) {
      const allowed = setOf((hand) => mayHold(hand, item));
      if (allowed === all) this.free.push(item);
      else this.bound.push({ item, allowed });
    }
    this.hands = sizes.map(() => []);
    this.spare = Array.from(
      { length: 1 << sizes.length },
      (_, set) =>
        sizes.reduce((room, size, hand) => room + size * ((set >> hand) & 1), 0) -
        this.bound.filter(({ allowed }) => (allowed & ~set) === 0).length,
    );
  }

  get isPossible(): boolean {
    return this.spare.every((room) => room >= 0);
  }

  deal(dice: Dice): Item[][] {
    const { hands, sizes, free } = this;
    for (const hand of hands) hand.length = 0;
    const spare = [...this.spare];
    for (const { item, allowed } of dice.shuffle(this.bound)) {
      const hand = this.pick(allowed, spare, dice);
      hands[hand].push(item);
      for (let set = 1; set < spare.length; set++) if ((set >> hand) & 1 && allowed & ~set) spare[set]--;
    }
    dice.shuffle(free);
    let next = 0;
    for (let hand = 0; hand < hands.length; hand++)
      while (hands[hand].length < sizes[hand]) hands[hand].push(free[next++]);
    return hands;
  }

  /** One of the allowed hands, in proportion to its room, that leaves a place for every later item. */
  private pick(allowed: number, spare: readonly number[], dice: Dice): number {
    let open = allowed;
    for (let set = 1; set < spare.length; set++) if (spare[set] === 0 && allowed & ~set) open &= ~set;
    let [picked, room] = [0, 0];
    for (let hand = 0; hand < this.hands.length; hand++) {
      const own = ((open >> hand) & 1) * (this.sizes[hand] - this.hands[hand].length);
      room += own;
      if (own > 0 && dice.below(room) < own) picked = hand;
    }
    return picked;
  }
}

/** A dealer that keeps to the first guess about who holds what that some deal fits, if there is one. */
export function likelyDealer<Item>(
  items: readonly Item[],
  sizes: readonly number[],
  ...guesses: readonly ((hand: number, item: Item) => boolean)[]
): Dealer<Item> {
  for (const mayHold of guesses) {
    const dealer = new Dealer(items, sizes, mayHold);
    if (dealer.isPossible) return dealer;
  }
  return new Dealer(items, sizes, () => true);
}

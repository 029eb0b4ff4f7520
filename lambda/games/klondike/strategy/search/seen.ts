import { type Position, UNLIMITED } from './position.ts';

/** Slots in each size of table, as powers of two. At 8 bytes a slot they come to 45 MB. */
const SIZES = [8, 11, 14, 16, 18, 20, 22];
const MOST_FULL = 0.6;

const CARD_BITS = 28;
const CARDS = (1 << CARD_BITS) - 1;
/** The top two bits count the passes left, from one, so that no key is the zero that marks a free slot. */
const PASS_SHIFT = 30;

/**
 * The positions that a search has entered, held by their whole 64-bit key, so two are never confused.
 *
 * It starts small and moves to larger tables as it fills. A short search then clears little, and
 * memory is taken only when a search first needs it. When the largest fills it starts again empty,
 * which costs repeated work but never a wrong answer.
 */
export class Seen {
  private readonly tables = [new Int32Array(2 << SIZES[0])];
  private slots = this.tables[0];
  private size = 0;
  private shift = 0;
  private room = 0;

  clear(): void {
    this.use(0);
  }

  /** Adds a position. False if it was there, or the same but for a waste that puts more cards in reach. */
  add(position: Position): boolean {
    const { a, b } = position;
    // Along each suit: a bit for each card on the foundation, a gap, then a bit for each loose card.
    // Every other card is where it was dealt.
    const first = a.done | (b.loose << 2);
    const second = b.done | (a.loose << 2);
    const limited = position.recyclesLeft !== UNLIMITED;
    const waste = limited ? position.wasteSize : position.offBeat();
    const passes = limited ? position.recyclesLeft + 1 : 1;
    const { slots } = this;
    const last = slots.length - 1;
    let at = this.home(first, second);
    for (; slots[at + 1] !== 0; at = (at + 2) & last) {
      if ((slots[at] & CARDS) !== first || (slots[at + 1] & CARDS) !== second) continue;
      const known = (slots[at] >>> CARD_BITS) | (((slots[at + 1] >> CARD_BITS) & 3) << 4);
      const sparePasses = (slots[at + 1] >>> PASS_SHIFT) - passes;
      // Drawing on from the known position comes to this one, in the same pass or in the next.
      if (sparePasses >= 0 && known <= waste && (waste - known) % position.draw === 0) return false;
      if (limited ? sparePasses > 0 && waste % position.draw === 0 : waste === 0) return false;
    }
    slots[at] = first | (waste << CARD_BITS);
    slots[at + 1] = second | ((waste >> 4) << CARD_BITS) | (passes << PASS_SHIFT);
    if (--this.room === 0) this.grow();
    return true;
  }

  private home(first: number, second: number): number {
    const mixed = Math.imul(first, 0x9e3779b1) ^ Math.imul(second ^ (first >> 15), 0x85ebca6b);
    return (Math.imul(mixed ^ (mixed >>> 15), 0x2c1b3c6d) >>> this.shift) << 1;
  }

  private use(size: number): void {
    if (size === this.tables.length) this.tables.push(new Int32Array(2 << SIZES[size]));
    else this.tables[size].fill(0);
    this.size = size;
    this.slots = this.tables[size];
    this.shift = 32 - SIZES[size];
    this.room = Math.floor(MOST_FULL * (1 << SIZES[size])) | 0;
  }

  private grow(): void {
    const old = this.slots;
    this.use(Math.min(this.size + 1, SIZES.length - 1));
    const { slots } = this;
    if (slots === old) return;
    const last = slots.length - 1;
    for (let from = 0; from < old.length; from += 2) {
      if (old[from + 1] === 0) continue;
      let at = this.home(old[from] & CARDS, old[from + 1] & CARDS);
      while (slots[at + 1] !== 0) at = (at + 2) & last;
      slots[at] = old[from];
      slots[at + 1] = old[from + 1];
      this.room--;
    }
  }
}

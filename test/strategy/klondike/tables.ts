import { type Card, PACK, rankOf, SUITS, stacksOn, suitOf } from '../../../lambda/engine/cards.ts';
import { deriveSeed, shuffled } from '../../../lambda/engine/random.ts';
import { apply } from '../../../lambda/games/klondike/rules/apply.ts';
import { formatMove, legalMoves, type Move } from '../../../lambda/games/klondike/rules/moves.ts';
import { COLUMNS, type Draw, deal, type Table } from '../../../lambda/games/klondike/rules/table.ts';

const cardsIn = (text = '') => text.split(' ').filter(Boolean) as Card[];

/**
 * A table from its columns, each `down cards / up cards`, and its talon. Every card not named is on
 * its foundation, or with `bury`, face down at the bottom of the first column above those foundations.
 */
export function tableOf(parts: {
  columns: string[];
  stock?: string;
  waste?: string;
  draw?: Draw;
  stockSeen?: boolean;
  bury?: Table['foundations'];
}): Table {
  const columns = COLUMNS.map((index) => {
    const [up, down] = (parts.columns[index] ?? '').split('/').reverse();
    return { down: cardsIn(down), up: cardsIn(up) };
  });
  const stock = cardsIn(parts.stock);
  const waste = cardsIn(parts.waste);
  const named = [...columns.flatMap(({ down, up }) => [...down, ...up]), ...stock, ...waste];
  const heightOf = (suit) => Math.min(14, ...named.filter((card) => suitOf(card) === suit).map(rankOf)) - 1;
  const foundations = parts.bury ?? {
    S: heightOf('S'),
    H: heightOf('H'),
    D: heightOf('D'),
    C: heightOf('C'),
  };
  const out = PACK.filter((card) => rankOf(card) > foundations[suitOf(card)]);
  if (parts.bury) columns[0].down.unshift(...out.filter((card) => !named.includes(card)));
  const count = columns.reduce((sum, { down, up }) => sum + down.length + up.length, 0);
  if (count + stock.length + waste.length !== out.length || new Set(named).size !== named.length) {
    throw new Error(`Not a whole pack: ${out.filter((card) => !named.includes(card))} not placed`);
  }
  return {
    draw: parts.draw ?? 1,
    score: 0,
    columns,
    foundations,
    stock,
    waste,
    stockSeen: parts.stockSeen ?? true,
  };
}

export function play(table: Table, moves: readonly Move[]): Table {
  return moves.reduce((before, move) => {
    const outcome = apply(before, move);
    if ('refused' in outcome) throw new Error(`${formatMove(move)} is refused: ${outcome.refused.cause}`);
    return outcome.table;
  }, table);
}

/** Tells tables apart by where their cards lie, whatever the score and the order of the columns. */
export function keyOf({ columns, waste, stock, recyclesLeft }: Table): string {
  return `${recyclesLeft}${columns.map(({ down, up }) => `${down.join('')}/${up.join('')}`).sort()}|${waste.join('')}|${stock.join('')}`;
}

function dice(seed: number) {
  let throws = 0;
  return (sides: number) => deriveSeed(seed, throws++) % sides;
}

/** About `size` cards off the foundations, in piles of any sizes, with low cards tending to lie deep. */
export function scattered(seed: number, draw: Draw, size: number): Table {
  const roll = dice(seed);
  const foundations = { S: 13, H: 13, D: 13, C: 13 };
  const bag = [...SUITS, ...SUITS.flatMap((suit) => Array(roll(3)).fill(suit))];
  for (let out = 0; out < size; ) {
    const suit = bag[roll(bag.length)];
    if (foundations[suit] === 0) continue;
    foundations[suit]--;
    out++;
  }
  const cards = shuffled(
    PACK.filter((card) => rankOf(card) > foundations[suitOf(card)]),
    seed,
  );
  const talon = cards.splice(0, roll(1 + Math.floor(size * (roll(4) ? 0.5 : 1))));
  const blur = 1 + roll(30);
  const depths = new Map(cards.map((card) => [card, rankOf(card) + roll(blur)]));
  cards.sort((a, b) => depths.get(b) - depths.get(a));
  const columns = COLUMNS.slice(0, roll(3) ? 7 : 1 + roll(7)).map(() => ({
    down: [],
    up: cards.splice(0, 1),
  }));
  for (const card of cards) {
    const holder = columns.find(({ up }) => stacksOn(card, up.at(-1)));
    if (holder && roll(3) === 0) holder.up.push(card);
    else columns[roll(1 + roll(columns.length))].down.unshift(card);
  }
  const waste = talon.splice(0, roll(talon.length + 1));
  return {
    draw,
    score: 0,
    columns: COLUMNS.map((index) => columns[index] ?? { down: [], up: [] }),
    foundations,
    stock: talon,
    waste,
    stockSeen: roll(2) === 0,
  };
}

/** The table under Vegas scoring, with any number of passes left that its draw allows. */
export function limited(table: Table, seed: number): Table {
  return { ...table, recyclesLeft: table.draw === 1 ? 0 : seed % 3 };
}

/** A deal after some moves made at random. */
export function wandered(seed: number, draw: Draw, moves: number): Table {
  const roll = dice(seed);
  let table = deal(seed, draw);
  for (let made = 0; made < moves; made++) {
    const legal = legalMoves(table);
    if (legal.length > 0) table = play(table, [legal[roll(legal.length)]]);
  }
  return table;
}

import { ACE, type Card, cardOf, rankOf, SUITS, suitOf } from '../../../engine/cards.ts';
import type { SceneOf } from '../../../play/scene.ts';
import { CARD_ASPECT, INDEX_DEPTH } from '../../../screen/art/graphics.ts';
import { type Box, bottomOf, box, grid, rightOf, shifted } from '../../../screen/box.ts';
import type { Canvas } from '../../../screen/canvas.ts';
import type { Flight } from '../../../screen/picture.ts';
import { cardBox, faceOf, HEADING } from '../../../screen/piles.ts';
import { COLUMNS, type Place, type View } from '../rules/table.ts';

/** Where the first card of each pile lies. */
export interface Places {
  readonly stock: Box;
  readonly waste: Box;
  /** From one card of draw three's fan to the next. */
  readonly fan: { readonly across: number; readonly down: number };
  readonly foundations: readonly Box[];
  readonly columns: readonly Box[];
  /** No column reaches below this. */
  readonly floor: number;
  readonly score: Box;
  /** Whether there is room to name the stock, the waste and the foundations. */
  readonly headings: boolean;
}

const GAP = 8;
/** Sets the columns apart from the piles beside them. */
const AISLE = 14;
/** How much of a covered card shows, in card widths, when there is room to spare and when there is none. */
const STEP = { up: 0.7, down: 0.2, leastDown: 0.055 } as const;
/** A wider card would leave a long column no room. */
const WIDEST_CARD = 104;

export function placesOn({ shape, board }: Canvas): Places {
  if (shape === 'wide') return beside(board);
  return shape === 'tall' ? above(board) : inCircle(board);
}

export function inWaste({ waste, fan }: Places, index: number): Box {
  return shifted(waste, index * fan.across, index * fan.down);
}

/** Where each card of a column lies. One that would pass the floor closes up its face-down cards before any index. */
export function inColumn({ columns, floor }: Places, view: View, index: number): Box[] {
  const [first, { down, up }] = [columns[index], view.columns[index]];
  const room = floor - bottomOf(first);
  const covered = Math.max(1, up.length - 1);
  const spare = (room - covered * first.width * INDEX_DEPTH) / Math.max(1, down.length);
  const downStep = Math.min(first.width * STEP.down, Math.max(first.width * STEP.leastDown, spare));
  const backs = down.length * downStep;
  const upStep = Math.min(first.width * STEP.up, (room - backs) / covered);
  return [
    ...down.map((_, depth) => shifted(first, 0, depth * downStep)),
    ...up.map((_, depth) => shifted(first, 0, backs + depth * upStep)),
  ];
}

/** With the other piles at the sides, the columns get the whole height. */
function beside(board: Box): Places {
  const top = board.y + HEADING + 2;
  const lanes = grid(box(board.x, top, board.width - 2 * AISLE, 0), COLUMNS.length + 2, 1, GAP);
  const width = Math.min(WIDEST_CARD, lanes[0].width);
  const inset = (lanes[0].width - width) / 2;
  const stock = cardBox(board.x + inset, top, width);
  const homes = grid(
    box(rightOf(board) - width - inset - 10, top, width, bottomOf(board) - top),
    1,
    SUITS.length,
    6,
  );
  const homeWidth = Math.min(width, homes[0].height / CARD_ASPECT);
  return {
    stock,
    waste: shifted(stock, 0, stock.height + 2 * HEADING + 4),
    fan: { across: 0, down: width * 0.36 },
    foundations: homes.map(({ x, y }) => cardBox(x + (width - homeWidth) / 2, y, homeWidth)),
    columns: COLUMNS.map((index) => cardBox(lanes[index + 1].x + inset + AISLE - 4, top, width)),
    floor: bottomOf(board),
    score: box(stock.x, bottomOf(board) - 58, width, 58),
    headings: true,
  };
}

function above(board: Box): Places {
  const top = board.y + 2 * HEADING + 6;
  const row = grid(board, COLUMNS.length, 1, 6).map(({ x, width }) => cardBox(x, top, width));
  return {
    stock: row[0],
    waste: row[1],
    fan: { across: row[0].width * 0.5, down: 0 },
    foundations: row.slice(-SUITS.length),
    columns: row.map((card) => shifted(card, 0, card.height + 2 * HEADING + 6)),
    floor: bottomOf(board),
    score: box(board.x, board.y, board.width, HEADING + 4),
    headings: true,
  };
}

function inCircle(board: Box): Places {
  const small = (x: number): Box => cardBox(x, board.y + 4, 52);
  return {
    stock: cardBox(100, board.y + 4, 55),
    waste: small(164),
    fan: { across: 27, down: 0 },
    foundations: SUITS.map((_, index) => small(278 + 56 * index)),
    columns: grid(board, COLUMNS.length, 1, 5).map(({ x, width }) => cardBox(x, board.y + 112, width)),
    floor: bottomOf(board),
    score: box(220, 560, 160, 26),
    headings: false,
  };
}

/** The way of each card that has just moved, or been taken back. */
export function flights({ view, change }: SceneOf<'klondike'>, places: Places): Flight[] {
  if (!change) return [];
  const fanned = view.waste.slice(-view.draw);

  /** Where a card lies in a pile, or where the pile ends if the card has left it. */
  function boxOf(card: Card, place: Place | 'stock'): Box {
    if (place === 'stock') return places.stock;
    if (place === 'waste') return inWaste(places, Math.max(0, fanned.indexOf(card)));
    if (place === 'foundation') return places.foundations[SUITS.indexOf(suitOf(card))];
    const { down, up } = view.columns[place];
    const depth = up.includes(card) ? down.length + up.indexOf(card) : -1;
    return inColumn(places, view, place).at(depth) ?? places.columns[place];
  }

  function under(card: Card, place: Place | 'stock'): Card | undefined {
    if (place === 'foundation' && rankOf(card) > ACE) return cardOf(rankOf(card) - 1, suitOf(card));
    return place === 'waste' && view.draw === 1 ? view.waste[view.waste.indexOf(card) - 1] : undefined;
  }

  const { events, undone } = change;
  const lastDraw = events.findLast(({ kind }) => kind === 'drew');
  return (undone ? events.toReversed() : events).flatMap((event) => {
    if (event.kind !== 'moved' && !(event.kind === 'drew' && event === lastDraw)) return [];
    const way = event.kind === 'moved' ? [event.from, event.to] : (['stock', 'waste'] as const);
    const [from, to] = undone ? way.toReversed() : way;
    const [start, end] = [boxOf(event.cards[0], from), boxOf(event.cards[0], to)];
    return event.cards.map((card, depth): Flight => {
      const [at, below] = [boxOf(card, to), under(card, to)];
      // A run keeps its shape on the way.
      const leaves = event.kind === 'moved' ? { ...start, y: start.y + at.y - end.y } : boxOf(card, from);
      return {
        face: faceOf(card),
        from: leaves,
        to: at,
        onto: below && faceOf(below),
        pace: depth > 0 ? 'together' : undefined,
      };
    });
  });
}

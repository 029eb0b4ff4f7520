import { type Box, bottomOf, box, grid, shifted } from '../../../screen/box.ts';
import type { Canvas } from '../../../screen/canvas.ts';
import { cardBox, HEADING } from '../../../screen/piles.ts';
import { HAND_SIZE, PILES } from '../rules/table.ts';

/** Where the first card of each pile lies. */
export interface Places {
  /** The strip that the opponents share. */
  readonly opponents: Box;
  readonly deck: Box;
  readonly builds: readonly Box[];
  readonly stock: Box;
  readonly hand: readonly Box[];
  readonly discards: readonly Box[];
  /** No discard pile reaches below this. */
  readonly floor: number;
  readonly score: Box;
  /** Whether there is room to name the hand. */
  readonly handHeading: boolean;
  /** Sets the discard piles apart where they share a row with the builds. */
  readonly tray?: Box;
}

const GAP = 8;
const AISLE = 16;
/** How much of a covered discard shows, in card widths. Less could not be read, so deeper cards are only counted. */
const STEP = { least: 0.24, most: 0.44 } as const;

export function placesOn({ shape, board }: Canvas): Places {
  if (shape === 'wide') return beside(board);
  return shape === 'tall' ? inRows(board) : inCircle();
}

/** Where each of so many cards lies in the hand, which stays centred. */
export function inHand({ hand }: Places, count: number): Box[] {
  const inset = ((HAND_SIZE - count) * (hand[1].x - hand[0].x)) / 2;
  return hand.slice(0, count).map((at) => shifted(at, inset, 0));
}

/** Where the cards that show of a discard pile lie, the top one last. */
export function inDiscards({ discards, floor }: Places, index: number, count: number): Box[] {
  const first = discards[index];
  const room = Math.max(0, floor - bottomOf(first));
  const covered = Math.max(0, Math.min(count - 1, Math.floor(room / (first.width * STEP.least))));
  const step = Math.min(first.width * STEP.most, room / Math.max(1, covered));
  return Array.from({ length: covered + 1 }, (_, depth) => shifted(first, 0, depth * step));
}

/** The discard piles go at the side, where they have the height to be spread and read. */
function beside(board: Box): Places {
  const lanes = grid({ ...board, width: board.width - 2 * AISLE }, 1 + HAND_SIZE + PILES.length, 1, GAP);
  const width = Math.min(lanes[0].width, board.height / 5.5);
  const spread = 4 * lanes[0].width + 3 * GAP;
  const inset = (lanes[0].width - width) / 2;
  const opponents = box(board.x, board.y + 6, board.width, board.height * 0.26);
  const middle = bottomOf(opponents) + HEADING + 10;
  const stock = cardBox(board.x, bottomOf(board) - 24 - cardBox(0, 0, width).height, width);
  const hand = lanes.slice(1, 1 + HAND_SIZE).map(({ x }) => cardBox(x + GAP, stock.y, width));
  const buildStep = (hand[HAND_SIZE - 1].x - hand[0].x - AISLE) / (PILES.length - 1);
  const discards = lanes
    .slice(-PILES.length)
    .map(({ x }) => cardBox(x + inset + 2 * AISLE - GAP, middle, width));
  return {
    opponents,
    deck: cardBox(board.x, middle, width),
    builds: PILES.map((index) => cardBox(hand[0].x + AISLE / 2 + index * buildStep, middle, width)),
    stock,
    hand,
    discards,
    floor: bottomOf(board) - 34,
    score: box(discards[0].x - inset, bottomOf(board) - 28, spread, 28),
    handHeading: true,
    tray: box(
      discards[0].x - inset - GAP,
      middle - HEADING - 4,
      spread + 2 * GAP,
      bottomOf(board) - middle + HEADING + 4,
    ),
  };
}

function inRows(board: Box): Places {
  const opponents = { ...board, height: Math.max(124, board.height * 0.17) };
  const width = Math.min(104, (board.height - opponents.height - 150) / 5);
  const row = (y: number): Box[] =>
    grid(board, HAND_SIZE, 1, 0).map((lane) => cardBox(lane.x + (lane.width - width) / 2, y, width));
  const [deck, ...builds] = row(bottomOf(opponents) + HEADING + 8);
  const [stock, ...discards] = row(bottomOf(deck) + 2 * HEADING + 8);
  const hand = row(bottomOf(board) - deck.height - 32);
  const score = box(board.x, bottomOf(board) - 26, board.width, 26);
  const floor = hand[0].y - HEADING - 6;
  return { opponents, deck, builds, stock, hand, discards, floor, score, handHeading: true };
}

function inCircle(): Places {
  const row = (y: number, step: number, width: number): Box[] =>
    Array.from({ length: HAND_SIZE }, (_, index) =>
      shifted(cardBox(300 - width / 2, y, width), (index - 2) * step, 0),
    );
  const [deck, ...builds] = row(186, 102, 58);
  const [stock, ...discards] = row(306, 102, 58);
  return {
    opponents: box(104, 76, 392, 86),
    deck,
    builds,
    stock,
    hand: row(408, 70, 61),
    discards,
    floor: 403,
    score: box(205, 558, 190, 24),
    handHeading: false,
  };
}

// The middle of the table: a trick with the last one behind it, or a stock and a pile.

import { type Card, type Suit, suitColour } from '../../engine/cards.ts';
import type { SeatNames } from '../../play/seats.ts';
import { CARD_ASPECT } from '../../screen/art/graphics.ts';
import { PALETTE } from '../../screen/art/palette.ts';
import { type Box, box, centred, rightOf, shifted, spanning } from '../../screen/box.ts';
import { type Picture, type Piece, panel, together } from '../../screen/picture.ts';
import {
  cardBox,
  cardCount,
  faceDown,
  faceOf,
  faceUp,
  slot,
  stack,
  tab,
  withTab,
} from '../../screen/piles.ts';
import { cardWords, SUIT_WORDS } from '../../speech/words.ts';
import { DULL_PAPER } from './hand.ts';

/** `status` is a line for the eye about the deal. Tricks are by seat, and a pile runs from the bottom. */
export type Middle = { readonly status: string } & (
  | {
      readonly trick: readonly (Card | undefined)[];
      readonly last: readonly (Card | undefined)[];
      readonly taker?: number;
    }
  | { readonly pile: readonly (Card | null)[]; readonly stock: number; readonly suit?: Suit | null }
);

export interface Laid extends Picture {
  /** Where each card that shows lies. */
  readonly places: ReadonlyMap<Card, Box>;
}

const WIDEST = 124;
/** A card of the last trick, in widths of one in play. */
const LAST_SIZE = 0.56;
/** The room under a card for its tab. */
const TAB_ROOM = 33;
/** How many cards of a pile are spread, and how much of each shows. */
const SPREAD = { cards: 3, step: 0.5 } as const;

/** Each seat's cards go in its own lane, under its name. */
export function trickPicture(
  { trick, last, taker }: Extract<Middle, { trick: unknown }>,
  lanes: readonly Box[],
  names: SeatNames,
): Laid {
  const places = new Map<Card, Box>();
  const pictures = lanes.map((lane, seat): Picture => {
    const width = Math.min(WIDEST, lane.height / CARD_ASPECT, (lane.width - 8) / (1 + LAST_SIZE));
    const both = centred(lane, width * (1 + LAST_SIZE) + 4, width * CARD_ASPECT);
    const small = cardBox(both.x, both.y + both.height * (1 - LAST_SIZE), width * LAST_SIZE);
    const at = cardBox(rightOf(both) - width, both.y, width);
    const [card, old] = [trick[seat], last[seat]];
    if (card) places.set(card, at);
    if (old) places.set(old, small);
    const oldFace = old && { ...faceOf(old), ...(seat !== taker && { paper: DULL_PAPER }) };
    const oldLabel =
      old && `Last trick, ${names[seat]}, ${cardWords(old)}${seat === taker ? ', took it' : ''}`;
    return {
      pieces: [
        ...(oldFace ? faceUp(small, oldFace, { moved: seat === taker }) : []),
        slot(at),
        ...(card ? faceUp(at, faceOf(card)) : []),
      ],
      targets: [
        ...(oldLabel ? [{ ...small, label: oldLabel }] : []),
        {
          ...at,
          label: `Trick, ${names[seat]}, ${card ? cardWords(card) : 'no card yet'}`,
          tap: ['tap', 'waste'],
        },
      ],
    };
  });
  return { ...together(...pictures), places };
}

export function pilePicture(
  { pile, stock, suit }: Extract<Middle, { pile: unknown }>,
  room: Box,
  mayDraw: boolean,
): Laid {
  const across = 2.35 + SPREAD.step * (SPREAD.cards - 1);
  const width = Math.min(WIDEST, (room.height - TAB_ROOM) / (CARD_ASPECT + 0.06), room.width / across);
  const all = centred(room, width * across, width * CARD_ASPECT + TAB_ROOM);
  const stockAt = cardBox(all.x, all.y, width);
  const firstAt = shifted(stockAt, width * 1.3, 0);
  const shown = pile.slice(-SPREAD.cards);
  const boxes = shown.map((_, index) => shifted(firstAt, index * width * SPREAD.step, 0));
  const [top, topAt] = [pile.at(-1), boxes.at(-1) ?? firstAt];
  const spread = shown.flatMap((card, index) =>
    card ? faceUp(boxes[index], faceOf(card), { tucked: index < shown.length - 1 }) : faceDown(boxes[index]),
  );
  const named = suit ? `, ${SUIT_WORDS[suit]} named` : '';
  return {
    pieces: [
      slot(stockAt),
      ...stack(stockAt, stock),
      ...tab(stockAt, `${stock} left`),
      slot(firstAt),
      ...spread,
      ...(suit
        ? suitSign(box(topAt.x + width * 0.2, topAt.y + width * 0.55, width * 0.64, width * 0.64), suit, true)
        : []),
      ...tab(topAt, cardCount(pile.length)),
    ],
    targets: [
      {
        ...withTab(stockAt),
        label: `Stock, ${cardCount(stock)}`,
        tap: mayDraw ? ['press', 'draw'] : ['tap', 'stock'],
      },
      {
        ...spanning(firstAt, withTab(topAt)),
        label: top ? `Pile, ${cardWords(top)}${named}, ${cardCount(pile.length)}` : 'Pile, empty',
        tap: ['tap', 'waste'],
      },
    ],
    places: new Map(shown.flatMap((card, index) => (card ? [[card, boxes[index]] as const] : []))),
  };
}

/** A suit on a plate of its own. One that lies on a card waits for that card to land. */
export function suitSign(at: Box, suit: Suit, late = false): Piece[] {
  const side = Math.min(at.width, at.height) * 0.66;
  const pieces: Piece[] = [
    panel(at, { fill: PALETTE.paper, edge: PALETTE.gold, edgeWidth: 3, radius: 16 }),
    { kind: 'emblem', shape: suit, ink: PALETTE[suitColour(suit)], ...centred(at, side, side) },
  ];
  return late ? pieces.map((piece) => ({ ...piece, late })) : pieces;
}

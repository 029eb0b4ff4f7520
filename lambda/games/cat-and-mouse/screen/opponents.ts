import type { SceneOf } from '../../../play/scene.ts';
import { CARD_ASPECT } from '../../../screen/art/graphics.ts';
import { type Box, bottomOf, box, centred, grid, grown, rightOf } from '../../../screen/box.ts';
import { type Picture, panel, together, words } from '../../../screen/picture.ts';
import { cardBox, cardCount, faceUp, slot, stateWords, tab } from '../../../screen/piles.ts';
import { PILES } from '../rules/table.ts';
import { faceOf, nameOf } from './cards.ts';

const PADDING = 6;
const WIDEST_SEAT = 470;
/** The count of a stock hangs this far below its card. */
const TAB_ROOM = 22;
/** Narrower than these, a title drops the word "points" and a count the word "left". */
const WORDY_FROM = { title: 230, count: 66 } as const;

export interface Seating {
  readonly at: Box;
  readonly title: Box;
  readonly stockAt: Box;
  readonly discardsAt: readonly Box[];
}

/** Each opponent's name, score, stock and discard tops. A tap on any of them asks about it. */
export function opponents(scene: SceneOf<'cat-and-mouse'>, seats: readonly Seating[]): Picture {
  return together(...seats.map((seating, index) => opponent(scene, index + 1, seating)));
}

export function seatsIn(strip: Box, count: number): Seating[] {
  const row = centred(strip, Math.min(strip.width, count * WIDEST_SEAT), strip.height);
  return grid(row, count, 1, PADDING).map(arrange);
}

function opponent(
  { view, lastEvents, names }: SceneOf<'cat-and-mouse'>,
  seat: number,
  seating: Seating,
): Picture {
  const { stock, hand, discards, score } = view.players[seat];
  const name = names[seat];
  const { at, title, stockAt, discardsAt } = seating;
  const own = lastEvents.filter((event) => 'seat' in event && event.seat === seat);
  const top = stock.at(-1);
  const stockState = { moved: own.some((event) => event.kind === 'played' && event.from.pile === 'stock') };
  const heading = `${name} · ${score}${title.width >= WORDY_FROM.title ? ' points' : ''}`;

  const piles = PILES.map((index): Picture => {
    const [pile, place] = [discards[index], discardsAt[index]];
    const card = pile.at(-1);
    const state = { moved: own.some((event) => event.kind === 'discarded' && event.pile === index) };
    const depth = pile.length > 1 ? `, ${cardCount(pile.length)}` : '';
    const label = `${name}'s discard ${index + 1}, ${nameOf(card)}${depth}${stateWords(state)}`;
    const under = pile.length > 1 ? faceUp({ ...place, y: place.y + 3 }, faceOf(pile[pile.length - 2])) : [];
    return {
      pieces: [slot(place), ...under, ...(card ? faceUp(place, faceOf(card), state) : [])],
      targets: [{ ...place, label, tap: ['ask', `${seat}:discard${index + 1}`] }],
    };
  });
  const frame: Picture = {
    pieces: [
      panel(at),
      words(title, heading, Math.min(21, title.height * 0.82)),
      ...(top ? faceUp(stockAt, faceOf(top), stockState) : [slot(stockAt)]),
      ...tab(stockAt, `${stock.length}${stockAt.width >= WORDY_FROM.count ? ' left' : ''}`),
    ],
    targets: [
      {
        ...title,
        label: `${name}, ${score} points, ${cardCount(hand.length)} in hand`,
        tap: ['ask', `${seat}`],
      },
      {
        ...stockAt,
        label: `${name}'s stock, ${nameOf(top)}, ${stock.length} left`,
        tap: ['ask', `${seat}:stock`],
      },
    ],
  };
  return together(frame, ...piles);
}

/** The discard piles go in a row or two by two, whichever makes them larger. */
function arrange(seat: Box): Seating {
  const [row, square] = [seating(seat, PILES.length), seating(seat, 2)];
  return row.discardsAt[0].width >= square.discardsAt[0].width ? row : square;
}

function seating(seat: Box, across: number): Seating {
  const inner = grown(seat, -PADDING);
  const isRow = across === PILES.length;
  const titleHeight = Math.min(28, seat.height * 0.22);
  const stockTop = isRow ? inner.y : seat.y + titleHeight + 2;
  const stockHeight = bottomOf(seat) - stockTop - TAB_ROOM;
  const stockAt = cardBox(
    inner.x + 2,
    stockTop,
    Math.min(inner.width * (isRow ? 0.24 : 0.4), stockHeight / CARD_ASPECT),
  );
  const left = rightOf(stockAt) + PADDING;
  const width = rightOf(inner) - left;
  const title = isRow
    ? box(left, inner.y - 2, width, titleHeight)
    : box(inner.x, seat.y + 1, inner.width, titleHeight);
  const top = bottomOf(title) + 2;
  const cells = grid(box(left, top, width, bottomOf(inner) - top), across, PILES.length / across, 3);
  const side = Math.min(cells[0].width, cells[0].height / CARD_ASPECT);
  return {
    at: seat,
    title,
    stockAt,
    discardsAt: cells.map((cell) => centred(cell, side, side * CARD_ASPECT)),
  };
}

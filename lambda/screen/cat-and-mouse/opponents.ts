import { PILES } from '../../engine/cat-and-mouse/table.ts';
import type { SceneOf } from '../../play/scene.ts';
import { seatName } from '../../speech/names.ts';
import { CARD_ASPECT } from '../art/graphics.ts';
import { PALETTE } from '../art/palette.ts';
import { type Box, box, centred, grid, grown, rightOf } from '../box.ts';
import { type Picture, panel, together, words } from '../picture.ts';
import { cardBox, cardCount, faceUp, fitted, slot, stateWords, tab } from '../piles.ts';
import { faceOf, nameOf } from './face.ts';

const PADDING = 6;
const WIDEST_SEAT = 470;
/** A seat narrower than this has its discard piles two by two. */
const ROW_FROM = 230;

/** Each opponent's name, score, stock and discard tops. A tap on any of them asks about it. */
export function opponents(scene: SceneOf<'cat-and-mouse'>, strip: Box): Picture {
  const count = scene.view.players.length - 1;
  const row = centred(strip, Math.min(strip.width, count * WIDEST_SEAT), strip.height);
  return together(...grid(row, count, 1, PADDING).map((at, index) => opponent(scene, index + 1, at)));
}

function opponent({ view, lastEvents }: SceneOf<'cat-and-mouse'>, seat: number, at: Box): Picture {
  const { stock, hand, discards, score } = view.players[seat];
  const name = seatName(seat);
  const { title, stockAt, discardsAt } = arrange(at);
  const own = lastEvents.filter((event) => 'seat' in event && event.seat === seat);
  const top = stock.at(-1);
  const stockState = { moved: own.some((event) => event.kind === 'played' && event.from.pile === 'stock') };
  const heading = `${name} · ${score}${title.width > ROW_FROM ? ' points' : ''}`;

  const piles = PILES.map((index): Picture => {
    const [pile, place] = [discards[index], discardsAt[index]];
    const card = pile.at(-1);
    const state = { moved: own.some((event) => event.kind === 'discarded' && event.pile === index) };
    const depth = pile.length > 1 ? `, ${cardCount(pile.length)}` : '';
    const label = `${name}'s discard ${index + 1}, ${nameOf(card)}${depth}${stateWords(state)}`;
    const under = pile.length > 1 ? faceUp({ ...place, y: place.y + 3 }, faceOf(pile[pile.length - 2])) : [];
    return {
      pieces: card ? [...under, ...faceUp(place, faceOf(card), state)] : [slot(place)],
      targets: [{ ...place, label, tap: ['ask', `${seat}:discard${index + 1}`] }],
    };
  });
  const frame: Picture = {
    pieces: [
      panel(at),
      words(title, heading, fitted(heading, title.width, title.height * 0.76), { ink: PALETTE.chalk }),
      ...(top ? faceUp(stockAt, faceOf(top), stockState) : [slot(stockAt)]),
      ...tab(stockAt, `${stock.length} left`),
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

function arrange(seat: Box): { title: Box; stockAt: Box; discardsAt: Box[] } {
  const inner = grown(seat, -PADDING);
  const isRow = seat.width >= ROW_FROM;
  const titleHeight = Math.min(28, seat.height * 0.22);
  // The count of the stock hangs below its card.
  const stockTop = isRow ? inner.y : seat.y + titleHeight + 2;
  const stockWidth = Math.min(
    inner.width * (isRow ? 0.24 : 0.42),
    (seat.y + seat.height - stockTop - 22) / CARD_ASPECT,
  );
  const stockAt = cardBox(inner.x + 3, stockTop, stockWidth);
  const left = rightOf(stockAt) + 10;
  const title = isRow
    ? box(left, inner.y, rightOf(inner) - left, titleHeight)
    : box(inner.x, seat.y + 1, inner.width, titleHeight);
  const top = title.y + titleHeight + 2;
  const room = box(left, top, rightOf(inner) - left, inner.y + inner.height - top + 2);
  const cells = isRow ? grid(room, PILES.length, 1, 5) : grid(room, 2, 2, 3);
  const width = Math.min(cells[0].width, cells[0].height / CARD_ASPECT);
  return { title, stockAt, discardsAt: cells.map((cell) => centred(cell, width, width * CARD_ASPECT)) };
}

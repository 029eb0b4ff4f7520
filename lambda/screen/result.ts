import { PALETTE } from './art/palette.ts';
import { type Box, box, centred, shifted } from './box.ts';
import type { Canvas } from './canvas.ts';
import { button } from './controls.ts';
import type { Ending } from './look.ts';
import { type Picture, type Piece, panel, together, words } from './picture.ts';
import { fitted } from './piles.ts';

const NEXT = { 'new-game': 'New game', 'next-round': 'Next round' } as const;

/** The news of a finished game or round, to lie over the board. */
export function result({ news, scores, won, next }: Ending, { board, shape }: Canvas): Picture {
  const at = shifted(centred(board, Math.min(board.width - 30, 560), 280), 0, shape === 'round' ? 50 : 30);
  const line = (down: number, height: number): Box => box(at.x, at.y + down, at.width, height);
  const pieces = [
    panel(at, { fill: PALETTE.button, edge: won ? PALETTE.gold : PALETTE.line, edgeWidth: 3, radius: 24 }),
    ...(won ? stars(line(18, 52)) : []),
    words(line(won ? 72 : 44, 66), news, fitted(news, at.width - 30, 52), {
      ink: won ? PALETTE.gold : PALETTE.chalk,
    }),
    words(line(won ? 140 : 124, 36), scores, fitted(scores, at.width - 10, 26), { bold: false }),
  ];
  return together(
    { pieces, targets: [{ ...line(0, 184), label: `${news} ${scores}` }] },
    button(centred(line(194, 64), 240, 64), { name: NEXT[next], press: next, leading: true }),
  );
}

function stars(row: Box): Piece[] {
  return [-2, -1, 0, 1, 2].map((place) => {
    const side = row.height * (1 - Math.abs(place) / 4);
    return {
      ...shifted(centred(row, side, side), place * 54, 0),
      kind: 'emblem',
      shape: 'star',
      ink: PALETTE.gold,
    };
  });
}

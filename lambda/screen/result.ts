import { PALETTE } from './art/palette.ts';
import { type Box, box, centred, shifted } from './box.ts';
import type { Canvas } from './canvas.ts';
import { button } from './controls.ts';
import type { Ending } from './look.ts';
import { type Picture, type Piece, panel, together, words } from './picture.ts';
import { fitted } from './piles.ts';

const NEXT = { 'new-game': 'New game', 'next-round': 'Next round' } as const;

/** How many stars burst from a win, and how long each flies. */
const BURST = { stars: 18, ms: 900, gapMs: 45 } as const;
const BURST_INKS = [PALETTE.gold, PALETTE.chalk, PALETTE.held] as const;

/** The news of a finished game or round, to lie over the board once `wait` milliseconds of play have been shown. */
export function result({ news, scores, won, next }: Ending, { board, shape }: Canvas, wait: number): Picture {
  const at = shifted(centred(board, Math.min(board.width - 90, 560), 250), 0, shape === 'round' ? 20 : 30);
  const line = (down: number, height: number): Box => box(at.x, at.y + down, at.width, height);
  const plate = [
    panel(at, { fill: PALETTE.button, edge: won ? PALETTE.gold : PALETTE.line, edgeWidth: 3, radius: 24 }),
    words(line(18, 66), news, fitted(news, at.width - 30, 52), { ink: won ? PALETTE.gold : PALETTE.chalk }),
    words(line(84, 64), scores, 24, { bold: false, lines: 2 }),
  ];
  const { pieces, targets } = together(
    { pieces: plate, targets: [{ ...line(0, 148), label: `${news} ${scores}` }] },
    button(centred(line(154, 76), 260, 76), { name: NEXT[next], press: next, leading: true }),
  );
  return {
    pieces: [...(won ? burst(at, wait) : []), ...pieces.map((piece): Piece => ({ ...piece, late: true }))],
    targets,
  };
}

/** Stars fly out from behind the news, and stay in a ring around it. */
function burst(around: Box, wait: number): Piece[] {
  return Array.from({ length: BURST.stars }, (_, index) => {
    const angle = (2 * Math.PI * index) / BURST.stars;
    const [across, down] = [Math.cos(angle), Math.sin(angle)].map(
      (part) => Math.sign(part) * Math.abs(part) ** 0.5,
    );
    const [x, y] = [across * (around.width / 2 + 28), down * (around.height / 2 + 44)].map(Math.round);
    const side = 44 - 14 * (index % 2);
    return {
      ...shifted(centred(around, side, side), x, y),
      kind: 'emblem',
      shape: 'star',
      ink: BURST_INKS[index % BURST_INKS.length],
      enters: { x: -x, y: -y, wait: wait + index * BURST.gapMs, ms: BURST.ms },
    };
  });
}

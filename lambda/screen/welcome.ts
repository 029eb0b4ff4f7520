import { PALETTE } from './art/palette.ts';
import { type Box, box, centred, grid, shifted } from './box.ts';
import type { Canvas } from './canvas.ts';
import { faceOf as numberFace } from './cat-and-mouse/face.ts';
import { faceOf as suitFace } from './klondike/face.ts';
import { type Face, type Picture, panel, together, words } from './picture.ts';
import { cardBox, faceUp, fitted } from './piles.ts';
import type { Button } from './touch.ts';

const TITLE = 'Spoken Solitaire';

/** The choice of game. */
export function welcome({ shape, board, sheet, whole }: Canvas): Picture {
  const room = shape === 'round' ? sheet : centred({ ...board, x: 0, width: whole.width }, sheet.width, 440);
  const title = { ...room, height: room.height * 0.2 };
  const [left, right] = grid(
    box(room.x, room.y + room.height * 0.24, room.width, room.height * 0.72),
    2,
    1,
    18,
  );
  return together(
    {
      pieces: [words(title, TITLE, fitted(TITLE, room.width, 58), { ink: PALETTE.gold })],
      targets: [{ ...title, label: TITLE }],
    },
    tile(left, 'cat-and-mouse', 'Cat and Mouse', 'Race to empty your stock', [
      numberFace(1),
      numberFace(7),
      numberFace('W'),
    ]),
    tile(right, 'klondike', 'Klondike', 'The classic, on your own', [
      suitFace('KS'),
      suitFace('QH'),
      suitFace('AS'),
    ]),
  );
}

function tile(at: Box, game: Button, name: string, about: string, faces: readonly Face[]): Picture {
  const width = Math.min(at.width * 0.38, 118);
  const middle = cardBox(at.x + (at.width - width) / 2, at.y + at.height * 0.13, width);
  const line = (down: number): Box => box(at.x, at.y + at.height * down, at.width, at.height * 0.15);
  return {
    pieces: [
      panel(at, { edge: PALETTE.line, radius: 20 }),
      ...faces.flatMap((face, index) =>
        faceUp(shifted(middle, (index - 1) * width * 0.62, (index - 1) * 10), face),
      ),
      words(line(0.68), name, fitted('Cat and Mouse', at.width - 16, 36)),
      words(line(0.81), about, Math.min(21, at.width / 13.5), { bold: false, ink: PALETTE.faintChalk }),
    ],
    targets: [{ ...at, label: `Play ${name}`, tap: ['press', game] }],
  };
}

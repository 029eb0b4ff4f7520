import type { GameId } from '../engine/games.ts';
import { GAME_LIST } from '../games/index.ts';
import type { Scene } from '../play/scene.ts';
import { PALETTE } from './art/palette.ts';
import { type Box, box, centred, grid, shifted } from './box.ts';
import type { Canvas } from './canvas.ts';
import { buttons, type Control, NO, YES } from './controls.ts';
import type { Look } from './look.ts';
import { type Picture, panel, together, words } from './picture.ts';
import { cardBox, faceOf, faceUp, fitted } from './piles.ts';
import { wayInto } from './sheets.ts';

const TITLE = 'Spoken Solitaire';
const MOST_ACROSS = 4;
const FRIENDS = {
  name: 'Friends',
  about: 'Here, or in a room',
  cards: ['JC', 'QH', 'KS'],
  way: { opens: 'friends', label: 'Friends' },
} as const;

/** With no table to show: the choice of game, or the answers to a question about starting afresh. */
export function welcome({ asking, saved }: Scene, { shape, board, sheet, whole }: Canvas): Picture {
  const room = shape === 'round' ? sheet : centred({ ...board, x: 0, width: whole.width }, sheet.width, 440);
  const title = { ...room, height: room.height * 0.2 };
  const heading = {
    pieces: [words(title, TITLE, fitted(TITLE, room.width, 58), { ink: PALETTE.gold })],
    targets: [{ ...title, label: TITLE }],
  };
  const choices = box(room.x, room.y + room.height * 0.24, room.width, room.height * 0.72);
  if (asking === 'yes-no') return together(heading, buttons(centred(choices, 380, 130), [YES, NO]));
  const tiles = [
    ...GAME_LIST.map(({ id, name, look }) => ({
      ...look.tile,
      name,
      way: { ...wayInto(id, saved), label: `Play ${name}` },
    })),
    { ...FRIENDS, faces: FRIENDS.cards.map(faceOf) },
  ];
  const across = Math.min(tiles.length, MOST_ACROSS);
  const cells = grid(choices, across, Math.ceil(tiles.length / across), 18);
  const size = Math.min(...tiles.map(({ name }) => fitted(name, cells[0].width - 16, 36)));
  return together(heading, ...tiles.map((each, index) => tile(cells[index], each.way, { ...each, size })));
}

function tile(
  at: Box,
  { press, opens, label = '' }: Partial<Control>,
  { name, size, about, faces }: Look<GameId>['tile'] & { name: string; size: number },
): Picture {
  const width = Math.min(at.width * 0.3, at.height * 0.35);
  const middle = cardBox(at.x + (at.width - width) / 2, at.y + at.height * 0.13, width);
  const line = (down: number): Box => box(at.x, at.y + at.height * down, at.width, at.height * 0.15);
  return {
    pieces: [
      panel(at, { edge: PALETTE.line, radius: 20 }),
      ...faces.flatMap((face, index) =>
        faceUp(shifted(middle, (index - 1) * width * 1.04, Math.abs(index - 1) * 12), face),
      ),
      words(line(0.68), name, size),
      words(line(0.81), about, Math.min(22, at.width / 13.3), { bold: false, ink: PALETTE.faintChalk }),
    ],
    targets: [{ ...at, label, tap: press && ['press', press], opens }],
  };
}

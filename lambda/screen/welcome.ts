import type { GameId } from '../engine/games.ts';
import { GAME_LIST } from '../games/index.ts';
import type { Scene } from '../play/scene.ts';
import { CARD_ASPECT } from './art/graphics.ts';
import { PALETTE } from './art/palette.ts';
import { type Box, box, centred, grid, shifted } from './box.ts';
import type { Canvas } from './canvas.ts';
import { buttons, type Control, NO, YES } from './controls.ts';
import type { Look } from './look.ts';
import { type Picture, panel, together, words } from './picture.ts';
import { cardBox, faceOf, faceUp, fitted, SMALL_TYPE } from './piles.ts';
import { wayInto } from './sheets.ts';

const TITLE = 'Spoken Solitaire';
const TITLE_HEIGHT = 72;
const GAP = 12;
/** A narrower tile takes two lines for its few words, and a lower one has room only for its name and a card. */
const ROOMY = { width: 260, height: 110 } as const;
const FRIENDS = {
  name: 'Friends',
  about: 'Here, or in a room',
  cards: ['JC', 'QH', 'KS'],
  way: { opens: 'friends', label: 'Friends' },
} as const;

/** With no table to show: the choice of game, or the answers to a question about starting afresh. */
export function welcome({ asking, saved }: Scene, { shape, board, sheet, whole }: Canvas): Picture {
  const room =
    shape === 'round'
      ? sheet
      : centred({ ...board, x: 0, width: whole.width }, Math.min(whole.width - 28, 1100), board.height);
  const title = { ...room, height: TITLE_HEIGHT };
  const heading = {
    pieces: [words(title, TITLE, fitted(TITLE, room.width, 52), { ink: PALETTE.gold })],
    targets: [{ ...title, label: TITLE }],
  };
  const choices = box(room.x, room.y + TITLE_HEIGHT, room.width, room.height - TITLE_HEIGHT);
  if (asking === 'yes-no') return together(heading, buttons(centred(choices, 380, 130), [YES, NO]));
  const tiles = [
    ...GAME_LIST.map(({ id, name, look }) => ({
      ...look.tile,
      name,
      way: { ...wayInto(id, saved), label: `Play ${name}` },
    })),
    { ...FRIENDS, faces: FRIENDS.cards.map(faceOf) },
  ];
  const across = shape === 'wide' ? 4 : 2;
  const cells = grid(choices, across, Math.ceil(tiles.length / across), GAP);
  const size = Math.min(
    ...tiles.map(({ name }) => fitted(name, cells[0].width - (cells[0].height < ROOMY.height ? 64 : 16), 30)),
  );
  return together(heading, ...tiles.map((each, index) => tile(cells[index], each.way, { ...each, size })));
}

function tile(
  at: Box,
  { press, opens, label = '' }: Partial<Control>,
  { name, size, about, faces }: Look<GameId>['tile'] & { name: string; size: number },
): Picture {
  const targets: Picture['targets'] = [{ ...at, label, tap: press && ['press', press], opens }];
  const plate = panel(at, { edge: PALETTE.line, radius: 20 });
  if (at.height < ROOMY.height) {
    const card = cardBox(at.x + 12, at.y + (at.height - 40 * CARD_ASPECT) / 2, 40);
    const rest = { ...at, x: at.x + 52, width: at.width - 52 };
    return { pieces: [plate, ...faceUp(card, faces[1]), words(rest, name, size)], targets };
  }
  const lines = at.width < ROOMY.width ? 2 : 1;
  const [nameHeight, aboutHeight] = [size * 1.25, lines * SMALL_TYPE * 1.25 + 6];
  const cardsHeight = at.height - nameHeight - aboutHeight;
  const width = Math.min(at.width * 0.28, (cardsHeight - 20) / CARD_ASPECT);
  const middle = shifted(centred({ ...at, height: cardsHeight }, width, width * CARD_ASPECT), 0, 1);
  const nameAt = box(at.x, at.y + cardsHeight, at.width, nameHeight);
  return {
    pieces: [
      plate,
      ...faces.flatMap((face, index) =>
        faceUp(shifted(middle, (index - 1) * width * 1.04, Math.abs(index - 1) * 7), face),
      ),
      words(nameAt, name, size),
      words(box(at.x + 10, nameAt.y + nameHeight - 3, at.width - 20, aboutHeight), about, SMALL_TYPE, {
        bold: false,
        ink: PALETTE.faintChalk,
        lines,
      }),
    ],
    targets,
  };
}

import type { GameId } from '../engine/games.ts';
import type { SceneOf } from '../play/scene.ts';
import { type Box, grid } from './box.ts';
import type { Canvas } from './canvas.ts';
import { button, CLOSE, type Control } from './controls.ts';
import { keeping } from './kept.ts';
import { LOOKS } from './looks.ts';
import { type Picture, together } from './picture.ts';
import { fitted } from './piles.ts';

const kept = keeping<Picture>();

export function menu<G extends GameId>(
  { game, view }: SceneOf<G>,
  pickAndPlace: boolean,
  { sheet }: Canvas,
): Picture {
  const controls: Control[] = [
    { name: 'New game', press: 'new-game' },
    { name: 'Replay this deal', press: 'replay' },
    ...LOOKS[game].choices(view),
    pickAndPlace
      ? { name: 'Pick and place: on', press: 'tap-to-play' }
      : { name: 'Pick and place: off', press: 'pick-and-place' },
  ];
  const key = `${sheet.x} ${sheet.y} ${sheet.width} ${sheet.height} ${controls.map(({ name }) => name)}`;
  return kept(key, () => laidOut(controls, sheet));
}

function laidOut(controls: readonly Control[], sheet: Box): Picture {
  const all = [...controls.map((control): Control => ({ ...control, opens: 'table' })), CLOSE];
  const cells = grid(sheet, 2, Math.ceil(all.length / 2), 12);
  const size = Math.min(...all.map(({ name }) => fitted(name, cells[0].width, 36)));
  // An odd one out takes the whole of the last row.
  if (all.length % 2 === 1) cells[all.length - 1] = { ...cells[all.length - 1], width: sheet.width };
  return together(...all.map((control, index) => button(cells[index], control, size)));
}

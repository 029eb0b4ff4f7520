import type { Scene } from '../play/scene.ts';
import { grid } from './box.ts';
import type { Canvas } from './canvas.ts';
import { button, CLOSE, type Control } from './controls.ts';
import { type Picture, together } from './picture.ts';
import { fitted } from './piles.ts';

type Table = NonNullable<Scene['table']>;

const PLAYER_COUNTS = [2, 3, 4] as const;

export function menu(table: Table, pickAndPlace: boolean, { sheet }: Canvas): Picture {
  const controls: Control[] = [
    { name: 'New game', press: 'new-game' },
    { name: 'Replay this deal', press: 'replay' },
    ...choices(table),
    pickAndPlace
      ? { name: 'Pick and place: on', press: 'tap-to-play' }
      : { name: 'Pick and place: off', press: 'pick-and-place' },
  ];
  const all = [...controls.map((control): Control => ({ ...control, opens: 'table' })), CLOSE];
  const cells = grid(sheet, 2, Math.ceil(all.length / 2), 12);
  const size = Math.min(...all.map(({ name }) => fitted(name, cells[0].width, 36)));
  // An odd one out takes the whole of the last row.
  if (all.length % 2 === 1) cells[all.length - 1] = { ...cells[all.length - 1], width: sheet.width };
  return together(...all.map((control, index) => button(cells[index], control, size)));
}

function choices(table: Table): Control[] {
  if (table.game === 'klondike') {
    return [
      table.view.draw === 1
        ? { name: 'Switch to draw three', press: 'draw-3' }
        : { name: 'Switch to draw one', press: 'draw-1' },
      { name: 'Play Cat and Mouse', press: 'cat-and-mouse' },
    ];
  }
  const others = PLAYER_COUNTS.filter((count) => count !== table.view.players.length);
  return [
    ...others.map((count): Control => ({ name: `${count} players`, press: `players-${count}` })),
    { name: 'Play Klondike', press: 'klondike' },
  ];
}

import type { Scene } from '../play/scene.ts';
import { grid } from './box.ts';
import type { Canvas } from './canvas.ts';
import { button, CLOSE, type Control, RULES } from './controls.ts';
import { type Picture, together } from './picture.ts';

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
    { name: RULES.name, press: RULES.press },
  ];
  const rows = Math.ceil((controls.length + 1) / 2);
  const cells = grid(sheet, 2, rows, 12);
  // An odd one out takes the whole of the last row.
  const last =
    controls.length % 2 === 0 ? { ...cells[controls.length], width: sheet.width } : cells[controls.length];
  return together(
    ...controls.map((control, index) => button(cells[index], { ...control, opens: 'table' })),
    button(last, CLOSE),
  );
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

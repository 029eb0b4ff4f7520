import type { Scene } from '../play/scene.ts';
import { PALETTE } from './art/palette.ts';
import type { Shape } from './art/shapes.ts';
import { type Box, centred, grid, shifted } from './box.ts';
import type { Canvas } from './canvas.ts';
import { type Picture, panel, type Target, together, words } from './picture.ts';
import { SMALL_TYPE } from './piles.ts';
import { placeOf } from './places.ts';
import type { Button } from './touch.ts';

export interface Control {
  readonly name: string;
  /** For a screen reader, where the name alone says too little. */
  readonly label?: string;
  readonly press?: Button;
  /** The place of the held card that it puts back. */
  readonly back?: string;
  readonly opens?: Target['opens'];
  readonly icon?: Shape;
  /** The one that the player most likely wants. */
  readonly leading?: boolean;
}

export const RULES: Control = { name: 'Rules', press: 'rules', icon: 'rules' };
export const CLOSE: Control = { name: 'Close', opens: 'table', leading: true };

/** The same on a sheet, where another key leads. */
export const CLOSE_KEY = { names: [CLOSE.name], opens: 'table' } as const;

/** A key for each place of a number, which steps through the digits. */
export function digitKeys(places: number): { names: string[]; words: string[] }[] {
  const words = [...'0123456789'];
  return Array.from({ length: places }, (_, place) => ({
    names: words.map((digit) => `Digit ${place + 1}: ${digit}`),
    words,
  }));
}

const HINT: Control = { name: 'Hint', press: 'hint', icon: 'hint' };
const DO_IT: Control = {
  name: 'Do it',
  label: 'Do it: play the hint',
  press: 'do-it',
  icon: 'play',
  leading: true,
};
const UNDO: Control = { name: 'Undo', press: 'undo', icon: 'undo' };
/** A room has no undo. */
const ROOM: Control = { name: 'Room', opens: 'friends', icon: 'star' };
const MENU: Control = { name: 'Menu', opens: 'menu', icon: 'menu' };
export const YES: Control = { name: 'Yes', press: 'yes', icon: 'yes', leading: true };
export const NO: Control = { name: 'No', press: 'no', icon: 'no', leading: true };
const CANCEL: Control = { name: 'Cancel', press: 'no', icon: 'no' };
const WAYS_OUT: Control[] = [
  { name: 'New', label: 'New game', press: 'new-game', icon: 'play', leading: true },
  { name: 'Replay', press: 'replay', icon: 'again', leading: true },
];

export function button(at: Box, { name, label = name, press, back, opens, icon, leading }: Control): Picture {
  const ink = leading ? PALETTE.black : PALETTE.chalk;
  const plate = panel(at, leading ? { fill: PALETTE.gold } : { fill: PALETTE.button, edge: PALETTE.line });
  const tap: Target['tap'] = back ? ['back', back] : press && ['press', press];
  const { x, y, width, height } = at;
  const targets = [{ x, y, width, height, label, tap, opens }];
  if (!icon) return { pieces: [plate, words(at, name, at.height * 0.42, { ink })], targets };
  const side = Math.min(at.height, 104) * 0.42;
  const sign = shifted(centred(at, side, side), 0, -side * 0.38);
  const title = shifted(centred(at, at.width, side), 0, side * 0.62);
  return {
    pieces: [
      plate,
      { kind: 'icon', shape: icon, ink, ...sign },
      words(title, name, Math.min(at.width / 4.4, Math.max(SMALL_TYPE, side * 0.58)), { ink }),
    ],
    targets,
  };
}

export function toolbar(scene: Scene, { toolbar: at }: Canvas): Picture {
  return buttons(at, [...answers(scene), scene.company?.room ? ROOM : UNDO, MENU]);
}

/** Yes and Do it take the place of Hint, so that the next tap there plays the hint. */
function answers({ asking, table }: Scene): Control[] {
  if (asking === 'yes-no') return [YES, NO];
  if (asking === 'way-out') return WAYS_OUT;
  if (table?.held) return [HINT, { name: 'Put back', back: placeOf(table.held), icon: 'no' }];
  return [table?.hint ? DO_IT : HINT, asking === 'move' ? CANCEL : RULES];
}

export function buttons(at: Box, controls: readonly Control[]): Picture {
  const cells = at.width > at.height ? grid(at, controls.length, 1, 6) : grid(at, 1, controls.length, 8);
  return together(...controls.map((control, index) => button(cells[index], control)));
}

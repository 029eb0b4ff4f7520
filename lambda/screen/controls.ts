import type { Scene } from '../play/scene.ts';
import { PALETTE } from './art/palette.ts';
import type { Shape } from './art/shapes.ts';
import { type Box, box, centred, grid, grown, shifted } from './box.ts';
import type { Canvas } from './canvas.ts';
import { type Picture, panel, type Target, together, words } from './picture.ts';
import { fitted } from './piles.ts';
import type { Button } from './touch.ts';

export interface Control {
  readonly name: string;
  /** For a screen reader, where the name alone says too little. */
  readonly label?: string;
  readonly press?: Button;
  readonly opens?: Target['opens'];
  readonly icon?: Shape;
  /** The one that the player most likely wants. */
  readonly leading?: boolean;
}

export const RULES: Control = { name: 'Rules', press: 'rules', icon: 'rules' };
export const CLOSE: Control = { name: 'Close', opens: 'table', leading: true };
const HINT: Control = { name: 'Hint', press: 'hint', icon: 'hint' };
const DO_IT: Control = { name: 'Do it', label: 'Do it: play the hint', press: 'do-it', icon: 'play' };
const UNDO: Control = { name: 'Undo', press: 'undo', icon: 'undo' };
const MENU: Control = { name: 'Menu', opens: 'menu', icon: 'menu' };
const YES: Control = { name: 'Yes', press: 'yes', icon: 'yes', leading: true };
const NO: Control = { name: 'No', press: 'no', icon: 'no', leading: true };

const LINE_HEIGHT = 1.25;
/** The width of an average letter of prose, in ems, with the ragged ends of lines allowed for. */
const PROSE_WIDTH = 0.54;

export function button(at: Box, { name, label = name, press, opens, icon, leading }: Control): Picture {
  const ink = leading ? PALETTE.black : PALETTE.chalk;
  const plate = panel(at, leading ? { fill: PALETTE.gold } : { fill: PALETTE.button, edge: PALETTE.line });
  const target: Target = { ...at, label, ...(press && { tap: ['press', press] }), ...(opens && { opens }) };
  if (!icon) {
    const size = fitted(name, at.width - 12, Math.min(30, at.height * 0.42));
    return { pieces: [plate, words(at, name, size, { ink })], targets: [target] };
  }
  const side = Math.min(at.height, 104) * 0.42;
  const sign = shifted(centred(at, side, side), 0, -side * 0.38);
  const title = shifted(centred(at, at.width, side), 0, side * 0.62);
  return {
    pieces: [plate, { ...sign, kind: 'icon', shape: icon, ink }, words(title, name, side * 0.58, { ink })],
    targets: [target],
  };
}

export function toolbar({ asking }: Scene, { toolbar: at, shape }: Canvas): Picture {
  const usual = asking === 'yes-no' ? [RULES, YES, NO, UNDO, MENU] : [RULES, HINT, DO_IT, UNDO, MENU];
  // A round screen has room for four. Its rules are in the menu.
  const controls = shape === 'round' ? usual.slice(1) : usual;
  const cells = at.width > at.height ? grid(at, controls.length, 1, 6) : grid(at, 1, controls.length, 8);
  return together(...controls.map((control, index) => button(cells[index], control)));
}

/** What was just said. One too long for its place is cut short there, and a tap opens it whole. */
export function caption(text: string, { caption: at, captionSizes, shape }: Canvas): Picture {
  if (text === '') return together();
  const isRound = shape === 'round';
  const inner = isRound ? at : grown(at, -14, -3);
  const { size, lines } = typeFor(text, inner, captionSizes);
  const said = words(inner, text, size, { lines, bold: false, align: isRound ? 'center' : 'left' });
  return {
    pieces: isRound ? [said] : [panel(at), said],
    targets: [{ ...at, label: text, opens: 'caption' }],
  };
}

export function captionSheet(text: string, { sheet }: Canvas): Picture {
  const page = { ...sheet, height: sheet.height - 76 };
  const { size, lines } = typeFor(text, page, [34, 12]);
  return together(
    { pieces: [words(page, text, size, { lines, bold: false })], targets: [{ ...page, label: text }] },
    button(centred(box(sheet.x, page.y + page.height + 12, sheet.width, 64), 220, 64), CLOSE),
  );
}

function typeFor(
  text: string,
  at: Box,
  [largest, least]: readonly [number, number],
): { size: number; lines: number } {
  const linesAt = (size: number): number => Math.floor(at.height / (size * LINE_HEIGHT));
  let size = largest;
  while (size > least && text.length * size * PROSE_WIDTH > linesAt(size) * at.width) size -= 1;
  return { size, lines: linesAt(size) };
}

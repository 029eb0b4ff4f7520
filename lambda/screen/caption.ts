import { type Box, bottomOf, box, centred, grown } from './box.ts';
import type { Canvas } from './canvas.ts';
import { button, CLOSE } from './controls.ts';
import { type Picture, panel, together, words } from './picture.ts';

const LINE_HEIGHT = 1.25;
/** The width of an average letter of prose, in ems, with some to spare for a wide font. */
const PROSE_WIDTH = 0.5;
const SHEET_SIZES = [34, 14] as const;
const CLOSE_BUTTON = { width: 220, height: 64, gap: 12 } as const;

/** What was just said. One too long for its place is cut short there, and a tap opens it whole. */
export function caption(said: string, { caption: at, captionSizes, shape }: Canvas): Picture {
  if (said === '') return together();
  const isRound = shape === 'round';
  const inner = isRound ? at : grown(at, -14, 0);
  const { text, size, lines } = typeset(said, inner, captionSizes);
  const shown = words(inner, text, size, { lines, bold: false, align: isRound ? 'center' : 'left' });
  return {
    pieces: isRound ? [shown] : [panel(at), shown],
    targets: [{ label: asLabel(text), opens: 'caption', ...at }],
  };
}

export function captionSheet(said: string, { sheet }: Canvas): Picture {
  const { width, height, gap } = CLOSE_BUTTON;
  const page = { ...sheet, height: sheet.height - height - gap };
  const { text, size, lines } = typeset(said, page, SHEET_SIZES);
  return together(
    {
      pieces: [words(page, text, size, { lines, bold: false })],
      targets: [{ label: asLabel(text), ...page }],
    },
    button(centred(box(sheet.x, bottomOf(page) + gap, sheet.width, height), width, height), CLOSE),
  );
}

/** APL would read `$` as the start of an expression and `@` as a resource, and a label has no way to escape them. */
function asLabel(text: string): string {
  return text.replace(/[$@]/g, '');
}

interface Typeset {
  readonly text: string;
  readonly size: number;
  readonly lines: number;
}

/** The largest type in which all the words fit, or else the smallest, with the words cut short. */
function typeset(said: string, at: Box, [largest, least]: readonly [number, number]): Typeset {
  for (let size = largest; ; size--) {
    const lines = Math.floor(at.height / (size * LINE_HEIGHT));
    const fits = (text: string): boolean => linesTaken(text, at.width / (size * PROSE_WIDTH)) <= lines;
    if (fits(said)) return { text: said, size, lines };
    if (size === least) return { text: shortened(said, fits), size, lines };
  }
}

/** Keeps the news at the start, and a closing question too, since that is what Yes and No answer. */
function shortened(said: string, fits: (text: string) => boolean): string {
  const closing = said.slice(said.lastIndexOf('. ') + 1);
  const question = closing.endsWith('?') && fits(`…${closing}`) ? closing : '';
  const cutAfter = (start: string): string => `${start.trim().replace(/[.,:;]$/, '')}…${question}`;
  let start = '';
  for (const word of said.split(' ')) {
    if (!fits(cutAfter(`${start} ${word}`))) break;
    start = `${start} ${word}`;
  }
  return cutAfter(start);
}

function linesTaken(text: string, letters: number): number {
  let [lines, used] = [1, -1];
  for (const { length } of text.split(' ')) {
    used += 1 + length;
    if (used > letters) [lines, used] = [lines + 1, length];
  }
  return lines;
}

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
    targets: [{ ...at, label: text, opens: 'caption' }],
  };
}

export function captionSheet(said: string, { sheet }: Canvas): Picture {
  const { width, height, gap } = CLOSE_BUTTON;
  const page = { ...sheet, height: sheet.height - height - gap };
  const { text, size, lines } = typeset(said, page, SHEET_SIZES);
  return together(
    { pieces: [words(page, text, size, { lines, bold: false })], targets: [{ ...page, label: text }] },
    button(centred(box(sheet.x, bottomOf(page) + gap, sheet.width, height), width, height), CLOSE),
  );
}

interface Typeset {
  readonly text: string;
  readonly size: number;
  readonly lines: number;
}

/** The largest type in which all the words fit, or else as many of them as fit in the smallest. */
function typeset(said: string, at: Box, [largest, least]: readonly [number, number]): Typeset {
  const all = said.split(' ');
  for (let size = largest; ; size--) {
    const lines = Math.floor(at.height / (size * LINE_HEIGHT));
    const count = wordsThatFit(all, lines, at.width / (size * PROSE_WIDTH));
    if (count === all.length) return { text: said, size, lines };
    if (size === least)
      return {
        text: `${all
          .slice(0, count)
          .join(' ')
          .replace(/[.,:]$/, '')}…`,
        size,
        lines,
      };
  }
}

function wordsThatFit(all: readonly string[], lines: number, letters: number): number {
  let [line, used] = [1, -1];
  for (const [index, word] of all.entries()) {
    used += 1 + word.length;
    if (used > letters) [line, used] = [line + 1, word.length];
    if (line > lines) return index;
  }
  return all.length;
}

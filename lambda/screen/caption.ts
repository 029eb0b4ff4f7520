import { type Box, bottomOf, box, centred, grown } from './box.ts';
import type { Canvas } from './canvas.ts';
import { CLOSE } from './controls.ts';
import { asMarkup } from './picture.ts';
import { SMALL_TYPE } from './piles.ts';
import { type Sheet, unplaced } from './sheets.ts';

const LINE_HEIGHT = 1.25;
/** The width of an average letter of prose, in ems, with some to spare for a wide font. */
const PROSE_WIDTH = 0.5;
const SHEET_SIZES = [34, SMALL_TYPE] as const;
const CLOSE_BUTTON = { width: 220, height: 76, gap: 12 } as const;
/** About the pace of speech. */
const LETTER_MS = 55;

/** Words that are never cut: if they overflow their box, they are shown a page at a time. */
export interface Prose extends Box {
  readonly label: string;
  /** In APL's markup. */
  readonly pages: readonly string[];
  /** When each page gives way to the next, in milliseconds. */
  readonly turns: readonly number[];
  readonly size: number;
  readonly align: 'left' | 'center';
}

/** What was just said. A question that the buttons answer stays on every page. */
export function caption(said: string, asks: boolean, { caption: at, captionSizes, shape }: Canvas): Prose {
  const question = asks ? said.slice(said.search(/[^.?!]*\?$|$/)) : '';
  return shape === 'round'
    ? { ...typeset(said, question, at, captionSizes), align: 'center' }
    : typeset(said, question, grown(at, -14, 0), captionSizes);
}

export function captionSheet(said: string, { sheet }: Canvas): Sheet {
  const { width, height, gap } = CLOSE_BUTTON;
  const page = { ...sheet, height: sheet.height - height - gap };
  const close = centred(box(sheet.x, bottomOf(page) + gap, sheet.width, height), width, height);
  const keys = [{ ...unplaced(CLOSE), ...close }];
  return { name: 'caption', prose: [typeset(said, '', page, SHEET_SIZES)], keys };
}

/** In the largest type that takes one page, or else the smallest. */
function typeset(
  said: string,
  question: string,
  at: Box,
  [largest, least]: readonly [number, number],
): Prose {
  for (let size = largest; ; size--) {
    const [lines, letters] = [Math.floor(at.height / (size * LINE_HEIGHT)), at.width / (size * PROSE_WIDTH)];
    const fits = (text: string): boolean => linesTaken(text, letters) <= lines;
    if (size > least && !fits(said)) continue;
    const pages = paged(said, question.length < (lines * letters) / 3 ? question : '', fits);
    const turns = pages.slice(1).map((_, page) => pages.slice(0, page + 1).join('').length * LETTER_MS);
    // APL would read `$` as the start of an expression and `@` as a resource, and a label cannot escape them.
    return {
      ...at,
      label: said.replace(/[$@]/g, ''),
      pages: pages.map(asMarkup),
      turns,
      size,
      align: 'left',
    };
  }
}

/** Pages break between sentences where they can. They fill from the end, since the last one stays. */
function paged(said: string, question: string, fits: (text: string) => boolean): string[] {
  const sentences = said.slice(0, said.length - question.length).split(/(?<=[.?!]) /);
  const parts = sentences.flatMap((sentence) =>
    fits(`${sentence} …${question}`) ? sentence : sentence.split(' '),
  );
  const pages = [`${parts.pop()}${question}`];
  for (const part of parts.reverse()) {
    if (fits(`${part} ${pages[0]}`)) pages[0] = `${part} ${pages[0]}`;
    else pages.unshift(`${part.replace(/[.,:;]$/, '')}…${question}`);
  }
  return pages;
}

function linesTaken(text: string, letters: number): number {
  let [lines, used] = [1, -1];
  for (const { length } of text.split(' ')) {
    used += 1 + length;
    if (used > letters) [lines, used] = [lines + 1, length];
  }
  return lines;
}

import { type Card, WILD } from '../../engine/cat-and-mouse/cards.ts';
import { PALETTE } from '../art/palette.ts';
import type { Shape } from '../art/shapes.ts';
import type { Face } from '../picture.ts';

/** Low, middle and high cards each have a colour, to help the eye. It means nothing in the rules. */
const BANDS = [PALETTE.blue, PALETTE.green, PALETTE.red] as const;
const BAND_SIZE = 4;

/** `as` is the number that a wild stands for on a build. */
export function faceOf(card: Card, as?: number): Face {
  if (card !== WILD) return { ink: BANDS[Math.floor((card - 1) / BAND_SIZE)], ...numeral(card) };
  const wild = { ink: PALETTE.gold, paper: PALETTE.purple, corner: 'star' } as const;
  return as === undefined ? { ...wild, rank: 'W', pip: 'cat' } : { ...wild, ...numeral(as) };
}

function numeral(value: number): Pick<Face, 'rank' | 'figure' | 'teen'> {
  const units = String(value % 10) as Shape;
  return { rank: units, figure: units, ...(value >= 10 && { teen: 1 }) };
}

export function nameOf(card: Card | null | undefined): string {
  return card === WILD ? 'wild' : String(card ?? 'empty');
}

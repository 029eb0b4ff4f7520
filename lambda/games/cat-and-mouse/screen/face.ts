import { PALETTE } from '../../../screen/art/palette.ts';
import { type Shape, spanOf } from '../../../screen/art/shapes.ts';
import type { Face } from '../../../screen/picture.ts';
import { type Card, WILD } from '../rules/cards.ts';

/** Low, middle and high cards each have a colour, to help the eye. It means nothing in the rules. */
const BANDS = [PALETTE.blue, PALETTE.green, PALETTE.red] as const;
const BAND_SIZE = 4;

/** `as` is the number that a wild stands for on a build. */
export function faceOf(card: Card, as?: number): Face {
  if (card !== WILD)
    return numbered(card, { ink: BANDS[Math.floor((card - 1) / BAND_SIZE)], corner: 'nothing' });
  const wild = { ink: PALETTE.gold, paper: PALETTE.purple, corner: 'star' } as const;
  return as === undefined ? { ...wild, graphic: 'pipCard', rank: 'W', pip: 'cat' } : numbered(as, wild);
}

function numbered(number: number, look: Pick<Face, 'ink' | 'paper' | 'corner'>): Face {
  return { ...look, graphic: 'numberCard', rank: String(number) as Shape, span: spanOf(number) };
}

export function nameOf(card: Card | null | undefined): string {
  return card === WILD ? 'wild' : String(card ?? 'empty');
}

import { type Card, colourOf, suitOf } from '../../engine/klondike/cards.ts';
import { PALETTE } from '../art/palette.ts';
import type { Shape } from '../art/shapes.ts';
import type { Face } from '../picture.ts';

export function faceOf(card: Card): Face {
  const [letter, suit] = [card[0], suitOf(card)];
  const face = { ink: PALETTE[colourOf(card)], corner: suit, pip: suit };
  if (letter === 'T') return { ...face, rank: '0', teen: 1 };
  const isCourt = letter === 'J' || letter === 'Q' || letter === 'K';
  return { ...face, rank: letter as Shape, ...(isCourt && { crown: `crown${letter}` as const }) };
}

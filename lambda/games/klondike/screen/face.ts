import { type Card, colourOf, suitOf } from '../../../engine/cards.ts';
import { PALETTE } from '../../../screen/art/palette.ts';
import type { Shape } from '../../../screen/art/shapes.ts';
import type { Face } from '../../../screen/picture.ts';

export function faceOf(card: Card): Face {
  const [letter, suit] = [card[0], suitOf(card)];
  const index = {
    ink: PALETTE[colourOf(card)],
    rank: (letter === 'T' ? '10' : letter) as Shape,
    corner: suit,
  };
  return letter === 'J' || letter === 'Q' || letter === 'K'
    ? { graphic: 'courtCard', crown: `crown${letter}`, ...index }
    : { graphic: 'pipCard', pip: suit, ...index };
}

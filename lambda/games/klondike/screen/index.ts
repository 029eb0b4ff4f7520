import type { Look } from '../../../screen/look.ts';
import { isWon } from '../rules/table.ts';
import { klondikeBoard } from './board.ts';
import { faceOf } from './face.ts';

export const look: Look<'klondike'> = {
  board: klondikeBoard,
  ending: (view) =>
    isWon(view) ? { news: 'You win!', scores: `Score ${view.score}`, won: true, next: 'new-game' } : null,
  options: [
    {
      name: 'Draw',
      choices: [
        ['One', { draw: 1 }],
        ['Three', { draw: 3 }],
      ],
    },
  ],
  tile: { about: 'The classic, on your own', faces: (['KS', 'QH', 'AS'] as const).map(faceOf) },
  released: {
    'draw-1': { kind: 'open-game', choice: { game: 'klondike', draw: 1 } },
    'draw-3': { kind: 'open-game', choice: { game: 'klondike', draw: 3 } },
  },
  extras: [
    { name: 'Can I still win?', press: 'can-i-win' },
    { name: 'Back to winnable', press: 'take-me-back' },
  ],
};

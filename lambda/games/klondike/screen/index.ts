import type { Look } from '../../../screen/look.ts';
import { isWon } from '../rules/table.ts';
import { klondikeBoard } from './board.ts';

export const klondike: Look<'klondike'> = {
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
  extras: [
    { name: 'Can I still win?', press: 'can-i-win' },
    { name: 'Back to winnable', press: 'take-me-back' },
  ],
};

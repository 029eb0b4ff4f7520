import type { Look } from '../../../screen/look.ts';
import { isWon } from '../rules/table.ts';
import { klondikeBoard } from './board.ts';

export const klondike: Look<'klondike'> = {
  board: klondikeBoard,
  ending: (view) =>
    isWon(view) ? { news: 'You win!', scores: `Score ${view.score}`, won: true, next: 'new-game' } : null,
  choices: ({ draw }) => [
    draw === 1
      ? { name: 'Switch to draw three', press: 'draw-3' }
      : { name: 'Switch to draw one', press: 'draw-1' },
    { name: 'Play Cat and Mouse', press: 'cat-and-mouse' },
  ],
};

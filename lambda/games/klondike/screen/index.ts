import type { Look } from '../../../screen/look.ts';
import { faceOf } from '../../../screen/piles.ts';
import { capitalised } from '../../../speech/words.ts';
import { isWon, SCORINGS } from '../rules/table.ts';
import { klondikeBoard, scoreLabel } from './board.ts';

export const look: Look<'klondike'> = {
  board: klondikeBoard,
  ending: (view) =>
    isWon(view)
      ? { news: 'You win!', scores: `Score ${scoreLabel(view)}`, won: true, next: 'new-game' }
      : null,
  options: [
    {
      name: 'Draw',
      choices: [
        ['One', { draw: 1 }],
        ['Three', { draw: 3 }],
      ],
    },
    { name: 'Scoring', choices: SCORINGS.map((scoring) => [capitalised(scoring), { scoring }]) },
    {
      name: 'Deal',
      choices: [
        ['Shuffled', { today: false }],
        ["Today's", { today: true }],
        ['Winnable', { winnable: true }],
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

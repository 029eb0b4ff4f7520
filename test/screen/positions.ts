import { catAndMouse, klondike } from '../support/positions.ts';

/** The nine of hearts fits columns two and three, the queen fits column five, and the ace goes up. */
export const KLONDIKE = klondike({
  columns: ['9H 8S', '?? | TC', '?? ?? | TS', '5C | AS', '?? ?? ?? ?? | KD', '', '?? ?? ?? ?? ?? ?? | 3C'],
  stock: '7D',
  waste: 'QS',
});

/** The builds need three, one, one and five. */
export const CAT_AND_MOUSE = catAndMouse({
  builds: [2, 0, 0, [1, 2, 3, 'W']],
  players: [
    { stock: [...Array(8).fill('?'), 12, 4], hand: [3, 6, 9, 9, 'W'], discards: [[11, 5]] },
    { stock: [...Array(9).fill('?'), 11], discards: [[10, 8]] },
  ],
});

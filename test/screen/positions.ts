const hidden = (count, card) => Array(count).fill(card);
const column = (down, ...up) => ({ down: hidden(down, '??'), up });

/** The nine of hearts fits columns two and three, and the ace of spades goes up. */
export const KLONDIKE = {
  game: 'klondike',
  draw: 1,
  score: 0,
  columns: [
    column(0, '9H', '8S'),
    column(1, 'TC'),
    column(2, 'TS'),
    { down: ['5C'], up: ['AS'] },
    column(4, 'KD'),
    column(0),
    column(6, '3C'),
  ],
  foundations: { S: 0, H: 0, D: 0, C: 0 },
  stock: ['7D', ...hidden(29, '??')],
  waste: ['QS'],
};

/** The builds need three, one, one and five. */
export const CAT_AND_MOUSE = {
  game: 'cat-and-mouse',
  turn: 0,
  target: 500,
  reshuffle: true,
  builds: [[1, 2], [], [], [1, 2, 3, 'W']],
  cleared: [],
  deck: hidden(40, '?'),
  players: [
    { stock: [...hidden(8, '?'), 12, 4], hand: [3, 6, 9, 9, 'W'], discards: [[11, 5], [], [], []], score: 0 },
    { stock: [...hidden(9, '?'), 11], hand: hidden(5, '?'), discards: [[10, 8], [], [], []], score: 0 },
  ],
};

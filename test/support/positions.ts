const words = (text) => text.split(' ').filter(Boolean);
const unknown = (count, card) => Array(Math.max(0, count)).fill(card);

/**
 * A Klondike position from short strings. A column is `'4C ?? | 9H 8S'`, its face-down cards before the bar.
 * Columns left out are empty. Unknown cards make up the 52: at the back of the stock, or with `rest: 6`,
 * face down in the column of that index.
 */
export function klondike({
  columns = [],
  stock = '',
  waste = '',
  foundations = {},
  rest = 'stock',
  ...more
} = {}) {
  const position = {
    game: 'klondike',
    draw: 1,
    score: 0,
    columns: Array.from({ length: 7 }, (_, index) => {
      const [up, down = ''] = (columns[index] ?? '').split('|').reverse();
      return { down: words(down), up: words(up) };
    }),
    foundations: { S: 0, H: 0, D: 0, C: 0, ...foundations },
    stock: words(stock),
    waste: words(waste),
    ...more,
  };
  const piles = [position.stock, position.waste, ...position.columns.flatMap(({ down, up }) => [down, up])];
  const placed = Object.values(position.foundations).reduce((sum, rank) => sum + rank, piles.flat().length);
  if (rest === 'stock') position.stock.push(...unknown(52 - placed, '??'));
  else position.columns[rest].down.unshift(...unknown(52 - placed, '??'));
  return position;
}

const fourPiles = (piles) => Array.from({ length: 4 }, (_, index) => piles[index] ?? []);

/**
 * A Cat and Mouse position with whatever is left out made up: two players, with unknown hands and stocks of
 * ten. A build may be given as its top number, and the deck as its size.
 */
export function catAndMouse({ players = [], builds = [], deck = 40, ...more } = {}) {
  return {
    game: 'cat-and-mouse',
    turn: 0,
    target: 500,
    reshuffle: true,
    builds: fourPiles(builds).map((build) =>
      typeof build === 'number' ? Array.from({ length: build }, (_, index) => index + 1) : build,
    ),
    cleared: [],
    deck: typeof deck === 'number' ? unknown(deck, '?') : deck,
    players: Array.from({ length: Math.max(2, players.length) }, (_, seat) => ({
      stock: unknown(10, '?'),
      hand: unknown(5, '?'),
      score: 0,
      ...players[seat],
      discards: fourPiles(players[seat]?.discards ?? []),
    })),
    ...more,
  };
}

/** Klondike, won by playing the king of spades. */
export const LAST_CARD = {
  game: 'klondike',
  draw: 1,
  score: 0,
  columns: Array.from({ length: 7 }, () => ({ down: [], up: [] })),
  foundations: { S: 12, H: 13, D: 13, C: 13 },
  stock: [],
  waste: ['KS'],
};

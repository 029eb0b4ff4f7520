import { ACE, type Card, KING, PACK, rankOf } from '../../engine/cards.ts';
import { shuffled } from '../../engine/random.ts';
import type { Course } from '../../play/course.ts';
import { cardWords } from '../../speech/words.ts';
import { usefulMoves } from './play/plays.ts';
import { type CardMove, DRAW, type Move, placeOf, refusalOf } from './rules/moves.ts';
import { COLUMNS, type Table, type View } from './rules/table.ts';
import { placeWords, the } from './speech/cards.ts';

/** The top cards of each column, the face-up one last, and the stock's first. The rest lie as a shuffle has them. */
const TOPS: readonly Card[][] = [['AH'], ['7C'], ['TC'], ['4C', '2H', 'KS', '9H'], ['QS'], ['4S'], ['7S']];
const FIRST_DRAWN: Card = 'JD';

function deal(): Table {
  const rest = shuffled(PACK, 1).filter((card) => card !== FIRST_DRAWN && !TOPS.flat().includes(card));
  const columns = COLUMNS.map((index) => ({
    down: [...rest.splice(0, index + 1 - TOPS[index].length), ...TOPS[index].slice(0, -1)],
    up: TOPS[index].slice(-1),
  }));
  const foundations = { S: 0, H: 0, D: 0, C: 0 };
  return {
    draw: 1,
    score: 0,
    columns,
    foundations,
    stock: [FIRST_DRAWN, ...rest],
    waste: [],
    stockSeen: false,
  };
}

function moveThat(fits: (move: CardMove, view: View) => boolean): (view: View) => Move | undefined {
  return (view) => usefulMoves(view).find((move) => fits(move, view));
}

function carried({ card }: CardMove, view: View): number {
  const from = placeOf(view, card);
  return typeof from === 'number' ? view.columns[from].up.length - view.columns[from].up.indexOf(card) : 0;
}

function moved(move: Move): string {
  return the((move as CardMove).card);
}

function onto(view: View, move: Move): string {
  const to = (move as CardMove).to as number;
  const top = view.columns[to].up.at(-1);
  return top ? `the ${cardWords(top)}, in ${placeWords(to)}` : placeWords(to);
}

export const course: Course<'klondike'> = {
  deal,
  opening:
    'You play alone, with an ordinary pack. Before you are seven piles, called columns. In each, only the top card is face up.',
  ideas: {
    ace: {
      move: moveThat(({ card }) => rankOf(card) === ACE),
      words: (_, move) =>
        `To win, move every card to the foundations: four piles, one for each suit, that go up from ace to king. The suits are hearts, diamonds, clubs and spades. You can start one with ${moved(move)}.`,
    },
    column: {
      move: moveThat(
        (move, view) => move.to !== 'foundation' && rankOf(move.card) < KING && carried(move, view) === 1,
      ),
      words: (view, move) =>
        `To reach the face-down cards, move others off them. In the columns, a card goes on one that is one higher and of the other color. Hearts and diamonds are red; clubs and spades are black. So ${moved(move)} fits on ${onto(view, move)}.`,
    },
    king: {
      move: moveThat(({ card, to }) => rankOf(card) === KING && to !== 'foundation'),
      words: () => 'An empty column takes only a king.',
    },
    foundation: {
      move: moveThat(({ card, to }) => to === 'foundation' && rankOf(card) > ACE),
      words: (_, move) => `Each foundation takes the next card of its suit, so ${moved(move)} can go up.`,
    },
    waste: {
      move: moveThat(({ card }, view) => placeOf(view, card) === 'waste'),
      words: (view, move) =>
        `Drawn cards lie face up on a pile called the waste, and its top card can be played. ${(move as CardMove).to === 'foundation' ? 'This one can go up' : `This one goes on ${onto(view, move)}`}.`,
    },
    run: {
      move: moveThat((move, view) => carried(move, view) > 1),
      words: (_, move) =>
        `Face-up cards that lie in order are a run, and move together. Name ${moved(move)}, and the cards on it come along.`,
    },
    draw: {
      move: (view) => (usefulMoves(view).length === 0 && !refusalOf(view, DRAW) ? DRAW : undefined),
      words: () =>
        'No card can move now. The cards that were not dealt are the stock. Draw, to turn up the next one.',
    },
  },
  closing:
    'When the stock runs out, draw starts it over. To play a card, its name is enough. And you can always ask: what can I play, read the table, or hint.',
};

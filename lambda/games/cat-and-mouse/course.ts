import { VIEWER } from '../../engine/games.ts';
import { shuffled } from '../../engine/random.ts';
import type { Course } from '../../play/course.ts';
import { a, capitalised, list, number } from '../../speech/words.ts';
import { cardFrom, legalPlays, naturalPlays, needAt } from './play/plays.ts';
import { type Card, PACK, sorted, WILD } from './rules/cards.ts';
import type { Move, Play, Source } from './rules/moves.ts';
import { knownCards, PILES, type Table, type View } from './rules/table.ts';
import { buildName, cardWord, grouped } from './speech/cards.ts';

const SEED = 1;

/** The player's three stock cards go on one build in two turns. Nothing of Mouse's fits until later. */
function deal(): Table {
  const seat = (stock: Card[], hand: Card[]): Table['players'][number] => ({
    stock,
    hand,
    discards: PILES.map(() => []),
    score: 0,
  });
  const players = [seat([7, 4, 2], [1, 6, 9, 12, WILD]), seat([8, 3, 10, 5, 12], [10, 10, 11, 11, 12])];
  const drawn: Card[] = [5, 9, 11, 10];
  const rest = shuffled(PACK, SEED);
  for (const card of [...drawn, ...players.flatMap(({ stock, hand }) => [...stock, ...hand])])
    rest.splice(rest.indexOf(card), 1);
  const [builds, deck] = [PILES.map(() => []), [...drawn, ...rest]];
  return {
    turn: 0,
    target: null,
    reshuffle: true,
    builds,
    cleared: [],
    deck,
    players,
    over: false,
    seed: SEED,
  };
}

function playFrom(view: View, pile: Source['pile']): Play | undefined {
  return naturalPlays(view).find(({ from }) => from.pile === pile);
}

function hand(view: View): Card[] {
  return sorted(knownCards(view.players[VIEWER].hand));
}

function stockWord(view: View): string {
  return cardWord(view.players[VIEWER].stock.at(-1));
}

function needWord(view: View, move: Move): string {
  return a(number(needAt(view, (move as Play).build)));
}

export const course: Course<'cat-and-mouse'> = {
  deal,
  opening:
    'The cards are numbered one to twelve. You and Mouse, the computer, each have a pile called a stock. Whoever plays out their stock first wins. Yours has three cards.',
  ideas: {
    last: {
      move: (view) => (view.players[VIEWER].stock.length === 1 ? playFrom(view, 'stock') : undefined),
      words: () => 'That is the last card of your stock, so playing it wins.',
    },
    stock: {
      move: (view) => playFrom(view, 'stock'),
      words: (view, move) =>
        `Only the top card of your stock shows: ${a(stockWord(view))}. A build needs ${needWord(view, move)}. Play from your stock whenever you can.`,
    },
    build: {
      move: (view) => naturalPlays(view).find(({ build }) => needAt(view, build) === 1),
      words: (view) =>
        `Cards go on the builds: four shared piles that count up from one to twelve. An empty build needs a one. You also hold a hand of cards: ${list(grouped(hand(view)))}.`,
    },
    'from-discard': {
      move: (view) => playFrom(view, 'discard'),
      words: (view, move) =>
        `The top card of each of your discard piles can be played too. A build needs ${needWord(view, move)}, and you put one aside.`,
    },
    hand: {
      move: (view) => playFrom(view, 'hand'),
      words: (view, move) =>
        `Your stock shows ${a(stockWord(view))}, so use your hand to count a build up to it. ${capitalised(buildName((move as Play).build))} needs ${needWord(view, move)}.`,
    },
    wild: {
      move: (view) =>
        legalPlays(view).find(
          ({ from, build }) =>
            cardFrom(view, from) === WILD && needAt(view, build) + 1 === view.players[VIEWER].stock.at(-1),
        ),
      words: (view, move) =>
        `A wild counts as any number. Use yours as ${needWord(view, move)}, and your stock ${stockWord(view)} can follow.`,
    },
    discard: {
      move: (view) =>
        naturalPlays(view).length === 0 ? { kind: 'discard', card: hand(view)[0], pile: 0 } : undefined,
      words: () =>
        'To end your turn, you discard: you put a card from your hand on one of your own four discard piles, for later. Then you draw back up to five cards.',
    },
  },
  closing:
    'A build that reaches twelve is cleared away. Short words are enough to play: say seven, or stock, or discard nine. And you can always ask: what can I play, my cards, or hint.',
};

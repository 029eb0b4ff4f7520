import type { GameId } from '../engine/games.ts';
import type { Term } from '../play/command.ts';

/** A word that the games use differently has a meaning for each. */
const MEANINGS: Readonly<Record<Term, string | Readonly<Record<GameId, string>>>> = {
  stock: {
    'cat-and-mouse': 'Your stock is the pile that you must play out to win. Only its top card shows.',
    klondike: 'The stock is the face-down pile that you draw from.',
  },
  build: 'In Cat and Mouse, a build is one of four shared piles, each counting up from one to twelve.',
  discard:
    'In Cat and Mouse, you end a turn by putting a card from your hand on one of your four discard piles. Their top cards can be played later.',
  wild: 'In Cat and Mouse, a wild plays on any build, as the number that it needs.',
  deck: {
    'cat-and-mouse':
      'The deck refills the hands. In the one-deck game, cleared builds do not go back into it.',
    klondike: 'The deck is the stock: the face-down pile that you draw from.',
  },
  waste: 'In Klondike, the waste holds the cards that you have drawn. Only its top card plays.',
  foundation: 'In Klondike, a foundation collects one suit, from ace up to king. Fill all four to win.',
  column:
    'In Klondike, each of the seven columns builds down in alternating colours, over its face-down cards.',
  run: {
    'cat-and-mouse': 'A run is several numbers in a row on one build, such as five through nine.',
    klondike: 'A run is cards going down in alternating colours. They move together.',
  },
  match:
    'A match of Cat and Mouse is played in rounds, until someone has the target score, normally five hundred. That takes several rounds, so for a few minutes of play, ask for a quick game.',
  quick: 'A quick game of Cat and Mouse is one round, with stocks of ten cards.',
  'draw-three':
    'In draw three, each draw turns three cards, and only the top one plays. Draw one turns a card at a time.',
  opponent: 'Mouse, Fox and Badger are the computer players.',
  safe: 'In Klondike, a card is safe to send up when no column can need it any more.',
};

export function definition(term: Term, game: GameId | null): string {
  const meaning = MEANINGS[term];
  return typeof meaning === 'string' ? meaning : meaning[game ?? 'cat-and-mouse'];
}

import type { Manual } from '../../../speech/wording.ts';
import { number } from '../../../speech/words.ts';
import { TARGET_RANGE } from '../play/options.ts';

export const manual: Manual = {
  about: () => 'In Cat and Mouse, you race the computer to play out your stock.',
  menu: 'For Cat and Mouse, ask for a match, a single round or a quick game, with two, three or four players, one deck or standard, and easy, normal or hard opponents. For example: start a quick game.',
  faults: {
    'player-count': 'Cat and Mouse is for two, three or four players, you included.',
    'target-range': `A match's target is from ${number(TARGET_RANGE.least)} to ${number(TARGET_RANGE.most)} points.`,
  },
  rules: {
    goal: {
      title: 'the goal',
      text: () =>
        'Be the first to play out your stock, a pile with only its top card showing. Everyone plays onto four shared builds, each counting up from one to twelve. A finished build is cleared, and starts again at one.',
    },
    turn: {
      title: 'taking a turn',
      text: () =>
        'Play as many cards as you like onto the builds: from your stock, your hand, or the top of your discard piles. Play your whole hand, and you get five more. Discarding one card ends your turn, and your hand is filled back to five.',
    },
    wilds: {
      title: 'wilds',
      text: () =>
        'A wild plays on any build, as the number that the build needs. On a stock or a discard pile, it stays wild.',
    },
    discards: {
      title: 'discard piles',
      text: () =>
        'You have four discard piles. Any card from your hand may go on any of them. Only the top card plays, and only onto a build. You may ask for a whole pile.',
    },
    deck: {
      title: 'running out of cards',
      text: ({ deck }) =>
        `When the ${deck} runs short, cleared builds are shuffled back in. In the one-deck game they stay out. If a player has no hand and none can be dealt, the round ends, and the lowest stock wins.`,
    },
    scoring: {
      title: 'scoring',
      text: () =>
        'Only the lowest stock scores: five points for each card more that each other player has left, and twenty-five if it is empty. A match goes on until someone reaches the target, normally five hundred.',
    },
  },
  tips: {
    'stock-first': {
      title: 'the stock',
      text: () =>
        'Play your stock card whenever it fits, before the same number from your hand. Only the stock wins the round.',
    },
    'build-toward': {
      title: 'building toward your stock',
      text: () =>
        'Count from each build up to your stock card. Keep the numbers in between until you can play them all in one turn.',
    },
    block: {
      title: 'blocking',
      text: () =>
        "Never leave a build needing an opponent's stock card. Stop well short of it, or play past it.",
    },
    'save-wilds': {
      title: 'wilds',
      text: () =>
        'Save wilds to fill the gaps on the way to your stock card. Spent on anything else, they are mostly wasted.',
    },
    'stack-discards': {
      title: 'discards',
      text: () =>
        'Discard onto an equal card, or one just higher. Then each pile plays off in order, and nothing useful is buried.',
    },
    'empty-hand': {
      title: 'emptying your hand',
      text: () =>
        'When you can play your whole hand, it is usually worth it: five new cards are five more chances at your stock.',
    },
  },
  terms: {
    stock: 'Your stock is the pile that you must play out to win. Only its top card shows.',
    build: 'In Cat and Mouse, a build is one of four shared piles, each counting up from one to twelve.',
    discard:
      'In Cat and Mouse, you end a turn by putting a card from your hand on one of your four discard piles. Their top cards can be played later.',
    wild: 'In Cat and Mouse, a wild plays on any build, as the number that it needs.',
    deck: 'The deck refills the hands. In the one-deck game, cleared builds do not go back into it.',
    run: 'A run is several numbers in a row on one build, such as five through nine.',
    match:
      'A match of Cat and Mouse is played in rounds, until someone has the target score, normally five hundred. That takes several rounds, so for a few minutes of play, ask for a quick game.',
    quick: 'A quick game of Cat and Mouse is one round, with stocks of ten cards.',
    opponent: 'Mouse, Fox and Badger are the computer players.',
  },
  examples: {
    moves: [
      ['stock', 'Plays your stock card', 'name', 'spoken'],
      ['seven', 'Plays a seven: from your stock, else your hand, else a discard pile', 'name', 'spoken'],
      ['play my stock on build two', 'Names the source and the build', 'move'],
      ['play the seven from my discards', 'Takes it from a discard pile though you hold one too', 'move'],
      ['wild on build one', 'Plays a wild', 'move', 'spoken'],
      ['wild as seven', 'Plays a wild on the build that needs a seven', 'move'],
      ['discard the nine', 'Ends your turn, on the pile that suits it best', 'move', 'spoken'],
      ['discard the nine on pile two', 'Ends your turn, on that pile', 'move'],
    ],
    batches: [
      ['five through nine on build two', 'Plays the run, all or none, and spends no wild', 'run', 'spoken'],
      ['four five six', 'The same, counted off', 'move'],
      ['seven then stock', 'Plays both, or neither', 'move', 'spoken'],
      [
        'wild on build one, then six, then stock, then discard the nine',
        'Any number of parts, each of which may be a run',
        'move',
      ],
      [
        'play my stock and keep going',
        'Goes on while the stock card, or just one card, fits',
        'move',
        'spoken',
      ],
    ],
    questions: [
      ['my cards', 'Your stock, discard tops and hand', 'ask', 'spoken'],
      ['read my hand', 'Your hand', 'ask'],
      ['read the builds', 'What each build needs', 'ask', 'spoken'],
      ['my opponent', "Each opponent's stock and discard tops", 'ask', 'spoken'],
      ['what do I need for my stock', 'The numbers between the nearest build and your stock card', 'ask'],
      ["what's in discard two", 'One whole discard pile', 'ask', 'spoken'],
      ['how many cards in the deck', 'The cards left to deal', 'ask'],
    ],
    browsing: [
      ['go to my discards', 'Jumps to a group', 'go-to'],
      ['select the seven', 'Picks up a card by name', 'select'],
    ],
    games: [
      ['play Cat and Mouse', 'Opens or resumes it', 'open-game'],
      ['start a quick game', 'One round, with stocks of ten', 'new-game', 'spoken'],
      ['new three player game', 'Two, three or four players', 'new-game', 'spoken'],
      ['new match to three hundred', 'Any target from 100 to 1,000', 'new-game'],
      ['new one deck game', 'Cleared builds stay out', 'new-game'],
      ['next round', 'Deals the next round of a match', 'next-round'],
    ],
    settings: [['hard opponents', 'Easy, normal or hard, from their next turn', 'set', 'spoken']],
  },
};

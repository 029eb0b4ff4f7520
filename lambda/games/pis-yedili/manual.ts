import type { PlainManual } from '../../plain/contract.ts';
import { SHEDDING_EXAMPLES, SHEDDING_TERMS } from '../../plain/shedding.ts';

export const manual: PlainManual = {
  about: () => 'Dirty Seven is like Crazy Eights, with cards that hit back.',
  firstTips: {
    goal: 'Be first to play all your cards. For a lesson, say: teach me.',
    powers:
      'Match suit or rank. Jacks are wild, sevens attack, eights skip, tens reverse, and aces make the others draw.',
  },
  rules: {
    goal: {
      title: 'the goal',
      text: () =>
        'Be the first with no cards. Two to five play, with seven cards each. Tables in Turkey differ a great deal, and these are one common set of rules.',
    },
    turn: {
      title: 'taking a turn',
      text: () =>
        'First, everyone opens with a club, and draws until one comes if need be. No card has its power yet. After that, play a card of the same suit or rank as the top card, or draw one. If the drawn card fits, play it or keep it.',
    },
    wilds: {
      title: 'jacks',
      text: () =>
        'A jack is wild, and you name the suit that must follow it. It may not go on another jack, nor answer a seven.',
    },
    powers: {
      title: 'cards with powers',
      text: () =>
        'After a seven, the next player plays a seven, or draws three for each seven in the run and loses the turn. An eight skips the next player. A ten reverses the direction. An ace makes every other player draw one.',
    },
    deck: {
      title: 'running out of cards',
      text: () =>
        'When the stock is empty, the pile is shuffled to make a new one, at most three times. If nobody can play or draw, the deal is blocked, and every hand is counted.',
    },
    scoring: {
      title: 'scoring',
      text: () =>
        'When someone goes out, the others score their own hands: twenty-five for a jack, eleven for an ace, ten for a king or queen, and the rest by number. All is doubled if the last card was a jack. When a total reaches one hundred and one, the lowest wins.',
    },
  },
  tips: {
    sevens: {
      title: 'sevens',
      text: () => 'Keep a seven to answer one with, and attack when the next player is close to going out.',
    },
    jacks: {
      title: 'jacks',
      text: () =>
        "A jack is the best last card, since it doubles the others' points. But it costs twenty-five if you are caught with it.",
    },
    points: {
      title: 'points',
      text: () => 'Low totals win, so when someone is nearly out, play your costliest cards first.',
    },
  },
  terms: {
    ...SHEDDING_TERMS,
    wild: 'In Dirty Seven the jacks are wild: one goes on any card but a jack, and you name the next suit.',
    quick: 'A quick game of Dirty Seven is one deal.',
    match:
      'A game of Dirty Seven goes on until a total reaches one hundred and one. A quick game is one deal.',
  },
  examples: {
    moves: [
      ...SHEDDING_EXAMPLES.moves,
      ['jack of clubs, make it hearts', 'Plays a wild card and names the suit', 'move', 'spoken'],
    ],
    batches: [
      ['high', 'Plays the costliest card that fits, but not a jack while another does', 'name', 'spoken'],
    ],
    questions: [...SHEDDING_EXAMPLES.questions],
    games: [
      ['play Dirty Seven', 'Or "play Pis Yedili"', 'open-game'],
      [
        'new four player game to fifty one',
        'Or with "a seven costs two", "jack on jack" and "draw until you can play"',
        'new-game',
        'spoken',
      ],
    ],
  },
};

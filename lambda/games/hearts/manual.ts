import type { PlainManual } from '../../plain/contract.ts';
import { TRICK_EXAMPLES, TRICK_TERMS } from '../../plain/tricks.ts';

export const manual: PlainManual = {
  about: () => 'In Hearts, you dodge the tricks that hold points.',
  firstTips: {
    goal: 'Avoid taking hearts and the queen of spades. For a lesson, say: teach me.',
    ask: 'A rank is enough to play a card. Ask for my hand at any time.',
  },
  rules: {
    goal: {
      title: 'the goal',
      text: () =>
        'Take as few points as you can. Each heart that you take in a trick is one point, and the queen of spades is thirteen. Four play, with thirteen cards each. Aces are high, and there are no trumps.',
    },
    passing: {
      title: 'passing',
      text: () =>
        'Before a deal, everyone passes three cards: to the left in the first deal, then to the right, then across. The fourth deal has no pass. You learn what you get only after you have chosen.',
    },
    turn: {
      title: 'playing a trick',
      text: () =>
        'The two of clubs leads the first trick. Follow suit if you can, and otherwise play any card, but no points on the first trick. The highest card of the suit led takes the trick, and leads the next. A heart may not be led until one has been played, unless you hold nothing else.',
    },
    scoring: {
      title: 'scoring',
      text: () =>
        'After thirteen tricks, each player adds the points taken. But whoever takes all twenty-six has shot the moon, and scores nothing, while the others add twenty-six each. When a total reaches one hundred, the lowest wins. A tie plays another deal.',
    },
  },
  tips: {
    pass: {
      title: 'passing',
      text: () =>
        'Pass the queen, king and ace of spades, unless you have four or so lower spades to play first. Then pass high hearts, or all of a short suit. Keep your low spades.',
    },
    duck: {
      title: 'ducking',
      text: () =>
        'Play the highest card that still loses the trick. When a trick is safe, as the first always is, spend a high card on it.',
    },
    queen: {
      title: 'the queen',
      text: () =>
        'If you hold nothing above the jack of spades, lead spades to force the queen out. If you hold her, run out of another suit, and throw her on it.',
    },
    moon: {
      title: 'the moon',
      text: () =>
        'When one player has all the points so far, keep a high heart to take a trick with. Four points are better than twenty-six.',
    },
  },
  terms: {
    ...TRICK_TERMS,
    broken:
      'Hearts are broken once a heart has been played. Until then, you may lead one only if you hold nothing else.',
    moon: 'To shoot the moon is to take every heart and the queen of spades. You then score nothing, and the others twenty-six each.',
    pass: 'Before most deals of Hearts, each player gives three cards to another: to the left, to the right, or across.',
    quick: 'A quick game of Hearts is one deal.',
    match:
      'A game of Hearts goes on until a total reaches one hundred, which takes about ten deals. A quick game is one deal.',
  },
  examples: {
    moves: [
      ...TRICK_EXAMPLES.moves,
      ['duck', 'Plays your highest card that stays under', 'move'],
      [
        'pass the queen of spades and the ace and king of hearts',
        'The whole pass; or name the cards one at a time',
        'move',
        'spoken',
      ],
      ['keep the ace', 'Takes back a card that you have chosen to pass', 'move'],
    ],
    batches: [
      ['pass my three highest hearts', 'Chooses by rank, and asks if that is not enough', 'move', 'spoken'],
      ['skip the rest', 'Ends a deal in which all the points are gone', 'finish', 'spoken'],
    ],
    questions: [
      ...TRICK_EXAMPLES.questions,
      ['are hearts broken', 'Whether one may be led', 'ask'],
      ['who took the queen', 'In a question, "the queen" is the queen of spades', 'ask'],
      ['can anyone shoot the moon', 'Who still can', 'ask'],
      ['what did I pass', 'And what you were given', 'ask'],
    ],
    games: [
      ['switch to Hearts', 'Or "play Hearts", where that cannot mean a card', 'open-game'],
      [
        'new game to fifty with no passing',
        'Or with "jack of diamonds", "the queen breaks hearts" and "the moon takes twenty six off"',
        'new-game',
        'spoken',
      ],
    ],
  },
};

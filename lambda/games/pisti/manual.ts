import type { PlainManual } from '../../plain/contract.ts';

export const manual: PlainManual = {
  about: () => 'In Pişti, you capture the pile by matching its top card.',
  firstTips: {
    goal: "Match the top card's rank, or play a jack, to take the pile. For a lesson, say: teach me.",
    ask: 'You can ask for the pile, the score, or which jacks have gone.',
  },
  rules: {
    goal: {
      title: 'the goal',
      text: () =>
        'Capture cards, and above all the ones that score. Two play, or four as partners. Four cards start the pile, with only the top one face up. Tables in Turkey differ, and these are one common set of rules.',
    },
    turn: {
      title: 'taking a turn',
      text: () =>
        "Play any one of your four cards. If it has the rank of the top card, or is a jack, you take the whole pile. Otherwise it stays on top. Suits don't matter. When all hands are empty, four more cards are dealt. Only the first to capture learns the face-down cards, and the last to capture gets what is left at the end.",
    },
    powers: {
      title: 'the pişti',
      text: () =>
        'Matching a card that lies alone is a pişti, worth ten points, or twenty for jack on jack. A jack on any other lone card is a plain capture. The last card of the deal scores no pişti.',
    },
    scoring: {
      title: 'scoring',
      text: () =>
        'Each ace and jack is one point, the two of clubs two, and the ten of diamonds three. Having the most cards is three more. When a total reaches one hundred and one, the highest wins.',
    },
  },
  tips: {
    empty: {
      title: 'an empty table',
      text: () =>
        'A card on an empty table invites a pişti. Lay a rank that you hold twice, or that has mostly gone. You can ask: how many sevens have gone?',
    },
    jacks: {
      title: 'jacks',
      text: () => 'Save a jack for a pile with points or many cards, and never lay one on an empty table.',
    },
    last: {
      title: 'the last cards',
      text: () => 'Keep a jack for the very end if you can, since the last capture takes all that is left.',
    },
  },
  terms: {
    pisti:
      'A pişti is taking a lone card with another of its rank. It scores ten points, or twenty for jack on jack.',
    capture: "To capture is to take the whole pile, with a card of the top card's rank, or with a jack.",
    wild: 'Pişti has no wild cards, but a jack takes any pile.',
    stock: 'The stock is the cards that are still to be dealt, four to each player at a time.',
    partner: 'Partners sit opposite each other, and pool the cards that they capture.',
    quick: 'A quick game of Pişti is one deal.',
    match: 'A game of Pişti goes on until a total reaches one hundred and one. A quick game is one deal.',
  },
  examples: {
    moves: [
      ['seven', 'Plays a seven; the suit is asked for only if it changes the points', 'name', 'spoken'],
    ],
    batches: [['low', 'Plays your lowest card; also "high"', 'name', 'spoken']],
    questions: [
      ['read the pile', 'Its cards from the top, and its points', 'ask', 'spoken'],
      ['which jacks have gone', 'Any rank; also "which jacks are left"', 'ask', 'spoken'],
      ['who captured last', 'That side gets what is left at the end', 'ask'],
    ],
    games: [
      ['play Pishti', 'Opens or resumes it', 'open-game'],
      [
        'new four player game',
        'As partners, unless you add "each alone", or "to fifty one"',
        'new-game',
        'spoken',
      ],
    ],
  },
};

import type { PlainManual } from '../../plain/contract.ts';
import { TRICK_EXAMPLES, TRICK_TERMS } from '../../plain/tricks.ts';

export const manual: PlainManual = {
  about: () => 'In Batak, you bid for trumps and take tricks.',
  firstTips: {
    goal: 'Bid the tricks that you can take with your best suit as trumps. For a lesson, say: teach me.',
    ask: 'You can ask for my hand, what are trumps, or the score.',
  },
  rules: {
    goal: {
      title: 'the goal',
      text: () =>
        'Take tricks, and as many as you promised. Four play, with thirteen cards each, and aces are high. The highest total after eight deals wins. Tables in Turkey differ, and these are one common set of rules.',
    },
    bidding: {
      title: 'bidding',
      text: () =>
        'In turn, bid how many tricks you will take, from five to thirteen and above the last bid, or pass for good. The highest bidder names trumps, and leads. If all four pass, the first speaker plays for four.',
    },
    turn: {
      title: 'playing a trick',
      text: () =>
        'Follow suit, and beat the highest card if you can, unless the trick has been trumped. With none of the suit you must play a trump, and beat any trump in the trick if you can. With neither, play any card. The highest trump takes the trick, or else the highest card of the suit led. Trumps may not be led until one has been played, unless you hold nothing else.',
    },
    scoring: {
      title: 'scoring',
      text: () =>
        'Each trick is a point. But a bidder who falls short scores minus the bid, and so does any other player who takes no trick at all. A tie for the game plays another deal.',
    },
    partners: {
      title: 'partners',
      text: () =>
        "With partners, opposite players share their tricks and their score. Bids start at eight, and the forced bid is seven. You must beat even your partner's card if you can. All hands stay hidden.",
    },
  },
  tips: {
    count: {
      title: 'bidding',
      text: () =>
        'Count a trick for each ace, each king with a card beside it, and each trump past your third. Bid no higher: falling short costs the whole bid.',
    },
    trumps: {
      title: 'trumps',
      text: () =>
        "Name your longest suit. Once trumps are broken, lead your top ones to draw the others', so that your aces and kings are safe.",
    },
    force: {
      title: 'forcing',
      text: () =>
        'Everyone must beat the trick if they can. So lead a middle card to force out an ace, and your king is then the highest.',
    },
    one: {
      title: 'your first trick',
      text: () =>
        'Against the bid, make sure of one trick early, before your aces can be trumped. With none, you lose as much as the bid.',
    },
  },
  terms: {
    ...TRICK_TERMS,
    trump: 'Trumps are the suit that the highest bidder names. Any trump beats any card of another suit.',
    bid: 'A bid is a promise to take that many tricks. The highest bidder names trumps, and loses the bid in points by falling short.',
    broken:
      'Trumps are broken once one has been played. Until then, you may lead one only if you hold nothing else.',
    partner: 'Partners sit opposite each other, and share what they take and their score.',
    pass: 'To pass is to leave the bidding for this deal.',
    quick: 'A quick game of Batak is one deal.',
    match: 'A game of Batak is eight deals, or four or eleven if you ask. A quick game is one deal.',
  },
  examples: {
    moves: [
      ...TRICK_EXAMPLES.moves,
      ['bid seven', 'Or just the number; also "pass"', 'move', 'spoken'],
      ['spades are trumps', 'Or just the suit', 'move', 'spoken'],
    ],
    batches: [['my lowest trump', 'Picks the card for you', 'name', 'spoken']],
    questions: [
      ...TRICK_EXAMPLES.questions,
      ['what are trumps', 'And who bid what', 'ask', 'spoken'],
      ['how many tricks do I have', 'And how many the bidder still needs', 'ask'],
    ],
    games: [
      ['play Batak', 'Opens or resumes it', 'open-game'],
      [
        'new game with partners',
        'Or with "four deals", "eleven deals" and "trumps may be led at any time"',
        'new-game',
        'spoken',
      ],
    ],
  },
};

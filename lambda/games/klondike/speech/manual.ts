import type { Manual } from '../../../speech/wording.ts';

export const manual: Manual = {
  about: ({ solitaire }) => `Klondike is the classic ${solitaire} of seven columns.`,
  menu: "For Klondike, say play Klondike, today's deal, play Vegas, or switch to draw three.",
  rules: {
    goal: {
      title: 'the goal',
      text: () =>
        'Move all fifty-two cards to the four foundations, each suit from ace up to king. You start with seven columns, with only the top card of each face up. The other cards are the stock.',
    },
    turn: {
      title: 'moving cards',
      text: () =>
        'Columns build down in alternating colours: a red nine goes on a black ten. A card moves with all that lies on it. Only a king fills an empty column. A face-down card turns when it is uncovered, and a foundation card may come back down.',
    },
    deck: {
      title: 'the stock',
      text: () =>
        'Draw turns one card from the stock onto the waste, or three in draw three. Only the top of the waste plays. When the stock is empty, draw turns the waste back, as often as you like, except with Vegas scoring.',
    },
    scoring: {
      title: 'scoring',
      text: () =>
        'A card to a foundation scores ten. Waste to column, or turning a card, scores five. Bringing a card down costs fifteen. Turning the waste back costs one hundred, or twenty in draw three. The score never goes below zero.',
    },
    variants: {
      title: 'Vegas scoring',
      text: () =>
        'With Vegas scoring you pay fifty-two pretend dollars, and get five for each card on the foundations. You have one pass through the stock, or three in draw three. Say: play Vegas, or: standard scoring.',
    },
  },
  tips: {
    'turn-cards': {
      title: 'turning cards',
      text: () =>
        'Turning face-down cards matters most. Given a choice, work on the column that hides the most.',
    },
    'empty-columns': {
      title: 'empty columns',
      text: () =>
        "Don't empty a column until you have a king to fill it. An empty column holds nothing else.",
    },
    'safe-cards': {
      title: 'when to send cards up',
      text: () =>
        'Aces and twos are always safe to send up. A higher card may be more use in the columns, until both cards of the other colour just below it are up.',
    },
  },
  terms: {
    stock: 'The stock is the face-down pile that you draw from.',
    deck: 'The deck is the stock: the face-down pile that you draw from.',
    waste: 'In Klondike, the waste holds the cards that you have drawn. Only its top card plays.',
    foundation: 'In Klondike, a foundation collects one suit, from ace up to king. Fill all four to win.',
    column:
      'In Klondike, each of the seven columns builds down in alternating colours, over its face-down cards.',
    run: 'A run is cards going down in alternating colours. They move together.',
    'draw-three':
      'In draw three, each draw turns three cards, and only the top one plays. Draw one turns a card at a time.',
    safe: 'In Klondike, a card is safe to send up when no column can need it any more.',
  },
  examples: {
    moves: [
      ['draw', 'Turns the stock; on an empty stock, turns the waste back', 'draw', 'spoken'],
      ['red nine', 'Sends it to its foundation, or else the lowest column that takes it', 'name', 'spoken'],
      ['red nine on the black ten', 'Names the card to put it on', 'move', 'spoken'],
      ['nine of hearts to column five', 'Names the column', 'move'],
      ['column two to column six', 'Moves as much of the run as fits', 'move', 'spoken'],
      ['two to six', 'The same, when no two can go on a six', 'move'],
      ['move three cards from column two to column six', 'Moves just that many', 'move'],
      ['waste to the foundation', 'Sends up the top of the waste', 'move'],
      ['ace up', 'Sends an ace to its foundation', 'move', 'spoken'],
      ['king to the empty column', 'Fills an empty column', 'move'],
    ],
    batches: [
      [
        'draw until I can play',
        'Stops at a card that fits, or at the end of the stock',
        'draw-until',
        'spoken',
      ],
      [
        'play it and draw',
        'Any move, then a draw; also "play it and draw until I can play"',
        'move',
        'spoken',
      ],
      ['draw until the jack of clubs', 'Draws to that card, and asks before another pass', 'draw-until'],
      ['play all to the foundations', 'Sends up every card that can go', 'all-up', 'spoken'],
      [
        'play the red nine and keep going',
        'Goes on with safe cards, and with a move that turns a card when it is the only one',
        'move',
        'spoken',
      ],
      ['finish the game', 'Plays it out, once every column is face up', 'finish'],
    ],
    questions: [
      ['read the columns', 'The top card of each column', 'ask', 'spoken'],
      ['column four', 'One column in short', 'name', 'spoken'],
      ['read column four card by card', 'One column in full', 'ask'],
      ["what's on the waste", 'The top card, or all three in draw three', 'ask'],
      ['read the foundations', 'The top of each foundation', 'ask', 'spoken'],
      ['how many cards in the stock', 'The cards left to draw', 'ask'],
      [
        'what have I seen in the stock',
        'The cards to come and the cards passed, as far as you have seen them',
        'ask',
      ],
      [
        "what's coming up",
        'The seen cards that drawing will bring to the top, on this pass and the next',
        'ask',
      ],
      ['how many cards are face down', 'The count in each column', 'ask'],
      ['any empty columns', 'Which columns are empty', 'ask'],
      ['where is the two of hearts', 'Where you saw it; never an unseen card', 'ask', 'spoken'],
      ['what goes on the black ten', 'The cards that it takes, and whether one is free', 'ask'],
      ['can I still win', 'Yes, no or "I can\'t tell"; it looks at the hidden cards', 'can-i-win', 'spoken'],
    ],
    browsing: [
      ['go to the columns', 'Jumps to a group', 'go-to'],
      ['pick up the red nine', 'Picks up a card by name', 'select'],
    ],
    games: [
      ['play Klondike', 'Opens or resumes it', 'open-game'],
      ["today's deal", 'One winnable deal a day', 'open-game', 'spoken'],
      ['a game I can win', 'Deals one', 'new-game'],
      ['play Vegas', 'Dollars and few passes; also "standard scoring"', 'open-game', 'spoken'],
      ['switch to draw three', 'Deals again, after asking', 'open-game', 'spoken'],
      ['where did I go wrong', 'Names the losing move; it looks at the hidden cards', 'went-wrong', 'spoken'],
      ['show me how to win', "Offers the solver's win, step by step", 'show-win', 'spoken'],
      [
        'take me back',
        'Returns to the last position known to be winnable; it looks at the hidden cards',
        'take-me-back',
        'spoken',
      ],
    ],
    settings: [
      ['send safe cards up', 'Cards that no column can need go up by themselves', 'set', 'spoken'],
      [
        'face down cards on',
        'Questions about the columns name them; such a game counts apart',
        'set',
        'spoken',
      ],
      ['any deal', 'Deals may be unwinnable; also "winnable deals"', 'set'],
    ],
  },
};

import type { PlainManual } from '../../plain/contract.ts';
import { SHEDDING_EXAMPLES, SHEDDING_TERMS } from '../../plain/shedding.ts';

export const manual: PlainManual = {
  about: () => 'In Crazy Eights, you match suit or rank until your hand is empty.',
  firstTips: {
    goal: 'Match the suit or the rank, and eights are wild. For a lesson, say: teach me.',
    ask: 'You can ask for my hand, the top card, or card counts.',
  },
  rules: {
    goal: {
      title: 'the goal',
      text: () =>
        'Be the first with no cards. Two to five play, with five cards each, or seven each for two. One card is turned up to start the pile.',
    },
    turn: {
      title: 'taking a turn',
      text: () =>
        'Play a card of the same suit or rank as the top card. Or draw one, even if you could play. If the drawn card fits, play it or keep it. If not, your turn ends.',
    },
    wilds: {
      title: 'eights',
      text: () =>
        'An eight goes on any card, and you name the suit that must follow it. It may be your last card.',
    },
    deck: {
      title: 'running out of cards',
      text: () =>
        'When the stock is empty, the pile is shuffled to make a new one, at most three times. With nothing to draw, play if you can, and otherwise pass. If everyone passes, the deal is blocked.',
    },
    scoring: {
      title: 'scoring',
      text: () =>
        'The winner scores the cards left in the other hands: fifty for an eight, ten for a court card, one for an ace, and the rest by number. In a blocked deal, the lowest hand scores its differences from the others. When a total reaches fifty for each player at the table, the highest wins.',
    },
    powers: {
      title: 'action cards',
      text: () =>
        'Only if you ask for action cards: a queen skips the next player, and an ace reverses the direction. After a two, the next player draws two and loses the turn, or plays another two and passes on four.',
    },
  },
  tips: {
    eights: {
      title: 'eights',
      text: () =>
        'Keep an eight until nothing else fits. But play it when someone is down to a card or two, since it would give them fifty points.',
    },
    suits: {
      title: 'suits',
      text: () =>
        'Stay in your longest suit, and use a matching rank to change to it. When the next player draws on a suit, keep to that suit.',
    },
    points: {
      title: 'points',
      text: () => 'With a free choice, play the card that counts the most.',
    },
  },
  terms: {
    ...SHEDDING_TERMS,
    wild: 'In Crazy Eights the eights are wild: one goes on any card, and you name the next suit.',
    quick: 'A quick game of Crazy Eights is one deal.',
    match:
      'A game of Crazy Eights goes on until a total reaches fifty for each player. A quick game is one deal.',
  },
  examples: {
    moves: [
      ...SHEDDING_EXAMPLES.moves,
      ['eight of clubs, make it hearts', 'Plays a wild card and names the suit', 'move', 'spoken'],
    ],
    batches: [
      ['high', 'Plays the costliest card that fits, but not an eight while another does', 'name', 'spoken'],
    ],
    questions: [...SHEDDING_EXAMPLES.questions],
    games: [
      ['play Crazy Eights', 'Opens or resumes it', 'open-game'],
      [
        'new four player game with action cards',
        'Two to five players; or with "draw until you can play"',
        'new-game',
        'spoken',
      ],
    ],
  },
};

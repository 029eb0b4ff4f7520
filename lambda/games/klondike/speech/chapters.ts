import type { Wording } from '../../../speech/wording.ts';

export const CHAPTERS: Wording<'klondike'>['chapters'] = {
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
      'Draw turns one card from the stock onto the waste, or three in draw three. Only the top of the waste plays. When the stock is empty, draw turns the waste back, as often as you like.',
  },
  scoring: {
    title: 'scoring',
    text: () =>
      'A card to a foundation scores ten. Waste to column, or turning a card, scores five. Bringing a card down costs fifteen. Turning the waste back costs one hundred, or twenty in draw three. The score never goes below zero.',
  },
  'turn-cards': {
    title: 'turning cards',
    text: () =>
      'Turning face-down cards matters most. Given a choice, work on the column that hides the most.',
  },
  'empty-columns': {
    title: 'empty columns',
    text: () => "Don't empty a column until you have a king to fill it. An empty column holds nothing else.",
  },
  'safe-cards': {
    title: 'when to send cards up',
    text: () =>
      'Aces and twos are always safe to send up. A higher card may be more use in the columns, until both cards of the other colour just below it are up.',
  },
};

import type { Wording } from '../../../speech/wording.ts';

export const CHAPTERS: Wording<'cat-and-mouse'>['chapters'] = {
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
};

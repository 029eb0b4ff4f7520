import { VIEWER } from '../../../engine/games.ts';
import type { Command } from '../../../play/command.ts';
import type { Group, Play } from '../../../play/contract.ts';
import { type PileName, phraseFor, pileName } from '../../../play/names.ts';
import { sorted } from '../rules/cards.ts';
import { sourceOf } from '../rules/moves.ts';
import { gameWinners, viewerAlone } from '../rules/scoring.ts';
import { knownCards, PILES, type View } from '../rules/table.ts';
import { plan } from './batches.ts';
import { example, lessons, listed, mentions, opponentsPart, remarks } from './commentary.ts';
import { answer } from './enquiries.ts';
import { LESSONS } from './facts.ts';
import { hint } from './hint.ts';
import { areaOf } from './names.ts';
import { choose, dealGame, dealNextRound, faultIn, optionsOf } from './options.ts';
import { spotOf, veil } from './plays.ts';
import { choices, interpret, pick, refine, takesCards } from './readings.ts';

const AREAS: readonly string[] = ['build', 'discard', 'stock', 'hand'];

function groups(view: View): Group[] {
  return [
    { spots: PILES.map((index) => ({ pile: pileName('build', index) })) },
    { spots: PILES.map((index) => spotOf({ pile: 'discard', index })) },
    { spots: [spotOf({ pile: 'stock' })] },
    { spots: sorted(knownCards(view.players[VIEWER].hand)).map((card) => spotOf({ pile: 'hand', card })) },
  ];
}

/** "Stock" alone plays the stock card. Any other pile's name asks about it. */
function commandFor(pile: PileName, how: 'said' | 'tapped'): Command {
  const plays = pile.pile === 'stock' || (how === 'tapped' && pile.pile === 'discard');
  return plays
    ? { kind: 'move', phrases: [{ from: pile }] }
    : { kind: 'ask', query: { about: 'pile', pile } };
}

export const play: Play<'cat-and-mouse'> = {
  choiceParts: ['players', 'length', 'target', 'reshuffle', 'level'],
  faultIn,
  choose,
  optionsOf,
  deal: dealGame,
  dealNextRound,
  result: (view) => {
    const winners = gameWinners(view);
    return winners && { won: viewerAlone(winners), score: view.players[VIEWER].score };
  },

  name: (move) => ({
    ...phraseFor(spotOf(sourceOf(move))),
    to: move.kind === 'play' ? pileName('build', move.build) : pileName('discard', move.pile),
  }),
  interpret,
  pick,
  refine,
  choices,
  commandFor,
  takesCards,
  holdsRefused: ({ pile }) => pile.pile === 'hand',
  plan,
  veil,

  opponentsPart,
  remarks,

  answer,
  mentions,
  listed,
  groups,
  locate: (pile) => {
    const group = AREAS.indexOf(areaOf(pile, 'build'));
    return group < 0 ? null : { group, index: (pile.number ?? 1) - 1 };
  },

  hint,
  example,
  lessons,
  lessonNames: LESSONS,

  chances: () => ({ kind: 'summary', of: 'stocks' }),
};

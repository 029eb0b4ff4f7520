import type { GameChoice } from '../../../play/command.ts';
import { type Ending, LEVEL, type Look, type Option } from '../../../screen/look.ts';
import { seatName } from '../../../speech/words.ts';
import { gameWinners, roundWinners, viewerAlone } from '../rules/scoring.ts';
import { PLAYER_COUNTS, type View } from '../rules/table.ts';
import { catAndMouseBoard } from './board.ts';
import { faceOf } from './face.ts';

function ending(view: View): Ending | null {
  if (!view.over) return null;
  const champions = gameWinners(view);
  const winners = champions ?? roundWinners(view);
  const prize = view.target === null ? 'game' : champions ? 'match' : 'round';
  const won = viewerAlone(winners);
  const sole = won ? `You win the ${prize}!` : `${seatName(winners[0])} wins the ${prize}.`;
  return {
    news: winners.length > 1 ? `The ${prize} is tied.` : sole,
    scores: view.players.map(({ score }, seat) => `${seatName(seat)} ${score}`).join(', '),
    won,
    next: champions ? 'new-game' : 'next-round',
  };
}

const TARGETS = [100, 200, 300, 500, 750, 1000];

const options: Option<GameChoice>[] = [
  { name: 'Players', choices: PLAYER_COUNTS.map((players) => [String(players), { players }]) },
  {
    name: 'Game',
    choices: [
      ...TARGETS.map((target) => [`To ${target}`, { length: 'match', target }] as const),
      ['Quick', { length: 'quick' }],
      ['One round', { length: 'round' }],
    ],
  },
  LEVEL,
  {
    name: 'Deck',
    choices: [
      ['Standard', { reshuffle: true }],
      ['One deck', { reshuffle: false }],
    ],
  },
];

export const look: Look<'cat-and-mouse'> = {
  board: catAndMouseBoard,
  ending,
  options,
  tile: { about: 'Race to empty your stock', faces: ([1, 7, 'W'] as const).map((card) => faceOf(card)) },
  released: Object.fromEntries(
    PLAYER_COUNTS.map((players) => [
      `players-${players}`,
      { kind: 'new-game', choice: { game: 'cat-and-mouse', players } },
    ]),
  ),
};

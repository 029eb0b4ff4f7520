import type { Control } from '../../../screen/controls.ts';
import type { Ending, Look } from '../../../screen/look.ts';
import { seatName } from '../../../speech/names.ts';
import { gameWinners, personAlone, roundWinners } from '../rules/scoring.ts';
import { PLAYER_COUNTS, type View } from '../rules/table.ts';
import { catAndMouseBoard } from './board.ts';

function ending(view: View): Ending | null {
  if (!view.over) return null;
  const champions = gameWinners(view);
  const winners = champions ?? roundWinners(view);
  const prize = view.target === null ? 'game' : champions ? 'match' : 'round';
  const won = personAlone(winners);
  const sole = won ? `You win the ${prize}!` : `${seatName(winners[0])} wins the ${prize}.`;
  return {
    news: winners.length > 1 ? `The ${prize} is tied.` : sole,
    scores: view.players.map(({ score }, seat) => `${seatName(seat)} ${score}`).join(', '),
    won,
    next: champions ? 'new-game' : 'next-round',
  };
}

function choices({ players }: View): Control[] {
  const others = PLAYER_COUNTS.filter((count) => count !== players.length);
  return [
    ...others.map((count): Control => ({ name: `${count} players`, press: `players-${count}` })),
    { name: 'Play Klondike', press: 'klondike' },
  ];
}

export const catAndMouse: Look<'cat-and-mouse'> = { board: catAndMouseBoard, ending, choices };

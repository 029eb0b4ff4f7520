import { gameWinners, roundWinners } from '../engine/cat-and-mouse/scoring.ts';
import { PERSON, type View } from '../engine/cat-and-mouse/table.ts';
import { isWon } from '../engine/klondike/table.ts';
import type { Scene } from '../play/scene.ts';
import { seatName } from '../speech/names.ts';
import { PALETTE } from './art/palette.ts';
import { type Box, box, centred, shifted } from './box.ts';
import type { Canvas } from './canvas.ts';
import { button, type Control } from './controls.ts';
import { type Picture, type Piece, panel, together, words } from './picture.ts';
import { fitted } from './piles.ts';

interface Result {
  readonly news: string;
  readonly scores: string;
  readonly won: boolean;
  readonly next: Control;
}

const NEW_GAME: Control = { name: 'New game', press: 'new-game', leading: true };
const NEXT_ROUND: Control = { name: 'Next round', press: 'next-round', leading: true };

/** The news of a finished game or round, to lie over the board. Null while play goes on. */
export function result(table: NonNullable<Scene['table']>, { board, shape }: Canvas): Picture | null {
  if (table.game === 'klondike' ? !isWon(table.view) : !table.view.over) return null;
  const { news, scores, won, next } =
    table.game === 'klondike'
      ? { news: 'You win!', scores: `Score ${table.view.score}`, won: true, next: NEW_GAME }
      : roundResult(table.view);
  const at = shifted(centred(board, Math.min(board.width - 30, 560), 280), 0, shape === 'round' ? 50 : 30);
  const line = (down: number, height: number): Box => box(at.x, at.y + down, at.width, height);
  const pieces = [
    panel(at, { fill: PALETTE.button, edge: won ? PALETTE.gold : PALETTE.line, edgeWidth: 3, radius: 24 }),
    ...(won ? stars(line(18, 52)) : []),
    words(line(won ? 72 : 44, 66), news, fitted(news, at.width - 30, 52), {
      ink: won ? PALETTE.gold : PALETTE.chalk,
    }),
    words(line(won ? 140 : 124, 36), scores, fitted(scores, at.width - 10, 26), { bold: false }),
  ];
  return together(
    { pieces, targets: [{ ...line(0, 184), label: `${news} ${scores}` }] },
    button(centred(line(194, 64), 240, 64), next),
  );
}

function roundResult(view: View): Result {
  const champions = gameWinners(view);
  const winners = champions ?? roundWinners(view);
  const prize = champions && view.target !== null ? 'match' : 'round';
  const won = winners.length === 1 && winners[0] === PERSON;
  const sole = won ? `You win the ${prize}!` : `${seatName(winners[0])} wins the ${prize}.`;
  return {
    news: winners.length > 1 ? 'The round is tied.' : sole,
    scores: view.players.map(({ score }, seat) => `${seatName(seat)} ${score}`).join(', '),
    won,
    next: champions ? NEW_GAME : NEXT_ROUND,
  };
}

function stars(row: Box): Piece[] {
  return [-2, -1, 0, 1, 2].map((place) => {
    const side = row.height * (1 - Math.abs(place) / 4);
    return {
      ...shifted(centred(row, side, side), place * 54, 0),
      kind: 'emblem',
      shape: 'star',
      ink: PALETTE.gold,
    };
  });
}

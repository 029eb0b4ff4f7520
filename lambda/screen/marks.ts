import type { GameId } from '../engine/games.ts';
import { GAMES } from '../play/games.ts';
import type { SceneOf } from '../play/scene.ts';
import { PALETTE } from './art/palette.ts';
import type { Box } from './box.ts';
import { type Board, type Piece, panel, type Target } from './picture.ts';
import { placeOf } from './places.ts';

/** A target this many cards high is a lane. */
const LANE_FROM = 1.3;

/** Rings a hint's card and its place, or the places that would take the held card. */
export function marked<G extends GameId>(board: Board, { game, hint, held }: SceneOf<G>): Board {
  const ring = (at: Box, edge: string, edgeWidth: number): Piece =>
    panel(at, { fill: PALETTE.none, edge, edgeWidth });
  const { pieces, targets, zones } = board;
  if (held) {
    const fits = targets.find(({ tap }) => tap?.[1] === placeOf(held))?.drag?.fits ?? {};
    const rings = zones.filter(({ pile }) => fits[pile]).map((zone) => ring(zone, PALETTE.held, 2));
    return { ...board, pieces: [...rings, ...pieces] };
  }
  if (!hint) return board;
  // Unless the board says otherwise, a move is written as the place or card that it takes, and then the pile.
  const [from, to] = board.hinted ? [] : GAMES[game].rules.formatMove(hint).split(' ');
  const first = targets.find(
    ({ tap }) => from && (tap?.[1] === from || (tap?.[0] === 'tap' && tap[1].endsWith(`:${from}`))),
  );
  const ringed = targets.filter(
    (target) => target === first || board.hinted?.includes(target.tap?.[1] ?? ''),
  );
  if (ringed.length === 0) return board;
  const around = (card: Target): Box =>
    card.drag && card.drag.card.height * LANE_FROM < card.height ? card.drag.card : card;
  return {
    ...board,
    pieces: [
      ...zones.filter(({ pile }) => pile === to).map((zone) => ring(zone, PALETTE.hint, 5)),
      ...pieces,
      ...ringed.map((card) => ring(around(card), PALETTE.hint, 5)),
    ],
    targets: targets.map((target) =>
      ringed.includes(target) ? { ...target, label: `${target.label}, hint` } : target,
    ),
  };
}

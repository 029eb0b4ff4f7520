import type { GameId } from '../engine/games.ts';
import { GAMES } from '../play/games.ts';
import type { SceneOf } from '../play/scene.ts';
import { PALETTE } from './art/palette.ts';
import type { Box } from './box.ts';
import { type Board, type Piece, panel } from './picture.ts';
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
  // A move is written as the place or card that it takes, and then the pile.
  const [from, to] = GAMES[game].rules.formatMove(hint).split(' ');
  const card = targets.find(
    ({ tap }) => tap?.[1] === from || (tap?.[0] === 'tap' && tap[1].endsWith(`:${from}`)),
  );
  if (!card) return board;
  const around = card.drag && card.drag.card.height * LANE_FROM < card.height ? card.drag.card : card;
  return {
    ...board,
    pieces: [
      ...zones.filter(({ pile }) => pile === to).map((zone) => ring(zone, PALETTE.hint, 5)),
      ...pieces,
      ring(around, PALETTE.hint, 5),
    ],
    targets: targets.with(targets.indexOf(card), { ...card, label: `${card.label}, hint` }),
  };
}

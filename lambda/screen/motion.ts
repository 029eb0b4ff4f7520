import type { Box } from './box.ts';
import type { Flight, Piece } from './picture.ts';
import { faceUp } from './piles.ts';

const FLIGHT_MS = 260;
/** From one card's leaving to the next one's. */
const GAP_MS = { together: 0, usual: 130, slow: 520 } as const;
/** A long sequence is hurried to fit this. */
const LONGEST_MS = 7000;
/** Bounds the size of a reply. Earlier cards are already in their places. */
const MOST_FLIGHTS = 40;

/** Copies of the cards that have just moved, which fly over the table and then give way to the real ones. */
export interface Motion {
  readonly pieces: readonly Piece[];
  readonly ms: number;
}

/** Cards that a finger has carried to their place do not fly there again. */
export function motionOf(all: readonly Flight[], dragged: boolean): Motion {
  const flights = all.slice(-MOST_FLIGHTS);
  const gaps = flights.map(({ pace }, index) => (index === 0 ? 0 : GAP_MS[pace ?? 'usual']));
  const haste = Math.min(1, LONGEST_MS / gaps.reduce((sum, gap) => sum + gap, 1));
  let wait = 0;
  const pieces = flights.flatMap(({ face, from, to, onto }, index) => {
    wait += Math.round(gaps[index] * haste);
    const isFirstThere = flights.findIndex((other) => samePlace(other.to, to)) === index;
    const [x, y] = [from.x - to.x, from.y - to.y].map(Math.round);
    const enters = dragged && wait === 0 ? undefined : { x, y, wait, ms: FLIGHT_MS };
    return [...(onto && isFirstThere ? faceUp(to, onto) : []), { ...faceUp(to, face)[0], enters }];
  });
  const moves = pieces.some(({ enters }) => enters);
  // What waits on the table must not cover a card that flies past it.
  pieces.sort((a, b) => Number(Boolean(a.enters)) - Number(Boolean(b.enters)));
  return moves ? { pieces, ms: wait + FLIGHT_MS } : { pieces: [], ms: 0 };
}

/** Holds back the cards that lie where others are still to land. */
export function awaiting({ pieces: flying }: Motion, pieces: readonly Piece[]): Piece[] {
  return pieces.map((piece) =>
    piece.kind === 'face' && flying.some((to) => samePlace(to, piece)) ? { ...piece, late: true } : piece,
  );
}

function samePlace(a: Box, b: Box): boolean {
  return Math.abs(a.x - b.x) + Math.abs(a.y - b.y) < 1;
}

import type { GameId } from '../engine/games.ts';

/** Names that sound unlike each other and unlike any card or pile. */
const SEAT_NAMES = ['You', 'Mouse', 'Fox', 'Badger'] as const;

export function seatName(seat: number): string {
  return SEAT_NAMES[seat];
}

export const GAME_NAMES: Readonly<Record<GameId, string>> = {
  'cat-and-mouse': 'Cat and Mouse',
  klondike: 'Klondike',
};

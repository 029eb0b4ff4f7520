import type { GameId } from '../engine/games.ts';
import type { Chapter } from './command.ts';

/** The chapters of each game's rules and strategy guide, in reading order. */
export const BOOKS = {
  'cat-and-mouse': {
    rules: ['goal', 'turn', 'wilds', 'discards', 'deck', 'scoring'],
    tips: ['stock-first', 'build-toward', 'block', 'save-wilds', 'stack-discards', 'empty-hand'],
  },
  klondike: {
    rules: ['goal', 'turn', 'deck', 'scoring'],
    tips: ['turn-cards', 'empty-columns', 'safe-cards'],
  },
} as const satisfies Record<GameId, { rules: readonly Chapter[]; tips: readonly string[] }>;

export type Book = 'rules' | 'tips';

export type ChapterOf<G extends GameId> = (typeof BOOKS)[G][Book][number];

export interface Page {
  readonly game: GameId;
  readonly book: Book;
  readonly index: number;
}

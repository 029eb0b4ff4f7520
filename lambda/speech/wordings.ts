import type { GameId } from '../engine/games.ts';
import type { Page } from '../play/books.ts';
import { BOOKS } from '../play/books.ts';
import { catAndMouse } from './cat-and-mouse/index.ts';
import { klondike } from './klondike/index.ts';
import type { ChapterText, Wording } from './wording.ts';

export const WORDINGS: { readonly [G in GameId]: Wording<G> } = { 'cat-and-mouse': catAndMouse, klondike };

export function chapterAt({ game, book, index }: Page): ChapterText {
  const chapters: Readonly<Record<string, ChapterText>> = WORDINGS[game].chapters;
  return chapters[BOOKS[game][book][index]];
}

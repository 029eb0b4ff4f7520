import type { GameId } from '../engine/games.ts';
import { catAndMouse } from '../games/cat-and-mouse/speech/index.ts';
import { klondike } from '../games/klondike/speech/index.ts';
import type { Page } from '../play/books.ts';
import { BOOKS } from '../play/books.ts';
import type { ChapterText, Wording } from './wording.ts';

export const WORDINGS: { readonly [G in GameId]: Wording<G> } = { 'cat-and-mouse': catAndMouse, klondike };

export function chapterAt({ game, book, index }: Page): ChapterText {
  const chapters: Readonly<Record<string, ChapterText>> = WORDINGS[game].chapters;
  return chapters[BOOKS[game][book][index]];
}

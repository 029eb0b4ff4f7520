import type { GameId } from '../engine/games.ts';
import type { Chapter, HelpTopic } from './command.ts';
import { GAMES } from './games.ts';
import { type Book, notice, type Page } from './reply.ts';
import { isOver, type Sitting, say } from './sitting.ts';
import { example } from './tips.ts';
import type { Moment, Result } from './turn.ts';

/** Help with the open question or the held card if there is one, and otherwise with this table. */
export function help(
  { player, memory }: Moment,
  sitting: Sitting | undefined,
  topic: HelpTopic | undefined,
): Result {
  if (topic) return { facts: [{ kind: 'help', game: player.current, topic }] };
  if (!sitting) return say('help-choosing');
  if (isOver(sitting)) return say('help-over');
  const { question } = memory;
  if (question?.kind === 'part') return { facts: [notice('help-question')], question, manner: 'explained' };
  if (memory.held) return say('help-held');
  return { facts: [...example(sitting), { kind: 'help', game: sitting.game }] };
}

export function read(page: Page): Result {
  const next = { ...page, index: page.index + 1 };
  const more = next.index < Object.keys(GAMES[page.game].manual[page.book]).length;
  return { facts: [{ kind: 'page', page }], question: more ? { kind: 'read-on', page: next } : undefined };
}

export function openBook(
  { player }: Moment,
  book: Book,
  named: GameId | undefined,
  chapter?: Chapter,
): Result {
  const game = named ?? player.current;
  if (!game) return say('all-games');
  const chapters = Object.keys(GAMES[game].manual[book]);
  const wanted = chapter && (chapters.includes(chapter) ? chapter : 'turn');
  return read({ game, book, index: wanted ? chapters.indexOf(wanted) : 0 });
}

import { readFileSync } from 'node:fs';
import type { Situation } from '../../lambda/hearing/vocabulary.ts';
import type { Command } from '../../lambda/play/command.ts';
import { meaningOf, tidy } from './meaning.ts';

/** Something said, and each meaning that would be right for it. */
export interface Phrasing {
  readonly line: number;
  readonly said: string;
  readonly meanings: readonly string[];
}

/** A miss costs the player a repeat; a wrong move changes the table in a way that was not asked for. */
export type Verdict = 'right' | 'miss' | 'wrong-move';

/** Reads lines of a phrase, a tab and its meanings. Blank lines and those that start with # are skipped. */
export function readPhrasings(file: string | URL): Phrasing[] {
  const lines = readFileSync(file, 'utf8')
    .replace(/^\uFEFF/, '')
    .split(/\r?\n/);
  return lines.flatMap((text, index) => {
    if (text.trim() === '' || text.startsWith('#')) return [];
    const [said, meanings, ...extra] = text.split('\t');
    if (!meanings?.trim() || extra.length > 0) {
      throw new Error(`${file}, line ${index + 1}: expected a phrase, one tab and a meaning`);
    }
    return [{ line: index + 1, said, meanings: meanings.split('|').map(tidy) }];
  });
}

/** The meaning of a phrase for which anything will do, as long as no card moves. */
const HARMLESS = 'harmless';

const MOVING: ReadonlySet<Command['kind']> = new Set([
  'move',
  'run',
  'name',
  'discard-number',
  'place',
  'draw',
  'recycle',
  'draw-until',
  'all-up',
  'keep-going',
  'finish',
  'do-it',
  'undo',
  'redo',
  'take-me-back',
]);

/** Whether a command would move a card on some table. One with an unclear part is asked about first. */
export function movesCards(command: Command): boolean {
  if (command.kind === 'mistake') return command.meant !== undefined && movesCards(command.meant);
  return MOVING.has(command.kind) && !meaningOf(command).includes('?');
}

export function judge(command: Command, { meanings }: Phrasing): Verdict {
  if (meanings.includes(tidy(meaningOf(command)))) return 'right';
  if (movesCards(command)) return 'wrong-move';
  return meanings.includes(HARMLESS) ? 'right' : 'miss';
}

/** A phrase that can only be an answer, such as "the heart", is heard with a question open. */
export function situationOf({ meanings }: Phrasing): Situation {
  if (meanings[0] === 'next') return { browsing: true };
  return meanings[0].startsWith('name ') ? { asking: 'part' } : {};
}

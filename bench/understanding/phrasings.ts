import { readFileSync } from 'node:fs';
import { sentencesOf } from '../../lambda/hearing/model.ts';
import { movesCards } from '../../lambda/hearing/orders.ts';
import type { Situation } from '../../lambda/hearing/vocabulary.ts';
import type { Command } from '../../lambda/play/command.ts';
import { VOCABULARIES } from '../../lambda/play/games.ts';
import { meaningOf, tidy } from './meaning.ts';

/** Something said, and each meaning that would be right for it. */
export interface Phrasing {
  readonly line: number;
  readonly said: string;
  readonly meanings: readonly string[];
  /** From the heading that it stands under, if any. */
  readonly situation?: Situation;
}

/** `asked` is the right move, but only after a yes. A miss costs the player a repeat; a wrong move changes the table in a way that was not asked for. */
export type Verdict = 'right' | 'asked' | 'miss' | 'wrong-move';

/** How often a phrase with brackets in it is drawn from. */
const DRAWS = 8;

/** "@hearts", "@hearts over", "@klondike asked" or "@menu". */
function headed(heading: string): Situation {
  const [game, state] = heading.slice(1).trim().split(' ');
  if (game === 'menu') return { choosing: true };
  if (!VOCABULARIES.some((each) => each.game === game)) throw new Error(`No game is called "${game}"`);
  return { game, ...(state === 'over' && { choosing: true }), ...(state === 'asked' && { asking: 'part' }) };
}

/** Reads lines of a phrase, a tab and its meanings. Blank lines and those that start with # are skipped. */
export function readPhrasings(file: string | URL): Phrasing[] {
  const lines = readFileSync(file, 'utf8')
    .replace(/^\uFEFF/, '')
    .split(/\r?\n/);
  let situation: Situation | undefined;
  return lines.flatMap((text, index) => {
    if (text.startsWith('@')) situation = headed(text);
    if (text.trim() === '' || /^[#@]/.test(text)) return [];
    const [said, meanings, ...extra] = text.split('\t');
    if (!meanings?.trim() || extra.length > 0) {
      throw new Error(`${file}, line ${index + 1}: expected a phrase, one tab and a meaning`);
    }
    const phrasing = { line: index + 1, meanings: meanings.split('|').map(tidy), situation };
    return (/[([]/.test(said) ? sentencesOf(said, DRAWS) : [said]).map((each) => ({
      ...phrasing,
      said: each,
    }));
  });
}

/** The meaning of a phrase for which anything will do, as long as no card moves. */
export const HARMLESS = 'harmless';

/** In a game of hands the table takes a card, a number or a suit for whatever the moment calls for. */
function takenAs(meaning: string): string[] {
  const [, kind, card] = /^(name|move) (\S+)$/.exec(meaning) ?? [];
  if (!kind) return [meaning];
  const calls = kind === 'name' ? ['move', 'bid', 'suit'] : [];
  return [meaning, ...['pass', ...calls].map((verb) => `${verb} ${card}`)];
}

/** While a question is open, a name is the part that was asked for, and there is no move to correct. */
function answering(meaning: string): string[] {
  const meant = meaning.replace(/^mistake (\S+)$/, 'name $1');
  const [, name] =
    /^name (\S+)$/.exec(meant) ??
    /^move (?:from=(?=build|column|pile)|(?=[SHDC]$|red$|black$))(\S+)$/.exec(meant) ??
    [];
  return name ? ['name ', 'move ', 'move to=', 'move from='].map((verb) => verb + name) : [];
}

export function isOfHands({ game }: Situation = {}): boolean {
  return VOCABULARIES.some((each) => each.game === game && each.hands);
}

export function fitsLabel(command: Command, { meanings, situation }: Phrasing): boolean {
  const meaning = tidy(meaningOf(command));
  const taken = [
    ...(isOfHands(situation) ? takenAs(meaning) : [meaning]),
    // With no question open, play takes a card's name for its move.
    ...(situation?.asking
      ? answering(meaning)
      : [meaning.replace(/^name (?=\d|wild|red\d|black\d)/, 'move ')]),
  ];
  return taken.some((each) => meanings.includes(each));
}

function afterYes(command: Command): Command {
  if (command.kind === 'mistake')
    return command.meant ? { ...command, meant: afterYes(command.meant) } : { kind: 'undo' };
  if (command.kind === 'unsure') return { kind: 'move', phrases: [command.phrase] };
  return command.kind === 'unsure-batch' ? command.batch : command;
}

export function judge(command: Command, phrasing: Phrasing): Verdict {
  if (fitsLabel(command, phrasing)) return 'right';
  // A correction makes its move or offers to undo the last, so one of the right move is never wrong.
  if (command.kind === 'mistake' && command.meant && fitsLabel(command.meant, phrasing)) return 'miss';
  if (movesCards(command)) return 'wrong-move';
  if (phrasing.meanings.includes(HARMLESS)) return 'right';
  return fitsLabel(afterYes(command), phrasing) ? 'asked' : 'miss';
}

/** Under no heading, a phrase that can only be an answer, such as "the heart", is heard with a question open. */
export function situationOf({ meanings, situation }: Phrasing): Situation {
  if (meanings[0] === 'next') return { ...situation, browsing: true };
  return meanings[0].startsWith('name ') && !isOfHands(situation)
    ? { ...situation, asking: 'part' }
    : { ...situation };
}

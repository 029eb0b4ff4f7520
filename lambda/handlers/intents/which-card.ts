import type { Command } from '../../play/command.ts';
import type { MovePhrase } from '../../play/names.ts';
import { isPile } from './parts.ts';

function phrasesOf(command: Command | undefined): readonly MovePhrase[] {
  if (command?.kind === 'mistake') return phrasesOf(command.meant);
  if (command?.kind === 'select') return command.phrase ? [command.phrase] : [];
  return command?.kind === 'move' ? command.phrases : [];
}

/** Only a column has its exposed card at the bottom. */
export function hidesItsBottom(pile: MovePhrase['from']): boolean {
  return pile?.kind === 'pile' && pile.pile !== 'column';
}

function mayMoveRun({ from, to }: MovePhrase): boolean {
  return (!from || isPile(from, 'column', 'any')) && !isPile(to, 'foundation', 'build', 'discard');
}

/** "The bottom card" and "one card" name no card, so play could pick one that the words rule out. */
export function losesWhichCard(values: readonly string[], command: Command): boolean {
  const said = (words: string): boolean => values.some((each) => each.endsWith(words));
  return phrasesOf(command).some(
    (phrase) =>
      !phrase.card &&
      ((said('bottom card') && hidesItsBottom(phrase.from)) || (said('one card') && mayMoveRun(phrase))),
  );
}

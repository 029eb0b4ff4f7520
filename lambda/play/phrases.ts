import type { GameId } from '../engine/games.ts';
import type { Batch, Command, CommandOf } from './command.ts';
import type { ClearBatch, Obstacle, Proposal } from './game.ts';
import { type ClearPhrase, type MovePhrase, type Part, unclearPart } from './names.ts';
import type { Sight } from './reply.ts';
import { refusal, told } from './sitting.ts';
import type { Result } from './turn.ts';

/** Neither a chain, nor a move with a batch to follow. */
export function isSingle({ phrases, sequel }: CommandOf<'move'>): boolean {
  return phrases.length === 1 && !sequel;
}

/** Puts what "it" means into a phrase, or names the part that must be asked for. */
export function clarify(
  phrase: MovePhrase,
  focus: ClearPhrase | undefined,
): { phrase: ClearPhrase } | { part: Part } {
  const part = unclearPart(phrase);
  if (part) return { part };
  if (phrase.card?.kind !== 'it') return { phrase: phrase as ClearPhrase };
  if (!focus) return { part: 'card' };
  const { from = focus.from, to = focus.to, as } = phrase as ClearPhrase;
  return { phrase: { card: focus.card, from, to, as } };
}

/** Refuses a command, or asks what is needed to carry it out. `index` is the phrase of a chain that met the obstacle. */
export function obstructed<G extends GameId>(
  sight: Sight<G>,
  obstacle: Obstacle<G>,
  command: Command,
  index = 0,
): Result {
  if ('refused' in obstacle) {
    const { refused, offer } = obstacle;
    const isLoneMove = command.kind === 'move' && command.phrases.length === 1;
    return offer && isLoneMove
      ? { ...proposing(offer), facts: told(sight, refused[0]) }
      : refusal(...told(sight, ...refused));
  }
  if ('part' in obstacle) return { facts: [], question: { kind: 'part', ...obstacle, command, index } };
  const meant: Command =
    command.kind === 'move'
      ? { ...command, phrases: command.phrases.with(index, obstacle.perhaps) }
      : { kind: 'move', phrases: [obstacle.perhaps] };
  return {
    facts: told(sight, ...obstacle.because),
    question: { kind: 'perhaps', move: obstacle.guess, command: meant },
  };
}

export function proposing<G extends GameId>(proposal: Proposal<G>): Result {
  return { facts: [], question: { kind: 'proposal', ...proposal } };
}

export function clarifyBatch(batch: Batch): ClearBatch | { part: Part } {
  if (batch.kind !== 'run') return batch;
  const { first, last, to } = batch;
  if (first.kind === 'unclear' || last.kind === 'unclear') return { part: 'card' };
  return to?.kind === 'unclear' ? { part: 'to' } : { kind: 'run', first, last, to };
}

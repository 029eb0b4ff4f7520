import type { GameId } from '../engine/games.ts';
import type { Batch, Command, CommandOf } from './command.ts';
import type { ClearBatch, Obstacle, Proposal } from './contract.ts';
import {
  type CardName,
  type ClearPhrase,
  type It,
  type MovePhrase,
  type Part,
  unclearPart,
} from './names.ts';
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
  if (phrase.call) return { phrase: { call: phrase.call } };
  const { card, from, to, as, bare } = phrase as Omit<ClearPhrase, 'card' | 'to'> & {
    card?: CardName | It;
    to?: ClearPhrase['to'] | It;
  };
  const other = <T extends ClearPhrase['to']>(name: T): T =>
    name?.kind === 'card' && name.other && name.rank === focus?.card?.rank
      ? { ...name, except: focus?.card?.suit }
      : name;
  if (card?.kind === 'it') {
    if (!focus) return { part: 'card' };
    if (to?.kind === 'it') return { part: 'to' };
    return {
      phrase: { card: focus.card, from: from ?? focus.from, to: other(to) ?? focus.to, as, implied: true },
    };
  }
  const place = to?.kind === 'it' ? (focus?.card ?? focus?.from) : other(to);
  return to && !place ? { part: 'to' } : { phrase: { card: other(card), from, to: place, as, bare } };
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

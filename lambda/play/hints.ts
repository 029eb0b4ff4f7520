import type { GameId, MoveOf } from '../engine/games.ts';
import { extend, stepFrom } from '../engine/runner.ts';
import { type Sitting, told } from './sitting.ts';
import { commit, follow } from './step.ts';
import type { Result } from './turn.ts';

export function hint<G extends GameId>(sitting: Sitting<G>): Result {
  const { moves, fact, drawsOn } = sitting.play.hint(sitting.view, sitting.context.deadline);
  const facts = told(sitting, fact);
  if (moves.length === 0) return { facts, question: { kind: 'way-out' } };
  return {
    facts,
    memory: { ...sitting.memory, held: undefined, hint: moves, drawsOn },
    question: { kind: 'offer', offer: { about: 'hint' }, command: { kind: 'do-it' } },
  };
}

/** Plays the hint that was given. With none given it only gives one, since no move is made unheard. */
export function playHint<G extends GameId>(sitting: Sitting<G>): Result {
  // A hint is forgotten whenever the table or the game changes, so it is one of this game's.
  const moves = sitting.memory.hint as readonly MoveOf<G>[] | undefined;
  if (!moves) return hint(sitting);
  const { play, memory, context } = sitting;
  const step = extend(sitting, stepFrom<G>(sitting.saved.table), moves);
  const drawOn = memory.drawsOn && play.drawOn?.(context.deadline);
  return commit(sitting, drawOn ? follow(sitting, step, drawOn) : step);
}

export function chances<G extends GameId>(sitting: Sitting<G>): Result {
  return { facts: told(sitting, sitting.play.chances(sitting.saved.table, sitting.context.deadline)) };
}

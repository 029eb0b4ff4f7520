import type { GameId } from '../engine/games.ts';
import { recordMove } from './records.ts';
import { notice } from './reply.ts';
import { type Sitting, say, sit, told } from './sitting.ts';
import { beginStep, extend, proposalAt } from './step.ts';
import type { Moment, Result } from './turn.ts';

/** A player who is back within this time was only thinking, and needs no welcome. */
const QUICK_RETURN_MS = 10 * 60_000;

export function recap<G extends GameId>(sitting: Sitting<G>, titled: boolean): Result {
  const facts = [...(titled ? told(sitting, { kind: 'title' }) : []), ...told(sitting, { kind: 'recap' })];
  return { facts, question: proposalAt(sitting), opens: true };
}

export function launch({ player, context }: Moment, sitting: Sitting | undefined): Result {
  if (!sitting) return say('welcome');
  if (Math.abs(context.now - player.lastSeen) < QUICK_RETURN_MS) return recap(sitting, false);
  const result = recap(sitting, true);
  return {
    ...result,
    facts: [notice('welcome-back'), ...result.facts],
    player: { ...player, lastSeen: context.now },
  };
}

/**
 * A game set up from a position may open on a computer's turn. Those moves become part of the start,
 * so that undo never leaves the person waiting.
 */
export function catchUp<G extends GameId>(sitting: Sitting<G>): Result {
  const { game, play, saved, context } = sitting;
  const moves = play.followUp(saved.table, [], sitting.player.settings, context.deadline);
  const { table, events } = extend(game, beginStep(sitting), moves);
  const moved = { ...saved, start: table, steps: [], table };
  const player = recordMove(sitting.player, moved);
  const after = sit({ ...sitting, player }, moved);
  return { player, facts: told(after, { kind: 'happened', events }, { kind: 'recap' }), opens: true };
}

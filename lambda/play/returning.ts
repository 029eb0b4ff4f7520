import type { GameId } from '../engine/games.ts';
import { notice } from './reply.ts';
import { type Sitting, told } from './sitting.ts';
import { proposalAt } from './step.ts';
import type { Result } from './turn.ts';

/** A player who is back within this time was only thinking, and needs no welcome. */
const QUICK_RETURN_MS = 10 * 60_000;

export function recap<G extends GameId>(sitting: Sitting<G>, titled: boolean): Result {
  const facts = [...(titled ? told(sitting, { kind: 'title' }) : []), ...told(sitting, { kind: 'recap' })];
  return { facts, question: proposalAt(sitting), opens: true };
}

export function launch(sitting: Sitting): Result {
  const { player, context } = sitting;
  if (Math.abs(context.now - player.lastSeen) < QUICK_RETURN_MS) return recap(sitting, false);
  const result = recap(sitting, true);
  return {
    ...result,
    facts: [notice('welcome-back'), ...result.facts],
    player: { ...player, lastSeen: context.now },
  };
}

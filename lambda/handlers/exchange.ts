import { randomInt } from 'node:crypto';
import type { HandlerInput } from 'ask-sdk-core';
import { LAST_SHORT } from '../engine/deals.ts';
import { deriveSeed } from '../engine/random.ts';
import type { Situation } from '../hearing/vocabulary.ts';
import { currentGame, type Player, viewOf } from '../play/player.ts';
import { takesYes } from '../play/scene.ts';
import { type Context, type Memory, NO_MEMORY } from '../play/turn.ts';
import type { Save } from '../store/item.ts';
import { digest } from '../store/receipts.ts';
import { callOf } from './call.ts';
import { isTouch, timeOf } from './envelope.ts';
import { SESSION_VERSION, type Session } from './session.ts';

const KEY_LENGTH = 12;

/** One request on its way through load, play, save and speak. */
export interface Exchange {
  readonly input: HandlerInput;
  readonly userId: string | null;
  /** The request's fingerprint. */
  readonly request: string;
  readonly session: Session;
}

/** Tells one table from another by what the player can see of it. A change of settings leaves it the same. */
export function tableKey(player: Player): string {
  const saved = currentGame(player);
  return digest(
    JSON.stringify([player.deals, saved && [saved.game, saved.steps.length, viewOf(saved)]]),
    KEY_LENGTH,
  );
}

/** What the session remembers, if that is still about this table and in a form that this code reads. */
export function recall(session: Session, { player }: Save): { memory: Memory; previous?: string } {
  const { version, table, memory = NO_MEMORY, previous } = session;
  if (version === SESSION_VERSION && table === tableKey(player)) return { memory, previous };
  return { memory: { dropped: memory.held ? 'card' : memory.question && 'question' } };
}

/** What the reader needs to know of the conversation. */
export function situationOf({ current }: Player, { question, cursor }: Memory): Situation {
  const asking = question && (takesYes(question) ? 'yes-no' : question.kind === 'part' ? 'part' : undefined);
  return { game: current ?? undefined, asking, browsing: cursor !== undefined };
}

export function contextFor(input: HandlerInput): Context {
  const { seed, writeFrom } = callOf(input);
  return {
    now: timeOf(input.requestEnvelope),
    seedFor: (deal) => (seed === undefined ? 1 + randomInt(LAST_SHORT) : deriveSeed(seed, deal)),
    deadline: writeFrom,
    touched: isTouch(input.requestEnvelope),
  };
}

import { randomInt } from 'node:crypto';
import type { HandlerInput } from 'ask-sdk-core';
import { deriveSeed, SEEDS } from '../engine/random.ts';
import { type Memory, NO_MEMORY } from '../play/memory.ts';
import type { Context } from '../play/turn.ts';
import type { Save } from '../store/format/item.ts';
import { callOf } from './call.ts';
import { isTouch, timeOf } from './envelope.ts';
import type { Session } from './session.ts';

/** One request on its way through load, play, save and speak. */
export interface Exchange {
  readonly input: HandlerInput;
  readonly userId: string | null;
  /** The request's fingerprint. */
  readonly request: string;
  readonly session: Session;
}

export function recall(session: Session, save: Save): { memory: Memory; previous?: string } {
  if (session.revision !== save.revision) return { memory: NO_MEMORY };
  return { memory: session.memory ?? NO_MEMORY, previous: session.previous };
}

export function contextFor(input: HandlerInput): Context {
  const { seed = randomInt(SEEDS), writeFrom } = callOf(input);
  return {
    now: timeOf(input.requestEnvelope),
    seedFor: (deal) => deriveSeed(seed, deal),
    deadline: writeFrom,
    touched: isTouch(input.requestEnvelope),
  };
}

import { SkillBuilders } from 'ask-sdk-core';
import type { RequestEnvelope, ResponseEnvelope } from 'ask-sdk-model';
import type { Context } from 'aws-lambda';
import type { Store } from '../store/store.ts';
import { type Call, skillIdsOf, TIMING } from './exchange.ts';
import { entryFor, type Log, type Notes, noteException } from './log.ts';
import { APOLOGY, CONVERSATION, LIFE_CYCLE } from './requests.ts';

export interface HandlerOptions {
  readonly store: Store;
  /** Requests for any other skill are refused. */
  readonly skillId: string;
  /** Gives the same shuffles each time. Without it they are drawn from the system's randomness. */
  readonly seed?: number;
  readonly log?: Log;
  readonly timing?: typeof TIMING;
}

export type Handler = (
  event: RequestEnvelope,
  context?: Pick<Context, 'getRemainingTimeInMillis'>,
) => Promise<ResponseEnvelope>;

/** The part of a turn that reading and searching may use. The rest is kept for the write. */
const SHARE_BEFORE_WRITE = 0.6;
/** Time to word and return an apology before Lambda ends the invocation. */
const LAMBDA_MARGIN_MS = 300;

export function createHandler({ store, skillId, seed, log, timing = TIMING }: HandlerOptions): Handler {
  const skill = SkillBuilders.custom()
    .addRequestHandlers(...CONVERSATION, ...LIFE_CYCLE)
    .addErrorHandlers(APOLOGY)
    .create();

  return async (event, context) => {
    const started = performance.now();
    admit(event, skillId);
    const allowed = (context?.getRemainingTimeInMillis?.() ?? Number.POSITIVE_INFINITY) - LAMBDA_MARGIN_MS;
    const turnMs = Math.min(timing.turnMs, allowed);
    const notes: Notes = { storeFailures: [] };
    const call: Call = {
      store,
      seed,
      notes,
      writeFrom: started + turnMs * SHARE_BEFORE_WRITE,
      budget: {
        deadline: started + turnMs,
        attemptMs: timing.attemptMs,
        onFailure: (failure) => notes.storeFailures.push(failure),
      },
    };
    try {
      return await skill.invoke(event, call);
    } catch (error) {
      noteException(notes, error);
      throw error;
    } finally {
      log?.(entryFor(event, notes, performance.now() - started));
    }
  };
}

/** The SDK's own check looks only under `context`, and lets everything in when it is given no id. */
function admit(event: RequestEnvelope, skillId: string): void {
  if (typeof event?.request?.type !== 'string') throw new Error('The event is not an Alexa request');
  const named = skillIdsOf(event);
  if (named.length === 0 || named.some((id) => id !== skillId)) {
    throw new Error('The request is for another skill: its application id is not SKILL_ID');
  }
}

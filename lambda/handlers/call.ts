import type { HandlerInput } from 'ask-sdk-core';
import type { Budget } from '../store/attempts.ts';
import type { Store } from '../store/store.ts';
import type { Notes } from './log.ts';

/** How long the parts of a turn may take, in milliseconds. */
export interface Timing {
  /** From the request's arrival to the reply. Alexa waits about 8 seconds, a cold start included. */
  readonly turnMs: number;
  /** The wait for a database call before a second attempt is made. */
  readonly attemptMs: number;
}

export const TIMING: Timing = { turnMs: 6_000, attemptMs: 1_000 };

/** What the handlers of one request share. It travels as the SDK's `context`. */
export interface Call {
  readonly store: Store;
  readonly seed: number | undefined;
  readonly budget: Budget;
  /** When reading and searching must end, to leave time for the write. */
  readonly writeFrom: number;
  readonly notes: Notes;
}

export function callOf(input: HandlerInput): Call {
  return input.context;
}

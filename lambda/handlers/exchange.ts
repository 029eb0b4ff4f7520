import { randomInt } from 'node:crypto';
import type { HandlerInput } from 'ask-sdk-core';
import type { RequestEnvelope } from 'ask-sdk-model';
import { LAST_SHORT } from '../engine/deals.ts';
import { deriveSeed } from '../engine/random.ts';
import type { Command } from '../play/command.ts';
import type { Door } from '../play/friends/room.ts';
import type { Context } from '../play/turn.ts';
import type { Budget } from '../store/attempts.ts';
import type { Save } from '../store/item.ts';
import type { Receipt } from '../store/receipts.ts';
import type { Store } from '../store/store.ts';
import type { Notes } from './log.ts';
import { doorTo, receiptsIn, type Shelf } from './rooms.ts';
import type { Session } from './session.ts';

/** How long the parts of a turn may take, in milliseconds. */
export const TIMING = {
  /** From the request's arrival to the reply. Alexa waits about 8 seconds, a cold start included. */
  turnMs: 6_000,
  /** The wait for a database call before a second attempt is made. */
  attemptMs: 1_000,
};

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

// The SDK's types promise parts that real envelopes sometimes lack, so each step here is optional.

/** Every place where the envelope names the skill it is for. */
export function skillIdsOf(envelope: RequestEnvelope): string[] {
  const applications = [envelope?.context?.System?.application, envelope?.session?.application];
  return applications.flatMap((application) => application?.applicationId ?? []);
}

/** The account, on all its devices. A `personId` can vanish between turns, so games are not kept by it. */
export function userIdOf(envelope: RequestEnvelope): string | null {
  return envelope.context?.System?.user?.userId || envelope.session?.user?.userId || null;
}

/** In milliseconds since 1970. */
export function timeOf(envelope: RequestEnvelope): number {
  const time = Date.parse(envelope.request.timestamp);
  return time > 0 ? time : Date.now();
}

/** A viewport alone proves nothing, and APL sent to a device without it voids the whole reply. */
export function hasScreen(envelope: RequestEnvelope): boolean {
  return Boolean(envelope.context?.System?.device?.supportedInterfaces?.['Alexa.Presentation.APL']);
}

export function isTouch(envelope: RequestEnvelope): boolean {
  return envelope.request.type === 'Alexa.Presentation.APL.UserEvent';
}

/** A screen's own check for news. */
export function isRefresh({ request }: RequestEnvelope): boolean {
  return 'arguments' in request && request.arguments?.[1] === 'friends' && request.arguments[2] === 'refresh';
}

/** One request on its way through load, play, save and speak. */
export interface Exchange {
  readonly input: HandlerInput;
  readonly userId: string | null;
  /** The hash of the user id. */
  readonly me: string;
  /** The request's fingerprint. */
  readonly request: string;
  readonly session: Session;
  readonly shelf: Shelf;
  /** For a room that is being opened. */
  readonly freeCode?: string;
  readonly lateFrom?: Door['lateFrom'];
}

export function doorOf({ input, me, request, shelf, freeCode, lateFrom }: Exchange): Door {
  const opening = freeCode === undefined ? undefined : { code: freeCode, request };
  return { ...doorTo(shelf, me, callOf(input).seed), opening, lateFrom };
}

/** Those of the player's own item, and theirs in the rooms that have been read. */
export function receiptsOf({ shelf, me }: Exchange, save: Save): Receipt[] {
  return [...receiptsIn(shelf, me), ...save.receipts];
}

export function contextFor(exchange: Exchange): Context {
  const { input } = exchange;
  const { seed, writeFrom } = callOf(input);
  return {
    now: timeOf(input.requestEnvelope),
    seedFor: (deal) => (seed === undefined ? 1 + randomInt(LAST_SHORT) : deriveSeed(seed, deal)),
    deadline: writeFrom,
    touched: isTouch(input.requestEnvelope),
    door: doorOf(exchange),
  };
}

/** With no save to say whether a card is held, "cancel" can only mean leaving. */
export function isLeaving(kind: Command['kind'] | undefined): boolean {
  return kind === 'stop' || kind === 'cancel';
}

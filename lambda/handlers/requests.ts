import { type ErrorHandler, getRequestType, type RequestHandler } from 'ask-sdk-core';
import type { events, IntentRequest, interfaces, SessionEndedRequest } from 'ask-sdk-model';
import { createReader } from '../hearing/reader.ts';
import { VOCABULARIES } from '../play/games.ts';
import { readTouch } from '../screen/touch.ts';
import { callOf, isTouch, userIdOf } from './exchange.ts';
import { commandFor } from './intents.ts';
import { noteAlexaError, noteException } from './log.ts';
import { isLeaving, tellTrouble } from './trouble.ts';
import { takeTurn } from './turn.ts';

const read = createReader(VOCABULARIES);

const launch: RequestHandler = {
  canHandle: (input) => getRequestType(input.requestEnvelope) === 'LaunchRequest',
  handle: (input) => takeTurn(input, () => ({ kind: 'launch' })),
};

const intent: RequestHandler = {
  canHandle: (input) => getRequestType(input.requestEnvelope) === 'IntentRequest',
  handle: (input) =>
    takeTurn(input, (situation) =>
      commandFor((input.requestEnvelope.request as IntentRequest).intent, read, situation),
    ),
};

const touch: RequestHandler = {
  canHandle: (input) => isTouch(input.requestEnvelope),
  handle(input) {
    const event = input.requestEnvelope.request as interfaces.alexa.presentation.apl.UserEvent;
    const touched = readTouch(event.arguments);
    return touched ? takeTurn(input, () => touched.command, touched) : tellTrouble(input, 'unknown-touch');
  },
};

/** The requests that a player waits for an answer to. */
export const CONVERSATION: readonly RequestHandler[] = [launch, intent, touch];

/** An exception while handling an event is left to fail the invocation: nobody is listening, and Alexa may retry. */
export const APOLOGY: ErrorHandler = {
  canHandle: (input) => CONVERSATION.some((handler) => handler.canHandle(input)),
  handle(input, error) {
    const { notes } = callOf(input);
    noteException(notes, error);
    return tellTrouble(input, isLeaving(notes.command) ? 'goodbye' : 'exception');
  },
};

/** Every move was saved before it was announced, so there is nothing left to save. */
const sessionEnded: RequestHandler = {
  canHandle: (input) => getRequestType(input.requestEnvelope) === 'SessionEndedRequest',
  handle(input) {
    const { reason, error } = input.requestEnvelope.request as SessionEndedRequest;
    const { notes } = callOf(input);
    notes.reason = reason;
    if (error) noteAlexaError(notes, error);
    return {};
  },
};

const exceptionEncountered: RequestHandler = {
  canHandle: (input) => getRequestType(input.requestEnvelope) === 'System.ExceptionEncountered',
  handle(input) {
    const { error, cause } = input.requestEnvelope.request as interfaces.system.ExceptionEncounteredRequest;
    noteAlexaError(callOf(input).notes, error ?? {}, cause?.requestId);
    return {};
  },
};

/** Unless Alexa says that the id persists, enabling the skill again makes a new one and the games are orphans. */
const skillDisabled: RequestHandler = {
  canHandle: (input) => getRequestType(input.requestEnvelope) === 'AlexaSkillEvent.SkillDisabled',
  async handle(input) {
    const { body } = input.requestEnvelope.request as events.skillevents.SkillDisabledRequest & {
      body?: { userInformationPersistenceStatus?: string };
    };
    const userId = userIdOf(input.requestEnvelope);
    if (!userId || body?.userInformationPersistenceStatus === 'PERSISTED') return {};
    const { store, budget, notes } = callOf(input);
    const erased = await store.erase(userId, budget);
    notes.outcome = erased ? 'erased' : 'not-erased';
    // An answer would tell Alexa that the event has been dealt with.
    if (!erased) throw new Error("A player's data could not be deleted");
    return {};
  },
};

/** The skill asks for no other request, and speech is forbidden in answer to some. */
const anythingElse: RequestHandler = { canHandle: () => true, handle: () => ({}) };

/** The requests that get an empty response. The last takes whatever is left. */
export const LIFE_CYCLE: readonly RequestHandler[] = [
  sessionEnded,
  exceptionEncountered,
  skillDisabled,
  anythingElse,
];

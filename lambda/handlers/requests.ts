import type { ErrorHandler, HandlerInput, RequestHandler } from 'ask-sdk-core';
import type { Request, Response } from 'ask-sdk-model';
import { createReader } from '../hearing/reader.ts';
import { VOCABULARIES } from '../play/games.ts';
import { readTouch } from '../screen/touch.ts';
import { callOf, isLeaving, userIdOf } from './exchange.ts';
import { commandFor } from './intents.ts';
import { noteAlexaError, noteException } from './log.ts';
import { eraseFromRooms } from './rooms.ts';
import { tellTrouble } from './trouble.ts';
import { takeTurn } from './turn.ts';

const read = createReader(VOCABULARIES);

function on<Type extends Request['type']>(
  type: Type,
  handle: (input: HandlerInput, request: Extract<Request, { type: Type }>) => Response | Promise<Response>,
): RequestHandler {
  return {
    canHandle: ({ requestEnvelope }) => requestEnvelope.request.type === type,
    handle: (input) => handle(input, input.requestEnvelope.request as Extract<Request, { type: Type }>),
  };
}

/** The requests that a player waits for an answer to. */
export const CONVERSATION: readonly RequestHandler[] = [
  on('LaunchRequest', (input) => takeTurn(input, () => ({ kind: 'launch' }))),
  on('IntentRequest', (input, { intent }) =>
    takeTurn(input, (situation) => commandFor(intent, read, situation)),
  ),
  on('Alexa.Presentation.APL.UserEvent', (input, event) => {
    const touched = readTouch(event.arguments);
    return touched ? takeTurn(input, () => touched.command, touched) : tellTrouble(input, 'unknown-touch');
  }),
];

/** An exception while handling an event is left to fail the invocation: nobody is listening, and Alexa may retry. */
export const APOLOGY: ErrorHandler = {
  canHandle: (input) => CONVERSATION.some((handler) => handler.canHandle(input)),
  handle(input, error) {
    const { notes } = callOf(input);
    noteException(notes, error);
    return tellTrouble(input, isLeaving(notes.command) ? 'goodbye' : 'exception');
  },
};

/** The requests that get an empty response. */
export const LIFE_CYCLE: readonly RequestHandler[] = [
  // Every move was saved before it was announced, so there is nothing left to save.
  on('SessionEndedRequest', (input, { reason, error }) => {
    const { notes } = callOf(input);
    notes.reason = reason;
    if (error) noteAlexaError(notes, error);
    return {};
  }),
  on('System.ExceptionEncountered', (input, { error, cause }) => {
    noteAlexaError(callOf(input).notes, error ?? {}, cause?.requestId);
    return {};
  }),
  // Unless Alexa says that the id persists, enabling the skill again makes a new one and the games are orphans.
  on('AlexaSkillEvent.SkillDisabled', async (input, request) => {
    const { body } = request as { body?: { userInformationPersistenceStatus?: string } };
    const userId = userIdOf(input.requestEnvelope);
    if (!userId || body?.userInformationPersistenceStatus === 'PERSISTED') return {};
    const { store, budget, notes } = callOf(input);
    const erased = (await eraseFromRooms(store, userId, budget)) && (await store.erase(userId, budget));
    notes.outcome = erased ? 'erased' : 'not-erased';
    // An answer would tell Alexa that the event has been dealt with.
    if (!erased) throw new Error("A player's data could not be deleted");
    return {};
  }),
  // The skill asks for no other request, and speech is forbidden in answer to some.
  { canHandle: () => true, handle: () => ({}) },
];

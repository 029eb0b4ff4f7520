import { type ErrorHandler, getRequestType, type RequestHandler } from 'ask-sdk-core';
import type { IntentRequest, interfaces } from 'ask-sdk-model';
import { createReader } from '../hearing/reader.ts';
import { VOCABULARIES } from '../play/games.ts';
import { readTouch } from '../screen/touch.ts';
import { callOf } from './call.ts';
import { isTouch } from './envelope.ts';
import { commandFor } from './intents.ts';
import { noteException } from './log.ts';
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

import type { HandlerInput } from 'ask-sdk-core';
import type { Directive, Response } from 'ask-sdk-model';
import type { Scene } from '../play/scene.ts';
import { renderScene } from '../screen/render.ts';
import type { Spoken } from '../speech/speak.ts';
import { plainWords } from '../speech/ssml.ts';
import type { Answer } from '../store/receipts.ts';
import { callOf, hasScreen } from './exchange.ts';
import { noteException } from './log.ts';
import { ATTRIBUTE, questionKey, type Session, seal, unseal } from './session.ts';

export interface Picture {
  /** Asked for only on a device with a screen. */
  scene(): Scene;
  readonly stamp: number;
}

/** A `quiet` answer is to a touch, and asks nothing: the session stays open and the microphone shut. */
export function answerOf(
  { ssml, reprompt }: Pick<Spoken, 'ssml' | 'reprompt'>,
  session: Session,
  quiet: boolean,
): Answer {
  if (quiet) return { ssml, reprompt: null, endSession: null, session: seal(session) };
  return { ssml, reprompt, endSession: reprompt === null, session: seal(session) };
}

export function respond(input: HandlerInput, answer: Answer, directive: Directive | null): Response {
  const { responseBuilder, attributesManager, requestEnvelope } = input;
  responseBuilder.speak(answer.ssml);
  if (answer.reprompt !== null) responseBuilder.reprompt(answer.reprompt);
  if (answer.endSession !== null) responseBuilder.withShouldEndSession(answer.endSession);
  if (requestEnvelope.session) {
    attributesManager.setSessionAttributes(answer.endSession ? {} : { [ATTRIBUTE]: answer.session });
  }
  if (directive) responseBuilder.addDirective(directive);
  return responseBuilder.getResponse();
}

/** For a screen that checks for news by itself, and finds none. The session goes on as it was. */
export function staySilent({ responseBuilder }: HandlerInput): Response {
  return responseBuilder.getResponse();
}

/** Null when there is nothing to draw or nowhere to draw it. A screen then keeps what it shows. */
export function draw(input: HandlerInput, answer: Answer, picture: Picture | null): Directive | null {
  if (!picture || answer.endSession || !hasScreen(input.requestEnvelope)) return null;
  try {
    const { context, request } = input.requestEnvelope;
    return renderScene(picture.scene(), {
      stamp: picture.stamp,
      question: questionKey(unseal(answer.session)),
      caption: plainWords(answer.ssml),
      viewport: context.Viewport,
      touch: 'arguments' in request ? request.arguments : undefined,
    });
  } catch (error) {
    // The words are enough to play on, so a fault here costs only the picture.
    noteException(callOf(input).notes, error);
    return null;
  }
}

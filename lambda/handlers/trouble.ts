import type { HandlerInput } from 'ask-sdk-core';
import type { Response } from 'ask-sdk-model';
import type { Command } from '../play/command.ts';
import { blankScene, takesYes } from '../play/scene.ts';
import { DEFAULT_SETTINGS, type Settings } from '../play/settings.ts';
import { isApology, speakTrouble, type Trouble } from '../speech/trouble.ts';
import type { Unreadable } from '../store/item.ts';
import { callOf } from './call.ts';
import { isTouch } from './envelope.ts';
import { answerOf, draw, type Picture, respond } from './respond.ts';
import { type Session, sessionOf } from './session.ts';

interface Circumstances {
  /** By default the session as it came, so that a held card, a question about a move and "repeat" are kept. */
  readonly session?: Session;
  readonly settings?: Settings;
  readonly picture?: Picture;
}

export function tellTrouble(
  input: HandlerInput,
  trouble: Trouble,
  circumstances: Circumstances = {},
): Response {
  const { requestEnvelope } = input;
  const { session = sessionOf(requestEnvelope), settings = DEFAULT_SETTINGS } = circumstances;
  const { notes } = callOf(input);
  notes.outcome = trouble;
  if (isApology(trouble)) notes.fault = true;

  const asking = trouble === 'confirm-fresh-start' ? 'yes-no' : null;
  const quiet = isTouch(requestEnvelope) && !asking && trouble !== 'goodbye';
  // In mid-session a screen is better left showing its table than wiped.
  const blank: Picture | null =
    asking || requestEnvelope.session?.new ? { scene: () => blankScene(asking), stamp: 0 } : null;
  const agreed = asking || notes.command === 'yes' || notes.command === 'do-it';
  const kept = agreed ? session : withoutConsentAwaited(session);
  const answer = answerOf(speakTrouble(trouble, { settings, quiet }), kept, quiet);
  return respond(input, answer, draw(input, answer, circumstances.picture ?? blank));
}

/** An apology does not ask the question again, so an "okay" to it must not give up a game. */
function withoutConsentAwaited({ freshStart: _, ...session }: Session): Session {
  const { memory } = session;
  return memory?.question && takesYes(memory.question)
    ? { ...session, memory: { ...memory, question: undefined } }
    : session;
}

/** With no save to say whether a card is held, "cancel" can only mean leaving. */
export function isLeaving(kind: Command['kind'] | undefined): boolean {
  return kind === 'stop' || kind === 'cancel';
}

/** Answers anything but the "yes" that sets an unreadable save aside. It changes nothing. */
export function keepUnreadable(input: HandlerInput, found: Unreadable, command: Command): Response {
  const asked = sessionOf(input.requestEnvelope).freshStart;
  if (command.kind === 'new-game' || (asked && command.kind === 'repeat')) {
    const freshStart = command.kind === 'new-game' ? command.choice : asked;
    return tellTrouble(input, 'confirm-fresh-start', { session: { freshStart } });
  }
  const declined = asked && (command.kind === 'no' || command.kind === 'cancel');
  if (declined) return tellTrouble(input, 'kept', { session: {} });
  if (isLeaving(command.kind)) return tellTrouble(input, 'goodbye');
  return tellTrouble(input, command.kind === 'help' ? `${found.kind}-help` : found.kind, { session: {} });
}

import type { HandlerInput } from 'ask-sdk-core';
import type { Response } from 'ask-sdk-model';
import type { Command } from '../play/command.ts';
import { converse } from '../play/conversation.ts';
import { blankScene, sceneOf, takesYes } from '../play/scene.ts';
import { DEFAULT_SETTINGS, type Settings } from '../play/settings.ts';
import type { Turn } from '../play/turn.ts';
import { afterAll, isApology, speakTrouble, type Trouble } from '../speech/trouble.ts';
import type { Save, Unreadable } from '../store/item.ts';
import { type Answer, findReceipt } from '../store/receipts.ts';
import type { Found, Unsaved } from '../store/store.ts';
import { callOf, contextFor, type Exchange, isLeaving, isTouch } from './exchange.ts';
import { answerOf, draw, type Picture, respond } from './response.ts';
import { recall, type Session, sessionOf, unseal } from './session.ts';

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

// What to answer when a write did not go as planned: it failed, was made already, or landed late.

const DOUBTS_KEPT = 8;

export function tellUnsaved(exchange: Exchange, over: Found, written: Unsaved): Response {
  const { input, request, session } = exchange;
  const now = written.outcome === 'overtaken' ? written.now : over;
  const known = now.kind === 'save' && {
    settings: now.player.settings,
    picture: pictureOf(input, session, now),
  };
  if (written.outcome === 'overtaken') {
    const late = now.kind === 'save' && tellLateArrival(exchange, now);
    return late || tellTrouble(input, 'overtaken', { ...known, session: {} });
  }
  const doubted = [...(session.doubted ?? []), request].slice(-DOUBTS_KEPT);
  return tellTrouble(input, written.outcome, { ...known, session: { ...session, doubted } });
}

/** For a request whose write has already landed. */
export function answerAgain({ input, request, session }: Exchange, save: Save): Response {
  const answer = findReceipt(save.receipts, request)?.answer;
  callOf(input).notes.outcome = 'repeated';
  if (answer) return replayAnswer(input, answer, save);
  const picture = pictureOf(input, session, save);
  return tellTrouble(input, 'already-done', { settings: save.player.settings, picture });
}

/** The player may well be saying the same move again, so they hear of the first and nothing more is done. */
export function tellLateArrival({ input, session }: Exchange, save: Save): Response | null {
  const answer = session.doubted?.map((request) => findReceipt(save.receipts, request)?.answer).find(Boolean);
  if (!answer) return null;
  callOf(input).notes.outcome = 'landed-late';
  return replayAnswer(
    input,
    { ...answer, ...afterAll(answer, save.player.settings), endSession: false },
    save,
  );
}

function replayAnswer(input: HandlerInput, answer: Answer, save: Save): Response {
  return respond(input, answer, draw(input, answer, pictureOf(input, unseal(answer.session), save)));
}

/** The table as it stands, for a reply that is not the outcome of a fresh turn. */
function pictureOf(input: HandlerInput, session: Session, save: Save): Picture {
  const { memory } = recall(session, save);
  const idle = (): Turn => converse(save.player, memory, { kind: 'repeat' }, contextFor(input));
  return { scene: () => sceneOf(idle()), stamp: save.revision };
}

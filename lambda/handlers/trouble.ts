import type { HandlerInput } from 'ask-sdk-core';
import type { Response } from 'ask-sdk-model';
import type { Command } from '../play/command.ts';
import { converse } from '../play/conversation.ts';
import { placeOf } from '../play/place.ts';
import { blankScene, sceneOf, takesYes } from '../play/scene.ts';
import { DEFAULT_SETTINGS, type Settings } from '../play/settings.ts';
import type { Turn } from '../play/turn.ts';
import { afterAll, isApology, speakTrouble, type Trouble } from '../speech/trouble.ts';
import type { Save, Unreadable } from '../store/item.ts';
import { type Answer, findReceipt } from '../store/receipts.ts';
import type { Found } from '../store/store.ts';
import type { Unsaved } from '../store/table.ts';
import { callOf, contextFor, type Exchange, isLeaving, isRefresh, isTouch, receiptsOf } from './exchange.ts';
import { answerOf, draw, type Picture, respond, staySilent } from './response.ts';
import { recall, type Session, sessionOf, stampOf, unseal } from './session.ts';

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
  // Nobody asked, and the screen will check again.
  if (isRefresh(requestEnvelope)) return staySilent(input);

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

export function tellUnsaved(exchange: Exchange, over: Found, written: Unsaved<Found>): Response {
  const { input, request, session } = exchange;
  const now = written.outcome === 'overtaken' ? written.now : over;
  const known = now.kind === 'save' && {
    settings: now.player.settings,
    picture: pictureOf(exchange, session, now),
  };
  if (written.outcome === 'overtaken') {
    const late = now.kind === 'save' && tellLateArrival(exchange, now);
    return late || tellTrouble(input, 'overtaken', { ...known, session: {} });
  }
  const doubted = [...(session.doubted ?? []), request].slice(-DOUBTS_KEPT);
  return tellTrouble(input, written.outcome, { ...known, session: { ...session, doubted } });
}

/** For a request whose write has already landed. */
export function answerAgain(exchange: Exchange, save: Save): Response {
  const { input, request, session } = exchange;
  const answer = findReceipt(receiptsOf(exchange, save), request)?.answer;
  callOf(input).notes.outcome = 'repeated';
  if (answer) return replayAnswer(exchange, answer, save);
  const picture = pictureOf(exchange, session, save);
  return tellTrouble(input, 'already-done', { settings: save.player.settings, picture });
}

/** The player may well be saying the same move again, so they hear of the first and nothing more is done. */
export function tellLateArrival(exchange: Exchange, save: Save): Response | null {
  const { input, session } = exchange;
  const answer = session.doubted
    ?.map((request) => findReceipt(receiptsOf(exchange, save), request)?.answer)
    .find(Boolean);
  if (!answer) return null;
  callOf(input).notes.outcome = 'landed-late';
  return replayAnswer(
    exchange,
    { ...answer, ...afterAll(answer, save.player.settings), endSession: false },
    save,
  );
}

function replayAnswer(exchange: Exchange, answer: Answer, save: Save): Response {
  const { input } = exchange;
  return respond(input, answer, draw(input, answer, pictureOf(exchange, unseal(answer.session), save)));
}

/** The table as it stands, for a reply that is not the outcome of a fresh turn. */
function pictureOf(exchange: Exchange, session: Session, save: Save): Picture {
  const context = contextFor(exchange);
  const place = placeOf(save.player, context.door);
  const idle = (): Turn =>
    converse(save.player, recall(session, place, save.player).memory, { kind: 'repeat' }, context);
  return { scene: () => sceneOf(idle()), stamp: stampOf(save.revision, place) };
}

// What to answer when a write did not go as planned: it failed, was made already, or landed late.

import type { HandlerInput } from 'ask-sdk-core';
import type { Response } from 'ask-sdk-model';
import { converse } from '../play/conversation.ts';
import { notice } from '../play/reply.ts';
import { sceneOf } from '../play/scene.ts';
import type { Turn } from '../play/turn.ts';
import { afterAll } from '../speech/trouble.ts';
import type { Save } from '../store/item.ts';
import { type Answer, findReceipt } from '../store/receipts.ts';
import type { Found, Unsaved } from '../store/store.ts';
import { callOf } from './call.ts';
import { contextFor, type Exchange, recall } from './exchange.ts';
import { draw, type Picture, respond } from './respond.ts';
import { type Session, unseal } from './session.ts';
import { tellTrouble } from './trouble.ts';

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

/** Without this, the move before the lost one would sound like word that it was made. */
export function withUnsavedNoted(turn: Turn): Turn {
  return { ...turn, reply: { ...turn.reply, facts: [notice('not-saved'), ...turn.reply.facts] } };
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

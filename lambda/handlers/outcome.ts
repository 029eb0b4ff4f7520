// A command is carried out, worded and written. The words are made first, so that a fault in them saves nothing.

import { randomUUID } from 'node:crypto';
import type { HandlerInput } from 'ask-sdk-core';
import type { Directive, Response } from 'ask-sdk-model';
import type { Command } from '../play/command.ts';
import { converse } from '../play/conversation.ts';
import { friendsOf } from '../play/friends/links.ts';
import { heardBy, type Room, visitTo } from '../play/friends/room.ts';
import { placeOf } from '../play/place.ts';
import { notice } from '../play/reply.ts';
import { sceneOf } from '../play/scene.ts';
import type { Turn } from '../play/turn.ts';
import { speak } from '../speech/speak.ts';
import type { Budget } from '../store/attempts.ts';
import type { Save } from '../store/item.ts';
import { type Answer, fingerprint, requestOf, withReceipt } from '../store/receipts.ts';
import type { KeptRoom } from '../store/rooms.ts';
import { type Found, NO_SAVE } from '../store/store.ts';
import type { Written } from '../store/table.ts';
import { callOf, contextFor, doorOf, type Exchange, isRefresh, isTouch, timeOf } from './exchange.ts';
import { answerOf, draw, respond, staySilent } from './response.ts';
import { recall, type Session, stampOf, tableKey, withChosen } from './session.ts';
import { answerAgain, tellTrouble, tellUnsaved } from './trouble.ts';

/** Someone else wrote to the room first. Nothing was done, and the turn can be begun again. */
export const RACED = Symbol('raced');

/** How long a reply waits for a write that it could do without, in attempts. */
const ATTEMPTS_FOR_TIPS = 2;

/** A turn that has been worded, and waits to be written. */
interface Worded {
  readonly over: Found;
  readonly before: Save;
  readonly turn: Turn;
  readonly revision: number;
  readonly answer: Answer;
  drawn(): Directive | null;
}

export async function play(
  exchange: Exchange,
  over: Found,
  command: Command,
): Promise<Response | typeof RACED> {
  const { input, userId, session } = exchange;
  const { notes } = callOf(input);
  notes.command = command.kind;
  const before = over.kind === 'save' ? over : { ...NO_SAVE, revision: over.revision };
  const context = contextFor(exchange);
  const { memory, previous } = recall(session, placeOf(before.player, context.door), before.player);
  const heard = converse(before.player, memory, command, context);
  const table = tableKey(heard.place);
  const turn = {
    ...(session.doubted && command.kind === 'history' ? withUnsavedNoted(heard) : heard),
    player: withChosen(heard.player, table, heard.memory),
  };
  notes.outcome = 'answered';
  if (turn.reply.manner === 'silent') return staySilent(input);

  // Tips leave the revision alone: they must not outdate a screen, a held card or another device's move.
  const mustSave = turn.mustSave || over.kind !== 'save';
  const revision = before.revision + (mustSave ? 1 : 0);
  const stamp = stampOf(revision, turn.place);
  // A write in doubt can land for as long as the revision that it was made over stands.
  const isSettled = turn.room || exchange.lateFrom !== undefined || (mustSave && session.heard === undefined);
  const answer = word(input, turn, {
    revision: stamp,
    table,
    room: turn.place.room?.code,
    previous,
    ...(!isSettled && { doubted: session.doubted, heard: session.heard }),
  });
  const drawn = (): Directive | null => draw(input, answer, { scene: () => sceneOf(turn), stamp });
  if (!turn.room && !mustSave && (turn.player === before.player || !userId))
    return respond(input, answer, drawn());
  if (!userId) return tellTrouble(input, 'no-account');
  const worded = { over, before, turn, revision, answer, drawn };
  return turn.room ? saveRoom(exchange, worded, turn.room) : saveAlone(exchange, worded, mustSave);
}

/** The table is drawn once the write has been sent, in the time that it takes to be answered. */
function whileDrawing<T>(write: Promise<T>, { drawn }: Worded): Promise<[T, Directive | null]> {
  return Promise.all([write, new Promise((resolve) => setImmediate(resolve)).then(drawn)]);
}

function briefly(budget: Budget): Budget {
  return {
    ...budget,
    deadline: Math.min(budget.deadline, performance.now() + ATTEMPTS_FOR_TIPS * budget.attemptMs),
  };
}

/** With no `answer`, the receipt is of this one write, so that a second delivery of the request cannot pass it. */
function writePlayer(
  exchange: Exchange,
  worded: Worded,
  answer: Answer | null,
  budget: Budget,
): Promise<Written<Found>> {
  const { over, before, turn, revision } = worded;
  const request = answer ? exchange.request : fingerprint(randomUUID());
  const save = {
    ...before,
    revision,
    player: turn.player,
    receipts: withReceipt(before.receipts, request, answer),
  };
  return callOf(exchange.input).store.write(exchange.userId as string, { over, request, save }, budget);
}

async function saveAlone(exchange: Exchange, worded: Worded, mustSave: boolean): Promise<Response> {
  const { input } = exchange;
  const { budget, notes } = callOf(input);
  const writing = writePlayer(exchange, worded, worded.answer, mustSave ? budget : briefly(budget));
  const [written, directive] = await whileDrawing(writing, worded);
  if (written.outcome === 'found') return answerAgain(exchange, written.now as Save);
  if (written.outcome === 'saved') notes.outcome = 'saved';
  // A screen's own check gets no apology, so its news is told if it may have been marked as heard.
  const mayBeHeard =
    isRefresh(input.requestEnvelope) && ['unconfirmed', 'timed-out'].includes(written.outcome);
  if (written.outcome === 'saved' || !mustSave || mayBeHeard) return respond(input, worded.answer, directive);
  return tellUnsaved(exchange, worded.over, written);
}

/**
 * The write to the room decides. A player's link to a room is written before it, so that erasing finds every seat.
 * All else of theirs is written after it, and if that fails is worked out again from the room.
 */
async function saveRoom(exchange: Exchange, worded: Worded, room: Room): Promise<Response | typeof RACED> {
  const { input, me, request, shelf } = exchange;
  const { store, budget, notes } = callOf(input);
  const { before, turn, answer } = worded;
  const over = shelf.get(room.code) as KeptRoom;
  const visit = visitTo(before.player, doorOf(exchange), room.code);
  if (!visit) {
    const linked = await writePlayer(exchange, worded, null, briefly(budget));
    if (linked.outcome === 'overtaken') {
      // Only a second delivery goes on. If a right guess at a code could, many guesses at once would count as one.
      const links = linked.now.kind === 'save' ? friendsOf(linked.now.player).links : [];
      const isRepeat = links.some(
        (link) => !link.out && (link.code === room.code || link.request === request),
      );
      return isRepeat ? RACED : tellUnsaved(exchange, worded.over, linked);
    }
    if (linked.outcome !== 'saved' && linked.outcome !== 'found') return tellTrouble(input, 'failed');
  }
  // An expired room that is written over takes its receipts with it.
  const kept = exchange.freeCode === room.code ? {} : over.receipts;
  const receipts = { ...kept, [me]: withReceipt(kept[me] ?? [], request, answer, 1) };
  const touched = Math.max(room.touched, timeOf(input.requestEnvelope));
  const writing = store.rooms.write({ over, room: { ...room, touched }, receipts, me, request }, budget);
  const [written, directive] = await whileDrawing(writing, worded);
  if (written.outcome === 'saved' || written.outcome === 'found') {
    if (visit && turn.player !== before.player) await writePlayer(exchange, worded, answer, briefly(budget));
    notes.outcome = 'saved';
    if (written.outcome === 'saved') return respond(input, answer, directive);
    return answerAgain(
      { ...exchange, shelf: new Map(shelf).set(room.code, written.now) },
      { ...before, player: turn.player },
    );
  }
  if (written.outcome !== 'overtaken') {
    const heard = visit && heardBy(visit);
    return tellUnsaved({ ...exchange, session: { ...exchange.session, heard } }, before, written);
  }
  const newest = (kept: KeptRoom): string | undefined => kept.receipts[me]?.map(requestOf)[0];
  const isOwn = newest(written.now) !== newest(over);
  const isLate = exchange.session.doubted?.includes(newest(written.now) ?? '');
  return isOwn && !isLate
    ? tellTrouble(input, 'overtaken', { settings: before.player.settings, session: {} })
    : RACED;
}

function word(input: HandlerInput, turn: Turn, session: Session): Answer {
  const envelope = input.requestEnvelope;
  const quiet = isTouch(envelope) && turn.reply.prompt !== null && sceneOf(turn).asking === null;
  const voice = { settings: turn.player.settings, locale: envelope.request.locale, quiet };
  const spoken = speak(turn.reply, voice, session.previous);
  return answerOf(spoken, { ...session, memory: turn.memory, previous: spoken.body }, quiet);
}

/** Without this, the move before the lost one would sound like word that it was made. */
function withUnsavedNoted(turn: Turn): Turn {
  return { ...turn, reply: { ...turn.reply, facts: [notice('not-saved'), ...turn.reply.facts] } };
}

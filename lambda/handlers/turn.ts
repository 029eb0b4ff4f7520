import { randomUUID } from 'node:crypto';
import { setTimeout as sleep } from 'node:timers/promises';
import type { HandlerInput } from 'ask-sdk-core';
import type { Response } from 'ask-sdk-model';
import type { Situation } from '../hearing/vocabulary.ts';
import type { Command } from '../play/command.ts';
import { roomsFor } from '../play/friends/index.ts';
import { friendsOf, linkTo } from '../play/friends/links.ts';
import { visitTo } from '../play/friends/room.ts';
import { placeOf } from '../play/place.ts';
import type { Touch } from '../screen/touch.ts';
import type { Budget } from '../store/attempts.ts';
import type { Save } from '../store/item.ts';
import { findReceipt, fingerprint } from '../store/receipts.ts';
import { NO_SAVE, playerKey } from '../store/store.ts';
import {
  callOf,
  doorOf,
  type Exchange,
  isLeaving,
  isRefresh,
  receiptsOf,
  timeOf,
  userIdOf,
} from './exchange.ts';
import { play, RACED } from './outcome.ts';
import { codeInUse, freeCode, NO_ROOMS, withRooms } from './rooms.ts';
import { questionKey, recall, type Session, sessionOf, situationOf, stampOf } from './session.ts';
import { answerAgain, keepUnreadable, tellLateArrival, tellTrouble } from './trouble.ts';

/** `hear` gives what the player asked for. It is handed no situation when the save cannot be read. */
type Hear = (situation?: Situation) => Command;

/** How often a turn is begun again when others write to its room first, and the longest first pause. */
const RACES = { most: 8, pauseMs: 15 } as const;

export async function takeTurn(input: HandlerInput, hear: Hear, touch?: Touch): Promise<Response> {
  const envelope = input.requestEnvelope;
  const userId = userIdOf(envelope);
  const exchange: Exchange = {
    input,
    userId,
    me: userId ? playerKey(userId) : '',
    request: fingerprint(envelope.request.requestId || randomUUID()),
    session: sessionOf(envelope),
    shelf: NO_ROOMS,
  };
  for (let race = 1; ; race++) {
    const response = await attemptTurn(exchange, hear, touch);
    if (response !== RACED) return response;
    if (race === RACES.most || performance.now() > callOf(input).writeFrom)
      return tellTrouble(input, 'room-busy');
    await sleep(Math.random() * RACES.pauseMs * race);
  }
}

async function attemptTurn(begun: Exchange, hear: Hear, touch?: Touch): Promise<Response | typeof RACED> {
  const { input, userId, request, session } = begun;
  const { store, budget, writeFrom, notes } = callOf(input);
  const reading = { ...budget, deadline: writeFrom };
  const unreachable = (): Response => {
    notes.command = hear().kind;
    return tellTrouble(input, isLeaving(notes.command) ? 'goodbye' : 'unreachable');
  };

  // The session knows which room is likely to be wanted, so the two reads are made at once.
  const [found, likely] = await Promise.all([
    userId ? store.load(userId, reading) : NO_SAVE,
    withRooms(store, NO_ROOMS, [session.room], reading),
  ]).catch((error: unknown): never => {
    // The error handler lets a player who said "stop" leave.
    notes.command = hear().kind;
    throw error;
  });
  if (!found) return unreachable();
  if (found.kind !== 'save') {
    const command = hear();
    notes.command = command.kind;
    return command.kind === 'yes' && session.freshStart
      ? play(begun, found, { kind: 'new-game', choice: session.freshStart })
      : keepUnreadable(input, found, command);
  }
  const inUse = await withRooms(store, likely ?? NO_ROOMS, [codeInUse(found.player)], reading);
  if (!inUse) return unreachable();
  const place = placeOf(found.player, doorOf({ ...begun, shelf: inUse }));
  const command = hear(situationOf(found.player, place, recall(session, place, found.player).memory));
  notes.command = command.kind;
  const exchange = await withRoomsFor({ ...begun, shelf: inUse }, found, command, reading);
  if (!exchange) return unreachable();

  if (findReceipt(receiptsOf(exchange, found), request)) return answerAgain(exchange, found);
  const late = isLeaving(command.kind) ? null : await lateArrival(exchange, found);
  if (late) return late;
  const stale = touch && isStale(touch, stampOf(found.revision, place), session);
  return play(
    exchange,
    found,
    stale ? (isRefresh(input.requestEnvelope) ? { kind: 'look' } : { kind: 'stale-touch' }) : command,
  );
}

async function withRoomsFor(
  exchange: Exchange,
  { player }: Save,
  command: Command,
  budget: Budget,
): Promise<Exchange | null> {
  const { input, request } = exchange;
  const { store } = callOf(input);
  const at = codeInUse(player);
  // A player who never got their seat goes back to the room that they came from.
  const from = at && !visitTo(player, doorOf(exchange)) ? linkTo(player, at)?.from : undefined;
  const shelf = await withRooms(store, exchange.shelf, [from, ...roomsFor(player, command)], budget);
  if (!shelf || command.kind !== 'friends' || command.wish !== 'open') return shelf && { ...exchange, shelf };
  // An earlier delivery of this request may have chosen a code, and may be making its room at this moment.
  const earlier = friendsOf(player).links.find((link) => link.request === request)?.code;
  if (earlier && shelf.get(earlier)?.room === null) return { ...exchange, shelf, freeCode: earlier };
  const free = await freeCode(store, timeOf(input.requestEnvelope), budget);
  return free && { ...exchange, shelf: new Map(shelf).set(free.code, free.kept), freeCode: free.code };
}

/** In a room the late command is told as news, since some of its own reply may have been heard meanwhile. */
function lateArrival(exchange: Exchange, save: Save): Promise<Response | typeof RACED> | Response | null {
  const { session, me, shelf } = exchange;
  const receipts = shelf.get(codeInUse(save.player) ?? '')?.receipts[me] ?? [];
  const isInRoom =
    session.heard !== undefined && session.doubted?.some((each) => findReceipt(receipts, each));
  const isOwn = session.doubted?.some((each) => findReceipt(save.receipts, each));
  if (isOwn || !isInRoom || !visitTo(save.player, doorOf(exchange))) return tellLateArrival(exchange, save);
  return play({ ...exchange, lateFrom: session.heard }, save, { kind: 'friends', wish: 'missed' });
}

/** A question changes the screen but not the save, so an answer is also held to the question it was drawn for. */
function isStale({ stamp, command, question = '' }: Touch, current: number, session: Session): boolean {
  // Quick taps on the stock outrun the redrawing. They count unless another device has moved since.
  if (command.kind === 'draw' && session.revision === current) return false;
  const answers = command.kind === 'yes' || command.kind === 'no';
  return stamp !== current || (answers && question !== questionKey(session));
}

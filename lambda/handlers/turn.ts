import { randomUUID } from 'node:crypto';
import type { HandlerInput } from 'ask-sdk-core';
import type { Directive, Response } from 'ask-sdk-model';
import type { Situation } from '../hearing/vocabulary.ts';
import type { Command } from '../play/command.ts';
import { converse } from '../play/conversation.ts';
import { notice } from '../play/reply.ts';
import { sceneOf } from '../play/scene.ts';
import type { Turn } from '../play/turn.ts';
import type { Touch } from '../screen/touch.ts';
import { speak } from '../speech/speak.ts';
import { type Answer, findReceipt, fingerprint, withReceipt } from '../store/receipts.ts';
import { type Found, NO_SAVE } from '../store/store.ts';
import { callOf, contextFor, type Exchange, isLeaving, isTouch, userIdOf } from './exchange.ts';
import { answerOf, draw, respond } from './response.ts';
import { questionKey, recall, type Session, sessionOf, situationOf, tableKey } from './session.ts';
import { answerAgain, keepUnreadable, tellLateArrival, tellTrouble, tellUnsaved } from './trouble.ts';

/** How long a reply waits for a write that it could do without, in attempts. */
const ATTEMPTS_FOR_TIPS = 2;

/** `hear` gives what the player asked for. It is handed no situation when the save cannot be read. */
export async function takeTurn(
  input: HandlerInput,
  hear: (situation?: Situation) => Command,
  touch?: Touch,
): Promise<Response> {
  const { store, budget, writeFrom, notes } = callOf(input);
  const envelope = input.requestEnvelope;
  const userId = userIdOf(envelope);
  const request = fingerprint(envelope.request.requestId || randomUUID());
  const session = sessionOf(envelope);
  const exchange = { input, userId, request, session };

  const found = userId
    ? await store.load(userId, { ...budget, deadline: writeFrom }).catch((error: unknown): never => {
        // The error handler lets a player who said "stop" leave.
        notes.command = hear().kind;
        throw error;
      })
    : NO_SAVE;
  const command = hear(
    found?.kind === 'save' ? situationOf(found.player, recall(session, found).memory) : undefined,
  );
  notes.command = command.kind;
  if (!found) return tellTrouble(input, isLeaving(command.kind) ? 'goodbye' : 'unreachable');
  if (found.kind !== 'save') {
    return command.kind === 'yes' && session.freshStart
      ? play(exchange, found, { kind: 'new-game', choice: session.freshStart })
      : keepUnreadable(input, found, command);
  }
  if (findReceipt(found.receipts, request)) return answerAgain(exchange, found);
  const late = isLeaving(command.kind) ? null : tellLateArrival(exchange, found);
  if (late) return late;
  return play(
    exchange,
    found,
    touch && isStale(touch, found.revision, session) ? { kind: 'stale-touch' } : command,
  );
}

/** A question changes the screen but not the save, so an answer is also held to the question it was drawn for. */
function isStale({ stamp, command, question = '' }: Touch, revision: number, session: Session): boolean {
  // Quick taps on the stock outrun the redrawing. They count unless another device has moved since.
  if (command.kind === 'draw' && session.revision === revision) return false;
  const answers = command.kind === 'yes' || command.kind === 'no';
  return stamp !== revision || (answers && question !== questionKey(session));
}

/** The words are made before the write, so that a fault in them leaves the save as it was. */
async function play(exchange: Exchange, over: Found, command: Command): Promise<Response> {
  const { input, userId, request, session } = exchange;
  const { store, budget, notes } = callOf(input);
  notes.command = command.kind;
  const before = over.kind === 'save' ? over : { ...NO_SAVE, revision: over.revision };
  const { memory, previous } = recall(session, before);
  const heard = converse(before.player, memory, command, contextFor(input));
  const turn = session.doubted && command.kind === 'history' ? withUnsavedNoted(heard) : heard;

  // Tips leave the revision alone: they must not outdate a screen, a held card or another device's move.
  const mustSave = turn.mustSave || over.kind !== 'save';
  const revision = before.revision + (mustSave ? 1 : 0);
  // A write in doubt can land for as long as the revision stands.
  const answer = word(input, turn, {
    revision,
    table: tableKey(turn.player),
    previous,
    doubted: mustSave ? undefined : session.doubted,
  });
  const drawn = (): Directive | null => draw(input, answer, { scene: () => sceneOf(turn), stamp: revision });
  notes.outcome = 'answered';
  if (!mustSave && (turn.player === before.player || !userId)) return respond(input, answer, drawn());
  if (!userId) return tellTrouble(input, 'no-account');

  const receipts = withReceipt(before.receipts, request, answer);
  const write = { over, request, save: { ...before, revision, player: turn.player, receipts } };
  const deadline = mustSave
    ? budget.deadline
    : Math.min(budget.deadline, performance.now() + ATTEMPTS_FOR_TIPS * budget.attemptMs);
  // The table is drawn once the write has been sent, in the time that it takes to be answered.
  const [written, directive] = await Promise.all([
    store.write(userId, write, { ...budget, deadline }),
    new Promise((resolve) => setImmediate(resolve)).then(drawn),
  ]);
  if (written.outcome === 'found') return answerAgain(exchange, written.now);
  if (written.outcome === 'saved') notes.outcome = 'saved';
  if (written.outcome === 'saved' || !mustSave) return respond(input, answer, directive);
  return tellUnsaved(exchange, over, written);
}

function word(input: HandlerInput, turn: Turn, session: Session): Answer {
  const envelope = input.requestEnvelope;
  const quiet = isTouch(envelope) && turn.reply.prompt !== null && sceneOf(turn).asking === null;
  const spoken = speak(
    turn.reply,
    { settings: turn.player.settings, locale: envelope.request.locale, quiet },
    session.previous,
  );
  return answerOf(spoken, { ...session, memory: turn.memory, previous: spoken.body }, quiet);
}

/** Without this, the move before the lost one would sound like word that it was made. */
function withUnsavedNoted(turn: Turn): Turn {
  return { ...turn, reply: { ...turn.reply, facts: [notice('not-saved'), ...turn.reply.facts] } };
}

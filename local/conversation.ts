import type { Intent, RequestEnvelope, Response, ResponseEnvelope } from 'ask-sdk-model';
import { codeInUse, doorTo, NO_ROOMS, withRooms } from '../lambda/handlers/rooms.ts';
import { createHandler } from '../lambda/handlers/skill.ts';
import { startFrom } from '../lambda/play/deals.ts';
import { goneTo } from '../lambda/play/friends/links.ts';
import { withoutLesson } from '../lambda/play/lesson.ts';
import { type Place, placeOf } from '../lambda/play/place.ts';
import type { Player } from '../lambda/play/player.ts';
import { plainWords } from '../lambda/speech/ssml.ts';
import { WHAT_NOW } from '../lambda/speech/trouble.ts';
import { playerKey, type Store } from '../lambda/store/store.ts';
import { DEFAULT_LOCALE, hear } from './echo/ears.ts';
import {
  type Device,
  envelopeOf,
  newSession,
  type RequestBody,
  type Session,
  SKILL_ID,
  userIdOf,
  type Viewport,
} from './echo/envelope.ts';
import { type GameTable, type Position, positionOf } from './position/position.ts';

export const LONGEST_LINE = 1000;

const TOO_LONG = `That is too long. A line can have at most ${LONGEST_LINE.toLocaleString('en-US')} characters.`;
/** Reading the position back must not hold up for long the skill's apology for a silent database. */
const READ_BACK_MS = { sinceAsked: 6000, least: 1000, attempt: 2000 } as const;

export interface ConversationOptions {
  readonly store: Store;
  readonly user?: string;
  readonly locale?: string;
  /** The same shuffles and the same computer moves each time. */
  readonly seed?: number;
  /** Without one, the device is a speaker. */
  readonly viewport?: Viewport;
  readonly skillId?: string;
  /** Takes the handler's log entries, which are otherwise dropped. */
  readonly log?: (entry: object) => void;
}

/** One thing said or touched, and what came of it. */
export interface Exchange {
  /** Null for a launch or a touch. A line that is too long is cut. */
  readonly heard: string | null;
  readonly intent: string | null;
  /** Null, like `response`, when the device answered by itself: to silence, or to a line that is too long. */
  readonly request: RequestEnvelope | null;
  readonly speech: string;
  readonly ssml: string;
  /** SSML. */
  readonly reprompt: string | null;
  readonly endSession: boolean;
  /** Read back from the store, hidden cards and all. Null with no game, or none that can be read. */
  readonly position: Position | null;
  /** The code of the room in use, and the player's seat; at one speaker, the seat that is asked. */
  readonly room: string | null;
  readonly seat: number | null;
  readonly response: ResponseEnvelope | null;
}

type Sent = Pick<Exchange, 'heard' | 'intent' | 'request' | 'response'>;

/** What a screen adds to a line or a touch. */
export interface Sending {
  /** Names the request, so that the skill knows it if it is sent again. */
  readonly id?: string;
  /** The revision of the table that was showing. A line is refused if the save has moved on. */
  readonly stamp?: number;
}

/** One player's stand-in for an Echo. Calls are answered in the order in which they were made. */
export class Conversation {
  readonly #store: Store;
  #device: Device;
  readonly #handler: ReturnType<typeof createHandler>;
  #session: Session | null = null;
  #reprompt: string | null = null;
  /** Names the document on the screen. */
  #token: string | undefined;
  #queue: Promise<unknown> = Promise.resolve();

  constructor({ store, seed, log, viewport, skillId = SKILL_ID, ...player }: ConversationOptions) {
    const { user = 'player', locale = DEFAULT_LOCALE } = player;
    this.#store = store;
    this.#device = { skillId, userId: userIdOf(user), locale, viewport };
    this.#handler = createHandler({ store, skillId, seed, log });
  }

  /** Opens the skill in a new session. */
  launch(): Promise<Exchange> {
    return this.#inTurn(() => this.#open(null, null));
  }

  say(line: string, { id, stamp }: Sending = {}): Promise<Exchange> {
    return this.#inTurn(async () => {
      const save = stamp !== undefined && (await this.#readBack(performance.now() + READ_BACK_MS.least));
      // As a touch on the old table, it is refused, or answered again if it is the request that moved.
      // In a room the table moves on by itself, and the skill tells that first, as it would on an Echo.
      if (save && !save.place.room && save.revision !== stamp)
        return this.#exchange(line, this.#userEvent([stamp, 'press', 'look']), id);
      // A character may take two code units, so twice the limit is enough to count.
      const characters = [...line.slice(0, 2 * LONGEST_LINE + 1)];
      if (characters.length > LONGEST_LINE) {
        return this.#answerAlone(
          characters.slice(0, LONGEST_LINE).join(''),
          `<speak>${TOO_LONG} ${WHAT_NOW}</speak>`,
        );
      }
      if (line.trim() === '') {
        return this.#session
          ? this.#answerAlone(line, this.#reprompt ?? `<speak>${WHAT_NOW}</speak>`)
          : this.#open(line, null);
      }
      const { opens, intent } = hear(this.#device.locale, line);
      return opens || !intent
        ? this.#open(line, intent, id)
        : this.#exchange(line, intentRequest(intent), id);
    });
  }

  /** Sends an intent as it stands, past the ears. */
  send(intent: Intent): Promise<Exchange> {
    return this.#inTurn(() => this.#exchange(null, intentRequest(intent)));
  }

  /** Sends the arguments of a SendEvent command in the document on the screen. */
  touch(args: readonly unknown[], { id }: Sending = {}): Promise<Exchange> {
    return this.#inTurn(() => this.#exchange(null, this.#userEvent(args), id));
  }

  /** The next table is laid out for this screen. */
  resize(viewport: Viewport): void {
    this.#device = { ...this.#device, viewport };
  }

  /** Tells the skill that the player has gone, if its session is open. */
  leave(): Promise<void> {
    return this.#inTurn(() => this.#endSession());
  }

  /** Saves this table as the game in progress. The player's other game, records and settings stay. */
  setUp({ game, table }: GameTable): Promise<void> {
    return this.#inTurn(async () => {
      await this.#store.replacePlayer(
        this.#device.userId,
        startFrom(goneTo(withoutLesson(await this.player()), undefined), game, table),
      );
    });
  }

  /** All that is saved about the player. */
  player(): Promise<Player> {
    return this.#store.readPlayer(this.#device.userId);
  }

  #inTurn<T>(work: () => Promise<T>): Promise<T> {
    const result = this.#queue.then(work);
    this.#queue = result.catch(() => undefined);
    return result;
  }

  #userEvent(args: readonly unknown[]): RequestBody {
    return { type: 'Alexa.Presentation.APL.UserEvent', token: this.#token, arguments: [...args] };
  }

  /** A save that cannot be read is the skill's to explain. */
  async #readBack(deadline: number): Promise<{ revision: number; place: Place } | undefined> {
    const { userId } = this.#device;
    const budget = { deadline, attemptMs: READ_BACK_MS.attempt };
    const found = await this.#store.load(userId, budget);
    if (found?.kind !== 'save') return undefined;
    const shelf = await withRooms(this.#store, NO_ROOMS, [codeInUse(found.player)], budget);
    return shelf ? { ...found, place: placeOf(found.player, doorTo(shelf, playerKey(userId))) } : undefined;
  }

  async #open(heard: string | null, intent: Intent | null, id?: string): Promise<Exchange> {
    await this.#endSession();
    return this.#exchange(heard, intent ? intentRequest(intent) : { type: 'LaunchRequest' }, id);
  }

  async #endSession(): Promise<void> {
    const session = this.#session;
    if (!session) return;
    this.#session = null;
    await this.#handler(
      envelopeOf(this.#device, session, { type: 'SessionEndedRequest', reason: 'USER_INITIATED' }),
    );
  }

  async #exchange(heard: string | null, body: RequestBody, id?: string): Promise<Exchange> {
    const asked = performance.now();
    const session = this.#session ?? newSession();
    const request = envelopeOf(this.#device, session, body, id);
    const response = overTheWire(await this.#handler(overTheWire(request)));
    const { outputSpeech, reprompt, shouldEndSession, directives = [] } = response.response;
    // A reply that does not say ends the session on a speaker, and keeps it on a screen.
    const endSession = shouldEndSession ?? !this.#device.viewport;
    this.#session = endSession
      ? null
      : { id: session.id, isNew: false, attributes: response.sessionAttributes ?? {} };
    this.#reprompt = ssmlOf(reprompt?.outputSpeech);
    for (const directive of directives) {
      if (directive.type === 'Alexa.Presentation.APL.RenderDocument') this.#token = directive.token;
    }
    const intent = body.type === 'IntentRequest' ? body.intent.name : null;
    return this.#outcome({ heard, intent, request, response }, ssmlOf(outputSpeech) ?? '', asked);
  }

  #answerAlone(heard: string, ssml: string): Promise<Exchange> {
    return this.#outcome({ heard, intent: null, request: null, response: null }, ssml, performance.now());
  }

  async #outcome({ response, ...sent }: Sent, ssml: string, asked: number): Promise<Exchange> {
    const deadline = Math.max(asked + READ_BACK_MS.sinceAsked, performance.now() + READ_BACK_MS.least);
    const save = await this.#readBack(deadline);
    const { saved, company, room } = save?.place ?? {};
    const position = saved ? positionOf({ ...saved, table: company?.table() ?? saved.table }) : null;
    const endSession = this.#session === null;
    return {
      ...sent,
      speech: plainWords(ssml),
      ssml,
      reprompt: this.#reprompt,
      endSession,
      position,
      room: room?.code ?? null,
      seat: company ? company.seat : (saved?.seat ?? null),
      response,
    };
  }
}

function intentRequest(intent: Intent): RequestBody {
  // Alexa sends a dialogState only to a model that has a dialog section, though the SDK's type demands one.
  return { type: 'IntentRequest', intent } as RequestBody;
}

function ssmlOf(speech: Response['outputSpeech']): string | null {
  return speech?.type === 'SSML' ? speech.ssml : null;
}

/** Alexa and the skill share nothing but JSON. */
function overTheWire<T>(value: T): T {
  return JSON.parse(JSON.stringify(value));
}

/** The pace that the player has set, which the skill puts around each stretch of words. 1 is the usual pace. */
export function paceOf(ssml: string): number {
  return Number(/<prosody rate="(\d+)%"/.exec(ssml)?.[1] ?? 100) / 100;
}

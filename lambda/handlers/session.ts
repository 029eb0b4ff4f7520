import type { RequestEnvelope } from 'ask-sdk-model';
import type { Situation } from '../hearing/vocabulary.ts';
import type { GameChoice } from '../play/command.ts';
import { CODE_LENGTH } from '../play/friends/command.ts';
import type { Place } from '../play/place.ts';
import { type Player, viewOf } from '../play/player.ts';
import { takesYes } from '../play/scene.ts';
import { isOver } from '../play/sitting.ts';
import { type Memory, NO_MEMORY } from '../play/turn.ts';
import { digest } from '../store/receipts.ts';

/** What one turn hands to the next. All of it may be lost. */
export interface Session {
  /** Added when it is sealed. The first release wrote none. */
  readonly version?: number;
  /** The code of the room in use. */
  readonly room?: string;
  /** How much of that room's log had been told when a write to it fell into doubt. */
  readonly heard?: number;
  /** The stamp of the table when this session last saw it. */
  readonly revision?: number;
  /** The table that `memory` and `previous` belong to. */
  readonly table?: string;
  readonly memory?: Memory;
  /** The last reply, for "repeat". */
  readonly previous?: string;
  /** Requests whose writes were not seen to land. One of them still might. */
  readonly doubted?: readonly string[];
  /** The game to deal if the player agrees to set an unreadable save aside. */
  readonly freshStart?: GameChoice;
}

/** Raise it when the shape of `memory` changes: sessions that are open during a deploy go on in the new code. */
export const SESSION_VERSION = 2;

export const ATTRIBUTE = 'spokenSolitaire';
const DIGEST_LENGTH = 12;

/**
 * One string behind its checksum. Text that this code wrote comes back exactly or not at all, so it needs
 * no second description of its shape; and it holds nothing that the player could not be told.
 */
export function seal(session: Session): string {
  const text = JSON.stringify({ version: SESSION_VERSION, ...session });
  return digest(text, DIGEST_LENGTH) + text;
}

/** Tells one open question from another, so that a Yes drawn for one cannot answer the next. */
export function questionKey({ memory }: Session): string {
  return memory?.question ? digest(JSON.stringify(memory.question), DIGEST_LENGTH) : '';
}

export function sessionOf(envelope: RequestEnvelope): Session {
  const sealed: unknown = envelope.session?.attributes?.[ATTRIBUTE];
  return typeof sealed === 'string' ? unseal(sealed) : {};
}

export function unseal(sealed: string): Session {
  const text = sealed.slice(DIGEST_LENGTH);
  return sealed.startsWith(digest(text, DIGEST_LENGTH)) ? JSON.parse(text) : {};
}

/** Tells one table from another by what the player can see of it. A change of settings leaves it the same. */
export function tableKey(place: Place): string {
  return digest(JSON.stringify(place.key()), DIGEST_LENGTH);
}

const CODES = 10 ** CODE_LENGTH;

/** What a screen sends back with each touch: the save's revision, or in a room its code and how much has been told. */
export function stampOf(revision: number, { room }: Place): number {
  return room ? (room.heard + 1) * CODES + Number(room.code) : revision;
}

/** What the session remembers, or else the save, if that is still about this table and in a form that this code reads. */
export function recall(
  session: Session,
  place: Place,
  { choosing }: Player,
): { memory: Memory; previous?: string } {
  const holds = ({ version, table }: Session): boolean =>
    version === SESSION_VERSION && table === tableKey(place);
  const { memory = NO_MEMORY, previous } = session;
  if (holds(session)) return { memory, previous };
  const saved = typeof choosing === 'string' ? unseal(choosing) : {};
  const dropped = memory.held || memory.chosen ? 'card' : memory.question && 'question';
  return { memory: { ...(holds(saved) && saved.memory), dropped } };
}

/** The player, with the cards that are chosen at this table kept for the next session. */
export function withChosen(player: Player, table: string, { chosen }: Memory): Player {
  const choosing = chosen && seal({ table, memory: { chosen } });
  return choosing === player.choosing ? player : { ...player, choosing };
}

/** What the reader needs to know of the conversation. */
export function situationOf({ current }: Player, place: Place, memory: Memory): Situation {
  const { saved, names, company } = place;
  const question = memory.question ?? place.question;
  const asking = question && (takesYes(question) ? 'yes-no' : question.kind === 'part' ? 'part' : undefined);
  const isAskedWhich = question?.kind === 'which-game' || (question?.kind === 'lesson' && !question.game);
  const asksCode = question?.kind === 'friends' && question.about === 'code';
  return {
    game: saved?.game ?? company?.game ?? current ?? undefined,
    asking,
    browsing: memory.cursor !== undefined,
    company: { names, people: company?.people ?? [], asksCode, isGathering: company?.seat === null },
    ...{ choosing: isAskedWhich || (saved ? isOver({ game: saved.game, view: viewOf(saved) }) : !company) },
  };
}

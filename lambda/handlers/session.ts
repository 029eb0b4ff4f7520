import type { RequestEnvelope } from 'ask-sdk-model';
import type { GameChoice } from '../play/command.ts';
import type { Memory } from '../play/turn.ts';
import { digest } from '../store/receipts.ts';

/** What one turn hands to the next. All of it may be lost. */
export interface Session {
  /** Added when it is sealed. The first release wrote none. */
  readonly version?: number;
  /** The revision of the save when this session last saw it. */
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

const ATTRIBUTE = 'spokenSolitaire';
const CHECKSUM_LENGTH = 12;

/**
 * One string behind its checksum. Text that this code wrote comes back exactly or not at all, so it needs
 * no second description of its shape; and it holds nothing that the player could not be told.
 */
export function seal(session: Session): string {
  const text = JSON.stringify({ version: SESSION_VERSION, ...session });
  return digest(text, CHECKSUM_LENGTH) + text;
}

/** Tells one open question from another, so that a Yes drawn for one cannot answer the next. */
export function questionKey({ memory }: Session): string {
  return memory?.question ? digest(JSON.stringify(memory.question), CHECKSUM_LENGTH) : '';
}

export function attributesFor(sealed: string): Record<string, string> {
  return { [ATTRIBUTE]: sealed };
}

export function sessionOf(envelope: RequestEnvelope): Session {
  const sealed: unknown = envelope.session?.attributes?.[ATTRIBUTE];
  return typeof sealed === 'string' ? unseal(sealed) : {};
}

export function unseal(sealed: string): Session {
  const text = sealed.slice(CHECKSUM_LENGTH);
  return sealed.startsWith(digest(text, CHECKSUM_LENGTH)) ? JSON.parse(text) : {};
}

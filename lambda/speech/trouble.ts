import { GAME_LIST } from '../games/index.ts';
import type { Settings } from '../play/settings.ts';
import type { Spoken } from './speak.ts';
import { markUp, wrap } from './ssml.ts';
import { list } from './words.ts';

interface Words {
  readonly says: string;
  /** Null ends the session. */
  readonly asks: string | null;
  /** Something has gone wrong that whoever runs the skill should know of. */
  readonly apology?: true;
}

type Reply = Pick<Spoken, 'ssml' | 'reprompt'>;

export const WHAT_NOW = 'What would you like to do?';
const NEW_OR_STOP = 'Say new game, or stop. Which would you like?';
const NAMES = list(
  GAME_LIST.map(({ name }) => name),
  'and',
);
const SET_ASIDE = 'New game puts them aside, with your records and settings, and starts afresh.';

const WORDS = {
  unreachable: {
    says: "Sorry, I can't reach your saved games just now, so nothing has changed. Try again, or say stop.",
    asks: WHAT_NOW,
    apology: true,
  },
  failed: {
    says: "Sorry, I couldn't save that, so nothing has changed. Please try it again.",
    asks: WHAT_NOW,
    apology: true,
  },
  'timed-out': {
    says: "Sorry, I couldn't save that in time, and so far nothing has changed. Please try it again.",
    asks: WHAT_NOW,
    apology: true,
  },
  unconfirmed: {
    says: "Sorry, I couldn't confirm whether that was saved. To check, ask what just happened.",
    asks: WHAT_NOW,
    apology: true,
  },
  exception: { says: 'Sorry, something went wrong. Nothing has changed.', asks: WHAT_NOW, apology: true },
  'no-account': {
    says: "Sorry, Alexa didn't say whose account this is, so I can't keep a game.",
    asks: null,
    apology: true,
  },
  overtaken: {
    says: "Your game just changed on another device, so I didn't do that. Say read the table to catch up.",
    asks: WHAT_NOW,
  },
  'room-busy': {
    says: "The room was too busy, so I didn't do that. Please try it again.",
    asks: WHAT_NOW,
  },
  'already-done': { says: 'That has already been done.', asks: WHAT_NOW },
  'unknown-touch': { says: "That touch isn't one I know, so nothing has changed.", asks: WHAT_NOW },
  damaged: {
    says: "Sorry, your saved games are damaged and I can't read them. I've kept them as they are.",
    asks: NEW_OR_STOP,
    apology: true,
  },
  newer: {
    says: "Sorry, your games were saved by a newer version of this skill. I've kept them, so try again later.",
    asks: NEW_OR_STOP,
    apology: true,
  },
  'damaged-help': {
    says: `This skill plays ${NAMES}, but your saved games are damaged. ${SET_ASIDE}`,
    asks: NEW_OR_STOP,
  },
  'newer-help': {
    says: `This skill plays ${NAMES}, but your saved games need a newer version of it, and may open later. ${SET_ASIDE}`,
    asks: NEW_OR_STOP,
  },
  'confirm-fresh-start': {
    says: "That puts aside the games I can't read, with your records and settings.",
    asks: 'Start afresh, yes or no?',
  },
  kept: { says: 'Your saved games stay as they are.', asks: NEW_OR_STOP },
  goodbye: { says: 'Goodbye.', asks: null },
} as const satisfies Record<string, Words>;

/** What is said when the store or the platform, not the game, decides the reply. */
export type Trouble = keyof typeof WORDS;

export function isApology(trouble: Trouble): boolean {
  return 'apology' in WORDS[trouble];
}

/** `quiet` leaves the question off. */
export function speakTrouble(
  trouble: Trouble,
  { settings, quiet }: { settings: Settings; quiet: boolean },
): Reply {
  const { says, asks }: Words = WORDS[trouble];
  const say = (...lines: string[]): string => wrap(markUp(lines, false), settings.rate);
  return { ssml: asks && !quiet ? say(says, asks) : say(says), reprompt: asks && say(asks) };
}

/** The reply to a command that was thought lost, once its write turns out to have landed. It always ends in a prompt. */
export function afterAll({ ssml, reprompt }: Reply, { rate }: Settings): Reply {
  const told = ssml.replace(
    /^<speak>(?:<prosody [^>]*>)?/,
    '$&Your earlier command did go through, so I stopped there. ',
  );
  if (reprompt !== null) return { ssml: told, reprompt };
  return {
    ssml: told.replace(/(?:<\/prosody>)?<\/speak>$/, ` ${WHAT_NOW}$&`),
    reprompt: wrap(WHAT_NOW, rate),
  };
}

// Rooms, and several people at one speaker.

import type { Command, GameChoice } from '../play/command.ts';
import type { Pattern, Text } from './patterns.ts';

/** What the reader may know of the people at the table. */
export interface Company {
  readonly names: readonly string[];
}

/** The sentence with each person called as a computer in that seat would be, which the rest of the reader knows. */
export function withSeatNames(sentence: string, _company: Company | undefined): string {
  return sentence;
}

export function aboutFriends(
  _sentence: string,
  _text: Text,
  _company: Company | undefined,
  _choiceIn: (text: Text) => GameChoice | undefined,
): Command | undefined {
  return undefined;
}

export const FRIENDS_SAMPLES: readonly Pattern[] = [];

import type { Command, GameChoice } from '../play/command.ts';
import type { Company } from './friends.ts';
import { mayMatch } from './matcher.ts';
import type { Moves } from './moves.ts';
import { has, type Pattern, type Text, wordsOf } from './patterns.ts';
import type { Reading } from './readings.ts';
import type { Spellings } from './words.ts';

/** A command, the kind of one that needs nothing more, or a way to make one from the words. That may find none. */
type Meaning = Command | Command['kind'] | ((text: Text) => Command | undefined);

/** A way to say a command. */
export interface Rule {
  readonly when: 'alone' | 'cue' | 'order' | 'guessed';
  readonly say: Pattern;
  readonly means: Meaning;
  readonly topic?: string;
  /** An order also takes in all up to the last of these that follows it. */
  readonly more?: Pattern;
}

/** The words are the whole sentence. */
export function alone(means: Meaning, say: Pattern): Rule {
  return { when: 'alone', say: `^(${say}) $`, means };
}

/** The words are anywhere in the sentence, and outrank any order in it. Not for what moves a card. */
export function cue(means: Meaning, say: Pattern): Rule {
  return { when: 'cue', say, means };
}

/** The words are said as an order, with or without talk around them. Its topic is its command's kind unless given. */
export function order(means: Meaning, say: Pattern, topic?: string): Rule {
  return { when: 'order', say, means, topic };
}

/** The sentence is guessed to be on this topic. It may also need some words, if a wrong guess would cost much. */
export function guessed(topic: string, means: Meaning = topic as Command['kind'], needs: Pattern = ''): Rule {
  return { when: 'guessed', topic, say: needs, means };
}

export function meaningOf({ when, say, means }: Rule, text: Text): Command | undefined {
  if (when === 'guessed' && say && !has(text, say)) return undefined;
  return typeof means === 'function'
    ? means(text)
    : typeof means === 'string'
      ? ({ kind: means } as Command)
      : means;
}

export function firstMeaning(rules: readonly Rule[], when: Rule['when'], text: Text): Command | undefined {
  for (const rule of rules) {
    const command =
      rule.when === when &&
      mayMatch(rule.say, wordsOf(text), when === 'alone') &&
      has(text, rule.say) &&
      meaningOf(rule, text);
    if (command) return command;
  }
  return undefined;
}

export type Option = readonly [say: Pattern, means: (phrase: string) => GameChoice];

/** How a game is spoken while it is being played. */
interface Dialect {
  readonly spellings: Spellings;
  readonly rules: readonly Rule[];
  readonly movesIn: (text: Text) => Moves[];
  /** Other readings of the same words. */
  readonly variants: (text: Text, moves: readonly Moves[]) => Reading[];
}

/** All that the reader needs of the games in one situation. */
export interface Ear extends Dialect {
  /** Any game's name. */
  readonly games: Pattern;
  readonly hands: boolean;
  /** What the network is told of the situation. */
  readonly setting: readonly string[];
  readonly isChoosing: boolean;
  /** A card or a pile would answer the open question. */
  readonly isAnswer: boolean;
}

/** The words that one game brings. */
export interface Vocabulary {
  /** The game's id, which its spellings must turn its names into. */
  readonly game: string;
  /** What they turn them into instead, if the id is a word with another meaning. */
  readonly word?: string;
  readonly spellings: Spellings;
  /** Names that could be a card's, and are the game's only where no card can be meant. */
  readonly whereFree?: (choosing: boolean) => Spellings;
  /** Words that point to this game, once it is known that a game is being asked for. */
  readonly clues?: Pattern;
  /** What may be said of a game to start, and is enough to ask for one. */
  readonly options: readonly Option[];
  /** Options that count only once a game is being asked for. */
  readonly variants?: readonly Option[];
  readonly rules: readonly Rule[];
  /** A game of hands has no piles to move between, and a dialect of its own. */
  readonly hands?: (isOver: boolean) => Dialect;
  /** For the model's slots. An order starts with its verb, so that talk can be put around it. */
  readonly samples: { readonly orders: readonly Pattern[]; readonly others: readonly Pattern[] };
}

/** What the reader may know of the conversation. The table itself is for play to match against. */
export interface Situation {
  readonly game?: string;
  readonly company?: Company;
  readonly browsing?: boolean;
  /** The menu is open, or the game is over. */
  readonly choosing?: boolean;
  /** `part` is a question that a card or a pile answers. */
  readonly asking?: 'yes-no' | 'part';
}

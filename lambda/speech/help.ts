import type { GameId } from '../engine/games.ts';
import type { Command, HelpTopic, Term } from '../play/command.ts';
import { GAME_IDS, GAMES } from '../play/games.ts';
import type { Page } from '../play/reply.ts';
import { FRIENDS_EXAMPLES } from './friends.ts';
import type { ChapterText, Manual } from './wording.ts';
import { list } from './words.ts';

export interface Example {
  readonly say: string;
  readonly does: string;
  /** The kind of command that the words must come to. */
  readonly kind: Command['kind'];
  /** Left out when it is for every game. */
  readonly game?: GameId;
  /** Spoken help gives only these; the page gives all. */
  readonly spoken?: true;
}

interface Topic {
  readonly title: string;
  readonly examples: readonly Example[];
}

const SHARED: Manual['examples'] = {
  moves: [
    ['play it', 'Plays the card last spoken of', 'move'],
    ['where', 'Says where that card fits', 'ask'],
    ['undo', 'Takes back all that your last command did', 'undo', 'spoken'],
    ['redo', 'Makes the move that you have just undone', 'redo'],
    ['hint', 'Suggests a move, with its reason', 'hint', 'spoken'],
    ['why', "The hint's reason, more fully", 'explain'],
    ['should I play the seven', 'Yes, no or either, with the better move', 'ask', 'spoken'],
    ['do it', 'Plays the hint', 'do-it'],
  ],
  questions: [
    ['what can I play', 'The moves worth making; "the second one" then plays one', 'ask', 'spoken'],
    ['read the table', 'Everything in sight', 'ask', 'spoken'],
    ["what's the score", 'The score', 'ask'],
    ['what just happened', 'The last move or turn, in full', 'history', 'spoken'],
    ['the last few moves', 'Your last three commands and what followed them', 'history'],
    ['which rules are we playing', 'The options in force', 'ask'],
    ['what is a foundation', 'What a word of the game means', 'define'],
    ['repeat', 'The last reply again', 'repeat'],
    ['let me think', 'Waits for about a minute and a half', 'think'],
  ],
  browsing: [
    ['next group', 'Steps through the groups of piles; also "previous group"', 'browse', 'spoken'],
    ['next', 'Steps through a group; also "previous"', 'browse', 'spoken'],
    ['select', 'Picks up the card that you are at', 'select', 'spoken'],
    ['here', 'Puts it down on the pile that you are at; or name the pile', 'place', 'spoken'],
    ['put it back', 'Lets go of the card', 'mistake', 'spoken'],
    ['cancel', 'The same; with no card held or question open, it leaves the skill', 'cancel'],
  ],
  friends: FRIENDS_EXAMPLES,
  games: [
    ['teach me', 'A short lesson, on a prepared deal; "skip the lesson" ends it', 'teach', 'spoken'],
    ['what games are there', 'All of them, in a sentence each', 'games'],
    ['new game', 'Deals again with your last choices, after asking', 'new-game', 'spoken'],
    ['replay this deal', 'Goes back to the deal, after asking', 'replay', 'spoken'],
    ['switch games', 'Goes to another game; each keeps its own save', 'other-game', 'spoken'],
    ['my records', 'Played, won, streak and best score', 'records', 'spoken'],
    ['play deal number forty two', 'The same cards for anyone', 'open-game', 'spoken'],
    ['how long have I been playing', 'Your moves and minutes in this game', 'effort'],
    ['what deal is this', 'Its number', 'which-deal'],
    ['rules', 'The rules, a chapter at a time', 'rules'],
    ['tips', 'The strategy guide, a chapter at a time', 'tips'],
    ['stop', 'Leaves; the game is already saved', 'stop'],
  ],
  settings: [
    ['be brief', 'The fewest words; also "normal detail"', 'set', 'spoken'],
    ['full detail', 'Adds what can be played, and every card that passes', 'set', 'spoken'],
    ['expert mode', 'Brief, but "fits" says where and "next" draws; also "expert mode off"', 'set', 'spoken'],
    ['tips off', 'Stops unasked advice; also "tips on"', 'set', 'spoken'],
    ['talk faster', 'Also "talk slower"', 'adjust', 'spoken'],
    ['sounds off', 'Also "sounds on"', 'set', 'spoken'],
    ['turn on pick and place', 'A card named with no place is picked up', 'set'],
    ['play forced cards', 'Makes your move for you when you have only one, and says so', 'set'],
    ['read my settings', 'All of them', 'settings', 'spoken'],
  ],
};

function topic(name: HelpTopic, title: string, first: 'own' | 'shared'): Topic {
  const examples = (game: GameId | undefined): Example[] =>
    ((game ? GAMES[game].manual.examples : SHARED)[name] ?? []).map(([say, does, kind, spoken]) => ({
      say,
      does,
      kind,
      game,
      spoken: spoken && true,
    }));
  return {
    title,
    // Reading them loads every game.
    get examples() {
      return (first === 'own' ? [...GAME_IDS, undefined] : [undefined, ...GAME_IDS]).flatMap(examples);
    },
  };
}

/** Spoken help and the page of things to say both come from here. */
export const HELP: Readonly<Record<HelpTopic, Topic>> = {
  moves: topic('moves', 'Moves', 'own'),
  batches: topic('batches', 'Shortcuts', 'own'),
  questions: topic('questions', 'Questions', 'own'),
  browsing: topic('browsing', 'Browsing', 'shared'),
  games: topic('games', 'Games', 'shared'),
  friends: topic('friends', 'Friends', 'shared'),
  settings: topic('settings', 'Settings', 'shared'),
};

export function allExamples(): string[] {
  return Object.values(HELP).flatMap(({ examples }) => examples.map(({ say }) => say));
}

export function helpWords(game: GameId | null, topic: HelpTopic | undefined): string[] {
  if (!topic) {
    const topics = Object.values(HELP).map(({ title }) => title.toLowerCase());
    return [
      'you can ask: what can I play, read the table, hint, undo, or rules',
      `for more, say help with ${list(topics, 'or')}`,
    ];
  }
  const fitting = HELP[topic].examples.filter(
    (each) => each.spoken && (!each.game || !game || each.game === game),
  );
  return [`you can say: ${fitting.map(({ say }) => say).join('; ')}`];
}

const CARD_TERMS: Manual['terms'] = {
  suit: 'There are four suits: hearts and diamonds, which are red, and clubs and spades, which are black.',
  rank: "A card's rank is its number or its name: ace, two to ten, jack, queen or king.",
  turning:
    'To turn a card is to put it face up. Drawing turns cards from the stock, and a face-down card is turned for you when nothing covers it.',
};

/** What the word means in this game, or else in the first game that uses it. */
export function definition(term: Term, game: GameId | null): string {
  return (
    [game ?? [], GAME_IDS].flat().flatMap((id) => GAMES[id].manual.terms[term] ?? [])[0] ??
    CARD_TERMS[term] ??
    'No game here uses that word.'
  );
}

export function chapterAt({ game, book, index }: Page): ChapterText {
  return Object.values(GAMES[game].manual[book])[index];
}

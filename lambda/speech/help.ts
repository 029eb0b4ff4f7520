import type { GameId } from '../engine/games.ts';
import type { Command, HelpTopic } from '../play/command.ts';
import { list } from './words.ts';

export interface Example {
  readonly say: string;
  readonly does: string;
  /** The kind of command that the words must come to. */
  readonly kind: Command['kind'];
  /** Left out when it is for both games. */
  readonly game?: GameId;
  /** Spoken help gives only these; the page gives all. */
  readonly spoken?: true;
}

type Row = readonly [say: string, does: string, kind: Command['kind'], spoken?: 'spoken'];

function examples(game: GameId | undefined, ...rows: readonly Row[]): Example[] {
  return rows.map(([say, does, kind, spoken]) => ({ say, does, kind, game, spoken: spoken && true }));
}

/** Spoken help and the page of things to say both come from here. */
export const HELP: Readonly<
  Record<HelpTopic, { readonly title: string; readonly examples: readonly Example[] }>
> = {
  moves: {
    title: 'Moves',
    examples: [
      ...examples(
        'cat-and-mouse',
        ['stock', 'Plays your stock card', 'name', 'spoken'],
        ['seven', 'Plays a seven: from your stock, else your hand, else a discard pile', 'name', 'spoken'],
        ['play my stock on build two', 'Names the source and the build', 'move'],
        ['play the seven from my discards', 'Takes it from a discard pile though you hold one too', 'move'],
        ['wild on build one', 'Plays a wild', 'move', 'spoken'],
        ['wild as seven', 'Plays a wild on the build that needs a seven', 'move'],
        ['discard the nine', 'Ends your turn, on the pile that suits it best', 'move', 'spoken'],
        ['discard the nine on pile two', 'Ends your turn, on that pile', 'move'],
      ),
      ...examples(
        'klondike',
        ['draw', 'Turns the stock; on an empty stock, turns the waste back', 'draw', 'spoken'],
        ['red nine', 'Sends it to its foundation, or else the lowest column that takes it', 'name', 'spoken'],
        ['red nine on the black ten', 'Names the card to put it on', 'move', 'spoken'],
        ['nine of hearts to column five', 'Names the column', 'move'],
        ['column two to column six', 'Moves as much of the run as fits', 'move', 'spoken'],
        ['two to six', 'The same, when no two can go on a six', 'move'],
        ['move three cards from column two to column six', 'Moves just that many', 'move'],
        ['waste to the foundation', 'Sends up the top of the waste', 'move'],
        ['ace up', 'Sends an ace to its foundation', 'move', 'spoken'],
        ['king to the empty column', 'Fills an empty column', 'move'],
      ),
      ...examples(
        undefined,
        ['play it', 'Plays the card last spoken of', 'move'],
        ['where', 'Says where that card fits', 'ask'],
        ['undo', 'Takes back all that your last command did', 'undo', 'spoken'],
        ['redo', 'Makes the move that you have just undone', 'redo'],
        ['hint', 'Suggests a move, with its reason', 'hint', 'spoken'],
        ['do it', 'Plays the hint', 'do-it'],
      ),
    ],
  },
  batches: {
    title: 'Shortcuts',
    examples: [
      ...examples(
        'cat-and-mouse',
        ['five through nine on build two', 'Plays the run, all or none, and spends no wild', 'run', 'spoken'],
        ['four five six', 'The same, counted off', 'move'],
        ['seven then stock', 'Plays both, or neither', 'move', 'spoken'],
        [
          'wild on build one, then six, then stock, then discard the nine',
          'Any number of parts, each of which may be a run',
          'move',
        ],
        [
          'play my stock and keep going',
          'Goes on while the stock card, or just one card, fits',
          'move',
          'spoken',
        ],
      ),
      ...examples(
        'klondike',
        [
          'draw until I can play',
          'Stops at a card that fits, or at the end of the stock',
          'draw-until',
          'spoken',
        ],
        [
          'play it and draw',
          'Any move, then a draw; also "play it and draw until I can play"',
          'move',
          'spoken',
        ],
        ['draw until the jack of clubs', 'Draws to that card, and asks before another pass', 'draw-until'],
        ['play all to the foundations', 'Sends up every card that can go', 'all-up', 'spoken'],
        [
          'play the red nine and keep going',
          'Goes on with safe cards, and with a move that turns a card when it is the only one',
          'move',
          'spoken',
        ],
        ['finish the game', 'Plays it out, once every column is face up', 'finish'],
      ),
    ],
  },
  questions: {
    title: 'Questions',
    examples: [
      ...examples(
        'cat-and-mouse',
        ['my cards', 'Your stock, discard tops and hand', 'ask', 'spoken'],
        ['read my hand', 'Your hand', 'ask'],
        ['read the builds', 'What each build needs', 'ask', 'spoken'],
        ['my opponent', "Each opponent's stock and discard tops", 'ask', 'spoken'],
        ['what do I need for my stock', 'The numbers between the nearest build and your stock card', 'ask'],
        ["what's in discard two", 'One whole discard pile', 'ask', 'spoken'],
        ['how many cards in the deck', 'The cards left to deal', 'ask'],
      ),
      ...examples(
        'klondike',
        ['read the columns', 'The top card of each column', 'ask', 'spoken'],
        ['column four', 'One column in short', 'name', 'spoken'],
        ['read column four card by card', 'One column in full', 'ask'],
        ["what's on the waste", 'The top card, or all three in draw three', 'ask'],
        ['read the foundations', 'The top of each foundation', 'ask', 'spoken'],
        ['how many cards in the stock', 'The cards left to draw', 'ask'],
        [
          'what have I seen in the stock',
          'The cards to come and the cards passed, as far as you have seen them',
          'ask',
        ],
        [
          "what's coming up",
          'The seen cards that drawing will bring to the top, on this pass and the next',
          'ask',
        ],
        ['how many cards are face down', 'The count in each column', 'ask'],
        ['any empty columns', 'Which columns are empty', 'ask'],
        ['where is the two of hearts', 'Where you saw it; never an unseen card', 'ask', 'spoken'],
        ['what goes on the black ten', 'The cards that it takes, and whether one is free', 'ask'],
        [
          'can I still win',
          'Yes, no or "I can\'t tell"; it looks at the hidden cards',
          'can-i-win',
          'spoken',
        ],
      ),
      ...examples(
        undefined,
        ['what can I play', 'The moves worth making; "the second one" then plays one', 'ask', 'spoken'],
        ['read the table', 'Everything in sight', 'ask', 'spoken'],
        ["what's the score", 'The score', 'ask'],
        ['what just happened', 'The last move or turn, in full', 'history', 'spoken'],
        ['the last few moves', 'Your last three commands and what followed them', 'history'],
        ['what is a foundation', 'What a word of the game means', 'define'],
        ['repeat', 'The last reply again', 'repeat'],
        ['let me think', 'Waits for about a minute and a half', 'think'],
      ),
    ],
  },
  browsing: {
    title: 'Browsing',
    examples: [
      ...examples(
        undefined,
        ['next group', 'Steps through the groups of piles; also "previous group"', 'browse', 'spoken'],
        ['next', 'Steps through a group; also "previous"', 'browse', 'spoken'],
        ['select', 'Picks up the card that you are at', 'select', 'spoken'],
        ['here', 'Puts it down on the pile that you are at; or name the pile', 'place', 'spoken'],
        ['put it back', 'Lets go of the card', 'mistake', 'spoken'],
        ['cancel', 'The same; with no card held or question open, it leaves the skill', 'cancel'],
      ),
      ...examples(
        'cat-and-mouse',
        ['go to my discards', 'Jumps to a group', 'go-to'],
        ['select the seven', 'Picks up a card by name', 'select'],
      ),
      ...examples(
        'klondike',
        ['go to the columns', 'Jumps to a group', 'go-to'],
        ['pick up the red nine', 'Picks up a card by name', 'select'],
      ),
    ],
  },
  games: {
    title: 'Games',
    examples: [
      ...examples(
        undefined,
        ['new game', 'Deals again with your last choices, after asking', 'new-game', 'spoken'],
        ['replay this deal', 'Goes back to the deal, after asking', 'replay', 'spoken'],
        ['switch games', 'Goes to the other game; each keeps its own save', 'other-game', 'spoken'],
        ['my records', 'Played, won, streak and best score', 'records', 'spoken'],
        ['rules', 'The rules, a chapter at a time', 'rules'],
        ['tips', 'The strategy guide, a chapter at a time', 'tips'],
        ['stop', 'Leaves; the game is already saved', 'stop'],
      ),
      ...examples(
        'cat-and-mouse',
        ['play Cat and Mouse', 'Opens or resumes it', 'open-game'],
        ['start a quick game', 'One round, with stocks of ten', 'new-game', 'spoken'],
        ['new three player game', 'Two, three or four players', 'new-game', 'spoken'],
        ['new match to three hundred', 'Any target from 100 to 1,000', 'new-game'],
        ['new one deck game', 'Cleared builds stay out', 'new-game'],
        ['next round', 'Deals the next round of a match', 'next-round'],
      ),
      ...examples(
        'klondike',
        ['play Klondike', 'Opens or resumes it', 'open-game'],
        ['switch to draw three', 'Deals again, after asking', 'open-game', 'spoken'],
        [
          'take me back',
          'Returns to the last position known to be winnable; it looks at the hidden cards',
          'take-me-back',
          'spoken',
        ],
      ),
    ],
  },
  settings: {
    title: 'Settings',
    examples: [
      ...examples(
        undefined,
        ['be brief', 'The fewest words; also "normal detail"', 'set', 'spoken'],
        ['full detail', 'Adds what can be played, and every card that passes', 'set', 'spoken'],
        ['talk faster', 'Also "talk slower"', 'adjust', 'spoken'],
        ['sounds off', 'Also "sounds on"', 'set', 'spoken'],
        ['turn on pick and place', 'A card named with no place is picked up', 'set'],
        ['read my settings', 'All of them', 'settings', 'spoken'],
      ),
      ...examples('cat-and-mouse', [
        'hard opponents',
        'Easy, normal or hard, from their next turn',
        'set',
        'spoken',
      ]),
      ...examples(
        'klondike',
        ['send safe cards up', 'Cards that no column can need go up by themselves', 'set', 'spoken'],
        ['any deal', 'Deals may be unwinnable; also "winnable deals"', 'set'],
      ),
    ],
  },
};

export const EXAMPLES = Object.values(HELP).flatMap(({ examples: all }) => all.map(({ say }) => say));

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

// Asking to be taught: help, the rules, tips and the meaning of a word.

import type { Chapter, Command, CommandOf, HelpTopic, Term } from '../play/command.ts';
import { anyGame, gameIn } from './choices.ts';
import { has, type Pattern, type Text } from './patterns.ts';
import { alone, cue, guessed, type Rule, type Vocabulary } from './vocabulary.ts';
import { NUMBER, PERSON_NAME } from './words.ts';

const CHAPTERS = [
  'goal',
  'turn',
  'wilds',
  'discards',
  'deck',
  'scoring',
  'variants',
  'passing',
  'bidding',
  'powers',
] satisfies Chapter[];

const TOPICS: Readonly<Record<HelpTopic, Pattern>> = {
  friends: 'friend~|room~|people|multiplayer',
  batches: 'shortcut~|short cuts|batch~|(several|many|multiple) (moves|cards)|chains|runs|at once|in one go',
  questions: 'question~|asking|ask about',
  browsing: 'brows~|navigat~|select~|pick up|pick and place',
  games: 'games|new game|switch~|(with|on|about) game',
  settings: 'setting~|options {!for}|preferences|speech|speed|detail|sounds|level|difficulty',
  moves:
    'move~|moving|(play|draw) [a|my] (card|cards|stock)|playing|discard~|undo|a hint|(which|my) (card|cards)',
};

const TERMS: Readonly<Record<Term, Pattern>> = {
  opponent: `${PERSON_NAME}|opponent`,
  moon: 'moon',
  broken: 'broken|break~',
  void: 'void~',
  follow: 'follow~',
  trump: 'trump~|ruff~',
  bid: 'bid~|auction|contract',
  trick: 'trick|tricks',
  lead: 'lead|leading|led',
  partner: 'partner~',
  capture: 'captur~',
  pisti: 'pisti',
  blocked: 'blocked',
  pass: 'pass|passing',
  'draw-three': 'draw (one|three)',
  quick: 'quick',
  safe: 'safe',
  stock: 'stock',
  build: 'build|builds',
  discard: 'discard|discards',
  wild: 'wild|wilds',
  deck: 'deck',
  waste: 'waste',
  foundation: 'foundation|foundations',
  column: 'column|columns',
  run: 'run|runs',
  match: 'match|to 500|how long',
  suit: 'suit|suits',
  rank: 'rank|ranks',
  turning: 'turning|turned|flipping|turn (a card|over|up)',
};

function keyIn<Key extends string>(text: Text, table: Readonly<Record<Key, Pattern>>): Key | undefined {
  return (Object.keys(table) as Key[]).find((key) => has(text, table[key] as Pattern));
}

function define(text: Text): Command | undefined {
  const term = keyIn(text, TERMS);
  return term && { kind: 'define', term };
}

function help(text: Text): Command {
  const topic = keyIn(text, TOPICS);
  return { kind: 'help', ...(topic && { topic }) };
}

const LESSON = '(lesson|lessons|tutorial|teaching|coaching)';
const END_LESSON = `<!not> (skip|stop|end|quit|exit|leave|cancel|close|finish|no [more]|enough [of|with]|done with|turn off
  |do not (need|want)) [the|this|a|my|your|any] ${LESSON}|${LESSON} off|do not teach me|^i [already] know how to play`;
const LEARNING_TO = '(teach (me|us)|learn) [how] to {!play}';
/** These ask for one thing to be told. */
const NOT_A_COURSE = `rules|about|scor~|tips|trick~|shortcut~|strateg~|what|how _ [_] (work~|go|is played)|not teach|${LEARNING_TO}
  |easy|easier`;

const OF_SOMETHING =
  '(teach (me|us)|learn|lesson (in|on)) {!$|how|to play|this|it|the game|again|then|now|thanks|to|so} _';

export function lessons(games: readonly Vocabulary[]): Rule[] {
  const rules = (text: Text): CommandOf<'rules'> => ({ kind: 'rules', ...gameIn(text, games) });
  return [
    cue('end-lesson', END_LESSON),
    cue(
      (text) =>
        has(text, NOT_A_COURSE) || (has(text, OF_SOMETHING) && !gameIn(text, games).game)
          ? undefined
          : { kind: 'teach', ...gameIn(text, games) },
      `teach (me|us)|tutorial|^[a|the] lesson~|(start|give me|have|want|need|take|begin|do) [a|the|some] [_] lesson~
        |(i|we) [have] never played|(i|we) have not [ever] played [_] before|(walk|talk|guide) me through (a|the|my) [first] (game|deal)
        |(i|we) (want|need) to learn|let us learn|^learn|^i am (new to|a [_] beginner)|show me how to play`,
    ),
    // One small word tells "what's a stock" from "what's the stock".
    cue(
      define,
      `what (is|are) (a|an) _ [_] [_] $|what are (builds|foundations|wilds|discards|columns|runs
        |(build|discard) piles)|what are (suits|ranks) $|what is turning $
        |what does [a|the] (suit~|rank~|turn~|flipping) [_] [_] mean|^define|who (is|are) ${PERSON_NAME} $|how long (does|will|is) (this|it
        |a) [_] (take|last)`,
    ),
    cue(rules, `(what is|tell me about) (${anyGame(games)}) $`),
    alone({ kind: 'help', topic: 'friends' }, `can (${NUMBER}|more|other) people play [this|together]`),
    cue(help, '^help with {!a|my|this}'),
    guessed('define', define),
    guessed('teach', (text) =>
      has(text, LEARNING_TO) ? undefined : { kind: 'teach', ...gameIn(text, games) },
    ),
    guessed('end-lesson'),
    guessed('rules', rules),
    ...CHAPTERS.map((chapter) => guessed(`rules ${chapter}`, (text) => ({ ...rules(text), chapter }))),
    guessed('help', help),
    guessed('tips', (text) => ({ kind: 'tips', ...gameIn(text, games) })),
    guessed('records', (text) => ({ kind: 'records', ...gameIn(text, games) })),
  ];
}

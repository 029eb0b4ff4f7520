// Starting a game: which one, and with what options.

import type { GameId, Level } from '../engine/games.ts';
import { type Command, type GameChoice, NOT_UNDERSTOOD } from '../play/command.ts';
import { readNumber } from '../speech/numbers.ts';
import { find, has, type Pattern, replace, stretches, type Text, wordsOf } from './patterns.ts';
import { cue, guessed, type Option, order, type Rule, type Vocabulary } from './vocabulary.ts';
import { ASIDE, DIGITS, NUMBER } from './words.ts';

const LEVELS: Readonly<Record<Level, Pattern>> = {
  easy: 'easy|beginner|easiest|novice',
  normal: 'normal|medium|intermediate|average',
  hard: 'hard|difficult|expert|hardest|tough|toughest|advanced',
};
export const LEVEL = `(${Object.values(LEVELS).join('|')})`;

/** The last that is named, since "hard is too much, make it easy" names two. */
export function levelIn(text: Text): Level | undefined {
  const word = wordsOf(text).findLast((each) => has(` ${each}`, LEVEL));
  return (Object.keys(LEVELS) as Level[]).find((level) => has(` ${word}`, LEVELS[level]));
}

/** The game that is named and not turned down, or else one that is only described: "the mouse one". */
export function gameIn(text: Text, games: readonly Vocabulary[]): { game?: GameId } {
  const any = anyGame(games);
  const wanted = replace(
    text,
    `(of|from|with|than|enough|not) (${any}) {* * (${any})}|(${any}) {(no|sorry|actually|i mean) * (${any})}`,
    '',
  );
  const word = find(wanted, any);
  const named =
    games.find((each) => (each.word ?? each.game) === word) ??
    games.find(({ clues }) => clues && has(wanted, clues));
  return named ? { game: named.game as GameId } : {};
}

export function anyGame(games: readonly Vocabulary[]): Pattern {
  return games.map(({ game, word }) => word ?? game).join('|');
}

function numberIn(phrase: string): number {
  return (
    phrase
      .split(' ')
      .map((word) => readNumber(word))
      .find((value) => value >= 0) ?? Number.NaN
  );
}

function optionsOf(games: readonly Vocabulary[]): Option[] {
  const game = anyGame(games);
  return [
    [
      `(deal|game) number [_]|deal ${DIGITS} {!card~|point~}|<play> deal (${NUMBER}|zero) {$}`,
      (phrase) => ({ number: readNumber(phrase.split(' ').at(-1)) }),
    ],
    [
      `[for] ${NUMBER} (player|players|people|person|persons|handed|of us)`,
      (phrase) => ({ players: numberIn(phrase) }),
    ],
    [
      `${NUMBER} (opponent~|computer~ [players|opponents]|other players|bots)`,
      (phrase) => ({ players: numberIn(phrase) + 1 }),
    ],
    [`(for|<game> with) (two|three|four|five) {$|with|and|on}`, (phrase) => ({ players: numberIn(phrase) })],
    ['[full|whole] match|(full|long) game', () => ({ length: 'match' })],
    ['(single|one) round|single (hand|deal)|one (deal|hand) {$|of|only}', () => ({ length: 'round' })],
    [
      `(quick|short|fast) (game|one|round|{_ player|new|${game}})|quickie
        |<^|play|with|and|new|a|on> quick {$|and|with|on|for|to|against}`,
      () => ({ length: 'quick' }),
    ],
    [
      `[first|game|play|playing] [up] (to|until) ${DIGITS} [points]|target [of] ${DIGITS}
        |${DIGITS} point~ {game|match}|<match> to ${NUMBER}`,
      (phrase) => ({ length: 'match', target: numberIn(phrase) }),
    ],
    ...games.flatMap(({ options }) => options),
  ];
}

function variantsOf(games: readonly Vocabulary[]): Option[] {
  return games.flatMap(({ variants = [] }) => variants);
}

function anyOf(options: readonly Option[]): Pattern {
  return [...new Set(options.map(([say]) => say))].join('|');
}

/** Undefined when two options disagree, since no game is started on a guess. */
export function choiceIn(text: Text, games: readonly Vocabulary[], current?: string): GameChoice | undefined {
  const level = levelIn(replace(text, `(is|was|so|that) ${LEVEL}`, ''));
  const named = gameIn(text, games);
  const variants = variantsOf(games.filter(({ game }) => game === (named.game ?? current)));
  const saidIn = (words: Text, all: readonly Option[]): GameChoice[][] =>
    all.map(([say, means]) =>
      stretches(words, say).map(({ start, end }) => means(wordsOf(words).slice(start, end).join(' '))),
    );
  // A game's own variant outranks another game's option in the same words.
  const rest = variants.reduce((sofar, [say]) => replace(sofar, say, 'and'), text);
  const options = [...saidIn(rest, optionsOf(games)), ...saidIn(text, variants)];
  if (options.some((said) => new Set(said.map((each) => JSON.stringify(each))).size > 1)) return undefined;
  const rules = options.flat().flatMap((each) => Object.entries(each.rules ?? {}));
  const own = rules.length > 0 && { rules: Object.fromEntries(rules) };
  return Object.assign({}, named, level && { level }, ...options.flat(), own);
}

const START = `(play|start [up]|begin|open|launch|load|deal [us in for]|set [us|me] up [for]
  |(fire|boot|pull|bring) up|make|put on|try|do|have|get|give me|go for|make it
  |(switch|change|swap|move|go|get|flip|come) [me|us|it|the game|games] [over|back] to
  |(take|bring) (me|us) [back] to|back to|resume|continue|return to|carry on with|[i am] (up|in the mood) for
  |time for|fancy|want|how about|need|shuffle [up] and deal)`;
const FILLING = `[me|us] [a|an|the|that|some|my|another|one more] [spot of|bit of|nice|little|brand
  |whole] [new|fresh|different|saved|old]`;
const NEW_GAME = `([${START} [me|us]] [a|an] [brand|whole|nice] (new|fresh|different {deal}) (game|deal|hand
  |match|one|shuffle|hand of cards)|[${START} [me|us]] (another|one more) (game|match|deal {!card})
  |(start|begin) [the game|all|it] (over|again|afresh|anew|fresh|from (scratch|the beginning)) [again|from new
  |with new cards]|(play|deal|go|shuffle) again|(scrap|bin|wipe) (this [game|one]|it) {and}|redeal $|rematch
  |(restart|reset) [the game]|reshuffle|(deal|give me) new cards|give up|resign|${START} [me|us] a game)`;

const VARYING = `(no|without|turn|switch|enable|disable|allow|with {!the jack})|* * (on|off|rule|variant) $
  |* * minus|_ (deals|rounds)|[a] _ (cost~|breaks)|each alone|in (teams|pairs)`;

/** The rules that start a game, or go back to one. */
export function choiceRules(games: readonly Vocabulary[], current?: Vocabulary): Rule[] {
  const option = `(${anyGame(games)}|${anyOf(optionsOf(games))})`;
  const described = `[${LEVEL}] [(game|round|hand) (of|with|for|to|against)|with|against] ${option}
    [${option}] [game|one|mode|version]`;
  const more = `(${anyGame(games)}|${anyOf([...optionsOf(games), ...variantsOf(games)])}
    |<!is|was|so|that|too> ${LEVEL} [opponents|level|mode]) [game]`;
  const start = (text: Text): Command => {
    const choice = choiceIn(text, games, current?.game);
    if (!choice) return NOT_UNDERSTOOD;
    // A deal that is asked for by name goes on, if it is the one on the table.
    if (choice.today || choice.number !== undefined) return { kind: 'open-game', choice };
    const isNew =
      choice.winnable ||
      Object.keys(choice).length === 0 ||
      has(text, `new|fresh|another|one more|again|${NEW_GAME} {!of}|deal|start|begin|set [us|me] up`) ||
      (!choice.game && !choice.draw && !choice.rules && !choice.scoring && has(text, 'game|match|to'));
    return { kind: isNew ? 'new-game' : 'open-game', choice };
  };
  const opening = `((${START}|playing|<^|${ASIDE}|want [to]|about>|{new|fresh|another}) ${FILLING}
    (${described}|${LEVEL} game)|${NEW_GAME})`;
  return [
    guessed('which-deal'),
    cue('records', '(my|daily|day) streak'),
    { ...order(start, `${opening} [instead|again|playing|new game]`, 'new-game'), more },
    // A variant that is said alone must say that it is one, since its name may be a card's or a move's.
    ...variantsOf(current ? [current] : []).map(([say]) => ({
      ...order(start, `[play|playing] {${VARYING}} (${say})`, 'new-game'),
      more,
    })),
    guessed('games'),
    guessed(
      'new-game',
      start,
      `${games.flatMap(({ clues }) => clues ?? []).join('|')}|${option}|game|match|round|deal~|again|over
        |another|more|fresh|cards|hand|shuffle|scratch|rematch|best of|next|draw|new {$|start|lot|one <!get a new one>}`,
    ),
  ];
}

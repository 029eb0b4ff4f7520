import type { GameId } from '../../../engine/games.ts';
import type { Chapter, GameChoice, HelpTopic, Term } from '../../../play/command.ts';
import type { Level } from '../../../play/settings.ts';
import type { Pattern } from '../pattern.ts';
import { heardNumber, plainNumber, upTo } from './numbers.ts';
import { type Value, valuesOf } from './value.ts';

export function games(): Value<GameId>[] {
  return valuesOf({
    'cat-and-mouse':
      'cat and mouse|cat n mouse|cat in mouse|cat mouse|cats and mouse|cat and mice|spite and malice|spite in malice|spite and alice',
    klondike:
      'klondike|clondike|klondyke|clondyke|klon dike|clon dyke|[classic|regular|ordinary|plain|traditional] solitaire|solitare|patience',
  });
}

/** Another name for Cat and Mouse, but first of all a name for its wild card. */
export function borrowedGameNames(): Value<GameId>[] {
  return [{ id: 'cat-and-mouse', means: 'cat-and-mouse', say: 'skip bo|skipbo|skip-bo|skip bow' }];
}

const LEVEL_WORDS: Readonly<Record<Level, Pattern>> = {
  easy: '(easy|beginner|easiest|novice)',
  normal: '(normal|medium|intermediate|average)',
  hard: '(hard|difficult|expert|hardest|tough|toughest|advanced)',
};

export function levels(): Value<Level>[] {
  return valuesOf(LEVEL_WORDS);
}

function option(say: Pattern, means: GameChoice): Value<GameChoice> {
  return { id: Object.entries(means).flat().join('_'), means, say };
}

export function gameOptions(named: readonly Value<GameId>[]): Value<GameChoice>[] {
  return named.map(({ means, say }) => option(say, { game: means }));
}

const MOST_PLAYERS_LISTED = 6;

/** What may be said of a game to start, but for its name and the words that are also a draw. */
export function options(): Value<GameChoice>[] {
  return [
    ...upTo(MOST_PLAYERS_LISTED).map((players) => {
      const rivals =
        players > 1
          ? `|${plainNumber(players - 1)} (opponent|opponents|computer|computers|computer players|computer opponents|other players|bots)`
          : '';
      return option(
        `${heardNumber(players)} (players|player)|${plainNumber(players)} (people|person|handed|of us)${rivals}`,
        { players },
      );
    }),
    option('match|full match|whole match|full game|long game', { length: 'match' }),
    option('single round|one round|1 round|single hand', { length: 'round' }),
    option('quick|short|quickie|quick one|short one|quick round|fast game', { length: 'quick' }),
    option('one deck|single deck|1 deck|no reshuffle|no reshuffling|no reshuffles|one pack', {
      reshuffle: false,
    }),
    option('standard|standard deck|standard rules|reshuffling', { reshuffle: true }),
    ...levels().map(({ means, say }) =>
      option(`${say} [opponents|opponent|level|mode|difficulty|computer]`, { level: means }),
    ),
    option('(one|1|single) card (draw|mode)|single draw|(draw|turn) (one|1) mode', {
      draw: 1,
    }),
    option('(three|3) card (draw|mode)|triple draw|(draw|turn) (three|3) mode', { draw: 3 }),
  ];
}

/** "Draw three": a kind of game inside a phrase, but a move when said alone. */
export function drawOptions(): Value<GameChoice>[] {
  return ([1, 3] as const).map((draw) =>
    option(
      `(draw|turn|flip|drawing|turning) ${heardNumber(draw)} [card|cards|at a time|cards at a time|card at a time]|${plainNumber(draw)} (card|cards) [at a time]`,
      { draw },
    ),
  );
}

/** An opponent's seat, or `all`. */
export function opponents(): Value<number | 'all'>[] {
  const seat = (number: number, name: Pattern, nth: Pattern): Value<number> => ({
    id: `seat_${number}`,
    means: number,
    say: `(${name}|${nth} opponent)['s]|player ${heardNumber(number + 1)}`,
  });
  return [
    seat(1, 'mouse', 'first'),
    seat(2, 'fox', 'second'),
    seat(3, 'badger', 'third'),
    ...['mouses', 'foxes', 'badgers'].map((say, at) => ({ id: `seat_${at + 1}`, means: at + 1, say })),
    {
      id: 'all',
      means: 'all',
      say: "(opponent|computer|other player|other guy|opposition|bot|rival|everyone else|everybody else)['s]|opponents|computers|other players|others|you|your|yours|she|her|hers|he|him|his|they|them|their|theirs",
    },
  ];
}

export function chapters(): Value<Chapter>[] {
  return valuesOf({
    goal: 'goal|object|objective|aim|winning',
    turn: 'turn|turns|taking a turn|taking turns|moving cards|building',
    wilds: 'wilds|wild|wild card|wild cards|joker|jokers|wildcards',
    discards: 'discards|discarding|discard piles',
    deck: 'deck|drawing|reshuffling|recycling|draw (one|three)|passes',
    scoring: 'scoring|points|score|scores',
  });
}

export function helpTopics(): Value<HelpTopic>[] {
  return valuesOf({
    moves: 'moves|moving|move|moving cards|playing|playing cards|making moves|discarding',
    batches: 'shortcuts|short cuts|shortcut|batches|batch|several moves|chains|runs',
    questions: 'questions|asking|question|asking questions',
    browsing: 'browsing|browse|navigation|navigating|selecting|pick and place',
    games: 'games|game|new games|starting a game|switching games',
    settings: 'settings|setting|options|preferences|speech',
  });
}

export function terms(): Value<Term>[] {
  return valuesOf({
    stock: 'stock [pile|card]|stockpile',
    build: 'build [pile]|builds',
    discard: 'discard [pile]|discards',
    wild: 'wild [card]|wilds|joker',
    deck: 'deck|pack|talon|one deck [game]',
    waste: 'waste [pile]',
    foundation: 'foundation [pile]|foundations',
    column: 'column|columns|tableau',
    run: 'run|runs',
    match: 'match|to five hundred',
    quick: 'quick [game]',
    'draw-three': 'draw (one|three) [game]',
    safe: 'safe (card|cards)',
  });
}

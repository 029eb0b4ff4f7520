import type { PlainTypes } from '../../plain/contract.ts';
import { plainGame } from '../../plain/game.ts';
import { bot, reasonFor } from './bot.ts';
import { commentary } from './commentary.ts';
import { course } from './course.ts';
import { heartsCover } from './cover.ts';
import { manual } from './manual.ts';
import { DEFAULTS, type Event, type Refusal, rules, TARGETS, type Table, type View } from './rules.ts';
import { codec } from './saved-form.ts';

declare module '../../engine/games.ts' {
  interface GameTypes {
    hearts: PlainTypes<Table, View, Event, Refusal>;
  }
}

export const hearts = plainGame<'hearts'>({
  ...heartsCover,
  codec,
  rules,
  bot,
  reasonFor,
  commentary,
  manual,
  course,
  tile: { about: 'Dodge the points', cards: ['AH', 'QS', '2H'] },
  choices: {
    defaults: DEFAULTS,
    targets: TARGETS,
    rules: {
      passing: {
        title: 'Passing',
        values: [
          [true, 'On', 'with passing'],
          [false, 'Off', 'no passing'],
        ],
      },
      jackOfDiamonds: {
        title: 'Jack of diamonds',
        values: [
          [false, 'Plain', 'no jack of diamonds'],
          [true, 'Minus 10', 'jack of diamonds for minus ten'],
        ],
      },
      queenBreaks: {
        title: 'Queen breaks',
        values: [
          [false, 'No', "the queen doesn't break hearts"],
          [true, 'Yes', 'the queen breaks hearts'],
        ],
      },
      moonSubtracts: {
        title: 'Moon',
        values: [
          [false, 'Adds 26', 'the moon adds twenty-six to the others'],
          [true, 'Takes 26 off', 'the moon takes twenty-six off'],
        ],
      },
    },
  },
});

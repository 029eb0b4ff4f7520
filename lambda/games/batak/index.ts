import type { PlainTypes } from '../../plain/contract.ts';
import { plainGame } from '../../plain/game.ts';
import { count } from '../../speech/words.ts';
import { bot, reasonFor } from './bot.ts';
import { commentary } from './commentary.ts';
import { course } from './course.ts';
import { batakCover } from './cover.ts';
import { manual } from './manual.ts';
import { DEAL_COUNTS, DEFAULTS, type Event, type Refusal, rules, type Table, type View } from './rules.ts';
import { codec } from './saved-form.ts';

declare module '../../engine/games.ts' {
  interface GameTypes {
    batak: PlainTypes<Table, View, Event, Refusal>;
  }
}

export const batak = plainGame<'batak'>({
  ...batakCover,
  codec,
  rules,
  bot,
  reasonFor,
  commentary,
  manual,
  course,
  tile: { about: 'Bid and take tricks', cards: ['KS', 'AS', 'AD'] },
  choices: {
    defaults: DEFAULTS,
    rules: {
      deals: {
        get values() {
          return DEAL_COUNTS.map((deals) => [deals, `${deals} deals`, count(deals, 'deal')] as const);
        },
      },
      partners: {
        title: 'Partners',
        values: [
          [false, 'No', 'each alone'],
          [true, 'Yes', 'with partners'],
        ],
      },
      freeTrumps: {
        title: 'Lead trumps',
        values: [
          [false, 'Once broken', 'trumps must be broken'],
          [true, 'Any time', 'trumps may be led at any time'],
        ],
      },
    },
  },
});

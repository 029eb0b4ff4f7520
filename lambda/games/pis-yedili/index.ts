import { PLAYER_COUNTS } from '../../engine/shedding.ts';
import type { PlainTypes } from '../../plain/contract.ts';
import { plainGame } from '../../plain/game.ts';
import { DRAW_UNTIL, sheddingCommentary } from '../../plain/shedding.ts';
import { bot, reasonFor } from './bot.ts';
import { course } from './course.ts';
import { pisYediliCover } from './cover.ts';
import { manual } from './manual.ts';
import { DEFAULTS, type Event, type Refusal, rules, TARGETS, type Table, type View } from './rules.ts';
import { codec } from './saved-form.ts';

declare module '../../engine/games.ts' {
  interface GameTypes {
    'pis-yedili': PlainTypes<Table, View, Event, Refusal>;
  }
}

export const pisYedili = plainGame<'pis-yedili'>({
  ...pisYediliCover,
  codec,
  rules,
  bot,
  reasonFor,
  commentary: sheddingCommentary(rules, 'a last jack doubles the points'),
  manual,
  course,
  tile: { about: 'Pis Yedili', cards: ['7C', '7D', 'JS'] },
  choices: {
    defaults: DEFAULTS,
    players: PLAYER_COUNTS,
    targets: TARGETS,
    rules: {
      sevenCosts: {
        title: 'A seven costs',
        values: [
          [3, '3', 'a seven costs three'],
          [2, '2', 'a seven costs two'],
        ],
      },
      drawUntil: DRAW_UNTIL,
      jackOnJack: {
        title: 'Jack on jack',
        values: [
          [false, 'No', 'no jack on jack'],
          [true, 'Yes', 'jack on jack allowed'],
        ],
      },
    },
  },
});

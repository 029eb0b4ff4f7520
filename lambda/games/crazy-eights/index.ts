import { PLAYER_COUNTS } from '../../engine/shedding.ts';
import type { PlainTypes } from '../../plain/contract.ts';
import { plainGame } from '../../plain/game.ts';
import { DRAW_UNTIL, sheddingCommentary } from '../../plain/shedding.ts';
import { bot, reasonFor } from './bot.ts';
import { course } from './course.ts';
import { crazyEightsCover } from './cover.ts';
import { manual } from './manual.ts';
import { DEFAULTS, type Event, type Refusal, rules, TARGET_EACH, type Table, type View } from './rules.ts';
import { codec } from './saved-form.ts';

declare module '../../engine/games.ts' {
  interface GameTypes {
    'crazy-eights': PlainTypes<Table, View, Event, Refusal>;
  }
}

export const crazyEights = plainGame<'crazy-eights'>({
  ...crazyEightsCover,
  codec,
  rules,
  bot,
  reasonFor,
  commentary: sheddingCommentary(rules),
  manual,
  course,
  tile: { about: 'Match and go out', cards: ['8C', '8H', '8S'] },
  choices: {
    defaults: DEFAULTS,
    players: PLAYER_COUNTS,
    targetEach: TARGET_EACH,
    rules: {
      drawUntil: DRAW_UNTIL,
      actionCards: {
        title: 'Action cards',
        values: [
          [false, 'Off', 'no action cards'],
          [true, 'On', 'with action cards'],
        ],
      },
    },
  },
});

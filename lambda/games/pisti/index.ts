import type { PlainTypes } from '../../plain/contract.ts';
import { plainGame } from '../../plain/game.ts';
import { bot, reasonFor } from './bot.ts';
import { commentary } from './commentary.ts';
import { course } from './course.ts';
import { pistiCover } from './cover.ts';
import { manual } from './manual.ts';
import { DEFAULTS, type Event, type Refusal, rules, TARGETS, type Table, type View } from './rules.ts';
import { codec } from './saved-form.ts';

declare module '../../engine/games.ts' {
  interface GameTypes {
    pisti: PlainTypes<Table, View, Event, Refusal>;
  }
}

export const pisti = plainGame<'pisti'>({
  ...pistiCover,
  codec,
  rules,
  bot,
  reasonFor,
  commentary,
  manual,
  course,
  tile: { about: 'Capture the pile', cards: ['2C', 'JH', 'TD'] },
  choices: {
    defaults: DEFAULTS,
    players: [2, 4],
    seatings: [
      ['2', { players: 2 }],
      ['4, partners', { players: 4, rules: { partners: true } }],
      ['4, each alone', { players: 4, rules: { partners: false } }],
    ],
    targets: TARGETS,
    rules: {
      partners: {
        values: [
          [false, 'No', 'each alone'],
          [true, 'Yes', 'with partners'],
        ],
      },
    },
    // Four play as partners unless they say otherwise, and partners take four.
    settle(options, { players, rules: { partners } = {} }) {
      if (players === 2) return { ...options, partners: false };
      return (partners ?? players === 4) ? { ...options, players: 4, partners: true } : options;
    },
  },
});

import type { Game } from '../game.ts';
import { course } from './course.ts';
import { catAndMouseCover } from './cover.ts';
import type { Doubt, Fact } from './play/facts.ts';
import { play } from './play/index.ts';
import type { Options } from './play/options.ts';
import { apply, type Event, ownView, seenFrom } from './rules/apply.ts';
import { formatMove, legalMoves, type Move, type Refusal } from './rules/moves.ts';
import type { Table, View } from './rules/table.ts';
import { codec } from './saved-form.ts';
import { look } from './screen/index.ts';
import { voice } from './speech/index.ts';
import { manual } from './speech/manual.ts';
import { chooseMoves, TURN_MS } from './strategy/player.ts';

declare module '../../engine/games.ts' {
  interface GameTypes {
    'cat-and-mouse': {
      table: Table;
      view: View;
      move: Move;
      event: Event;
      refusal: Refusal;
      options: Options;
      fact: Fact;
      doubt: Doubt;
    };
  }
}

export const catAndMouse: Game<'cat-and-mouse'> = {
  ...catAndMouseCover,
  codec,
  play,
  rules: {
    toAct: ({ over, turn }) => (over ? [] : [turn]),
    seats: ({ players }) => players.length,
    withTurn: (table, turn) => ({ ...table, turn }),
    view: ownView,
    legalMoves,
    apply,
    seen: (events, seat, { players }) => seenFrom(seat, players.length, events),
    isOver: ({ over }) => over,
    formatMove,
  },
  bot: { ms: TURN_MS, choose: chooseMoves },
  voice,
  manual,
  course,
  look,
};

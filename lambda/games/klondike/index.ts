import type { Game } from '../game.ts';
import { course } from './course.ts';
import { klondikeCover } from './cover.ts';
import type { Doubt, Fact } from './play/facts.ts';
import { play } from './play/index.ts';
import { apply, type Event } from './rules/apply.ts';
import { formatMove, legalMoves, type Move, type Refusal } from './rules/moves.ts';
import { type Draw, isWon, type Scoring, type Table, type View, viewOf } from './rules/table.ts';
import { codec } from './saved-form.ts';
import { look } from './screen/index.ts';
import { voice } from './speech/index.ts';
import { manual } from './speech/manual.ts';

declare module '../../engine/games.ts' {
  interface GameTypes {
    klondike: {
      table: Table;
      view: View;
      move: Move;
      event: Event;
      refusal: Refusal;
      options: { readonly draw: Draw; readonly scoring: Scoring };
      fact: Fact;
      doubt: Doubt;
    };
  }
}

export const klondike: Game<'klondike'> = {
  ...klondikeCover,
  codec,
  play,
  rules: {
    toAct: (table) => (isWon(table) ? [] : [0]),
    view: viewOf,
    openView: (table) => ({ ...viewOf(table), faces: table.columns.map(({ down }) => down) }),
    legalMoves,
    apply,
    seen: (events) => events,
    isOver: isWon,
    formatMove,
  },
  voice,
  manual,
  course,
  look,
};

import type { Command, GameChoice } from '../../play/command.ts';
import type { GAMES } from '../../speech/vocabulary/intents/games.ts';
import { readNumber } from '../../speech/vocabulary/slots/numbers.ts';
import { type Heard, NOT_UNDERSTOOD, type Readers } from './slots.ts';

const OPTIONS = ['option', 'secondOption', 'thirdOption', 'fourthOption'] as const;
type OptionSlot = (typeof OPTIONS)[number] | 'choice';

/** The options together, or null if one was lost or two disagree: a game is not started on a guess. */
function choiceOf(heard: Heard, slots: readonly OptionSlot[]): GameChoice | null {
  const parts = slots.map((name) => heard.meaning(name));
  const choice: GameChoice = Object.assign({}, ...parts);
  const agrees = (part: GameChoice | null): boolean =>
    part !== null && Object.entries(part).every(([key, value]) => choice[key as keyof GameChoice] === value);
  return parts.every(agrees) ? choice : null;
}

function newGame(options: number): (heard: Heard) => Command {
  return (heard) => {
    const choice = choiceOf(heard, OPTIONS.slice(0, options));
    return choice ? { kind: 'new-game', choice } : NOT_UNDERSTOOD;
  };
}

function newMatch(options: number): (heard: Heard) => Command {
  return (heard) => {
    const choice = choiceOf(heard, OPTIONS.slice(0, options));
    const target = heard.meaning('target') ?? readNumber(heard.words('target'));
    return choice ? { kind: 'new-game', choice: { ...choice, length: 'match', target } } : NOT_UNDERSTOOD;
  };
}

function openGame(...slots: OptionSlot[]): (heard: Heard) => Command {
  return (heard) => {
    const choice = choiceOf(heard, slots);
    if (!choice) return NOT_UNDERSTOOD;
    // The level is a setting, and needs no new deal.
    const { level, ...rest } = choice;
    return level && Object.keys(rest).length === 0
      ? { kind: 'set', change: { level } }
      : { kind: 'open-game', choice };
  };
}

function openDraw(heard: Heard, choice: GameChoice): Command {
  const draw = heard.meaning('count');
  return draw === 1 || draw === 3 ? { kind: 'open-game', choice: { ...choice, draw } } : NOT_UNDERSTOOD;
}

export const GAME_READERS: Readers<typeof GAMES> = {
  NewGameIntent: newGame(0),
  'AMAZON.StartOverIntent': newGame(0),
  NewGameOneIntent: newGame(1),
  NewGameTwoIntent: newGame(2),
  NewGameThreeIntent: newGame(3),
  NewGameFourIntent: newGame(4),
  TargetIntent: newMatch(0),
  TargetOneIntent: newMatch(1),
  TargetTwoIntent: newMatch(2),
  TargetThreeIntent: newMatch(3),
  ChoiceIntent: openGame('choice'),
  OpenGameIntent: openGame('choice'),
  BorrowedNameIntent: { kind: 'open-game', choice: { game: 'cat-and-mouse' } },
  SwitchDrawIntent: (heard) => openDraw(heard, {}),
  OpenGameTwoIntent: openGame('choice', 'secondOption'),
  OpenDrawGameIntent: (heard) => {
    const game = heard.meaning('game');
    return game ? openDraw(heard, { game }) : NOT_UNDERSTOOD;
  },
  OpenGameThreeIntent: openGame('choice', 'secondOption', 'thirdOption'),
  OtherGameIntent: { kind: 'other-game' },
  ReplayIntent: { kind: 'replay' },
  NextRoundIntent: { kind: 'next-round' },
  MenuIntent: { kind: 'menu' },
  RecordsIntent: { kind: 'records' },
  GameRecordsIntent: (heard) => aboutGame('records', heard),
  ResumeIntent: { kind: 'resume' },
  UndoIntent: { kind: 'undo' },
  UndoCountIntent: (heard) => {
    const count = heard.meaning('count') ?? readNumber(heard.words('count'));
    return count > 0 ? { kind: 'undo', count } : NOT_UNDERSTOOD;
  },
  RedoIntent: { kind: 'redo' },
  UndoTimesIntent: (heard) => {
    const count = heard.meaning('times');
    return count === null ? NOT_UNDERSTOOD : { kind: 'undo', count };
  },
  TakeMeBackIntent: { kind: 'take-me-back' },
};

/** A game that was not made out is the one being played. */
export function aboutGame(kind: 'records' | 'rules' | 'tips', heard: Heard): Command {
  const game = heard.meaning('game');
  return game ? { kind, game } : { kind };
}

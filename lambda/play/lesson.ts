// A game's taught deal. It is kept beside the player's own games, and counts in no record.

import * as v from 'valibot';
import type { GameId, MoveOf } from '../engine/games.ts';
import { type Command, isEnquiry } from './command.ts';
import type { Course } from './course.ts';
import { dispatch } from './dispatch.ts';
import { GAME_IDS, GAMES } from './games.ts';
import { fromStored, NEW_PLAYER, type Player, type SavedGame, toStored, withGame } from './player.ts';
import type { Fact, Question } from './reply.ts';
import { playAside } from './side-game.ts';
import { isOver, sit, told } from './sitting.ts';
import { awaitTurn } from './step.ts';
import { type Moment, NO_MEMORY, type Result } from './turn.ts';

interface Lesson<G extends GameId = GameId> {
  readonly saved: SavedGame<G>;
  /** The ideas that have been taught, by name. */
  readonly shown: readonly string[];
}

const LEAVING: readonly Command['kind'][] = ['end-lesson', 'new-game', 'open-game', 'other-game'];
/** After these the player is told again what to do. */
const LOST: readonly Command['kind'][] = ['launch', 'resume', 'help'];
/** These, with no question open, get the step alone. */
const ASKING_STEP: readonly Command['kind'][] = ['hint', 'explain', 'yes'];

/** A lesson that cannot be read is no loss, and is taken for none. */
export function lessonOf({ lesson }: Player): Lesson | undefined {
  if (!lesson) return undefined;
  const stored = v.object({ game: v.picklist(GAME_IDS), saved: v.unknown(), shown: v.array(v.string()) });
  if (!v.is(stored, lesson) || !GAMES[lesson.game].course) return undefined;
  const saved = fromStored(lesson.game, lesson.saved);
  return saved && { saved, shown: lesson.shown };
}

function withLesson(player: Player, { saved, shown }: Lesson): Player {
  const { game } = saved;
  return { ...player, lesson: { game, saved: toStored(saved), shown } };
}

export function withoutLesson(player: Player): Player {
  return player.lesson ? { ...player, lesson: undefined } : player;
}

/** Carries out a command in the lesson if there is one, and otherwise in the player's own games. */
export function alone(moment: Moment, command: Command): Result {
  const { player, memory } = moment;
  const lesson = lessonOf(player);
  const asked = memory.question?.kind === 'lesson' ? memory.question : undefined;
  if (command.kind === 'teach') return begin(moment, command.game ?? lesson?.saved.game ?? player.current);
  if (asked && !asked.game && command.kind === 'open-game' && command.choice.game)
    return begin(moment, command.choice.game);
  if (asked?.game && command.kind === 'yes')
    return dispatch({ ...moment, memory: NO_MEMORY }, realGame(asked.game));
  if (lesson) return inLesson(moment, lesson, command);
  if (command.kind === 'end-lesson') return { facts: [{ kind: 'lesson', about: 'none' }] };
  const result = dispatch(moment, command);
  const isFirstVisit = command.kind === 'launch' && !player.current && !player.taught.includes(OFFER);
  return isFirstVisit ? { ...result, facts: [...result.facts, { kind: 'lesson', about: 'offer' }] } : result;
}

/** Among the tips given once the player has had a lesson. */
const OFFER = 'lesson';

function realGame(game: GameId): Command {
  return { kind: 'new-game', choice: { game, length: 'quick' } };
}

function begin<G extends GameId>(moment: Moment, game: G | null): Result {
  if (!game) return { facts: [], question: { kind: 'lesson' } };
  const { course, play } = GAMES[game];
  if (!course) return dispatch(moment, { kind: 'rules', game });
  const table = course.deal();
  const options = play.optionsOf(table);
  const dealt = { game, options, seat: 0, start: table, steps: [], table, standing: 'decided' } as const;
  const { sitting, facts } = awaitTurn(sit({ ...moment, player: withGame(NEW_PLAYER, dealt) }, dealt));
  const player = { ...moment.player, taught: [...new Set([...moment.player.taught, OFFER])] };
  const opening: Result = {
    facts: [{ kind: 'lesson', about: 'opening', game }, ...facts],
    memory: NO_MEMORY,
  };
  return guide({ ...moment, player }, { saved: sitting.saved, shown: [] }, opening, true);
}

function inLesson(moment: Moment, lesson: Lesson, command: Command): Result {
  const { game } = lesson.saved;
  const wantsStep = ASKING_STEP.includes(command.kind) && !moment.memory.question;
  const isLost = wantsStep || (LOST.includes(command.kind) && !('topic' in command && command.topic));
  const { saved, withheld, ...result } = playAside(
    moment,
    {
      saved: lesson.saved,
      settings: { tips: false, faceDown: false, safeUp: false, playForced: false },
      withholds: ({ kind }) => isLost || LEAVING.includes(kind),
    },
    command,
  );
  const player = result.player ?? moment.player;
  if (withheld && isLost) {
    const recap = wantsStep ? [] : told(sit(moment, saved), { kind: 'recap' });
    const under = wantsStep ? [] : [{ kind: 'lesson', about: 'under-way', game } as const];
    return guide(moment, lesson, { facts: [...under, ...recap], memory: NO_MEMORY }, false);
  }
  if (withheld) {
    const left = { ...moment, player: withoutLesson(player), memory: NO_MEMORY };
    if (withheld.kind === 'end-lesson') return end(left.player, game, []);
    const isBare = withheld.kind === 'new-game' && Object.keys(withheld.choice).length === 0;
    return { player: left.player, memory: NO_MEMORY, ...dispatch(left, isBare ? realGame(game) : withheld) };
  }
  if (saved === lesson.saved) {
    // After a question of the player's own, the step is said again, so that they know how to go on.
    const isAside = isEnquiry(command) && !result.question && !moment.memory.question && !moment.memory.held;
    return isAside
      ? { ...guide({ ...moment, player }, lesson, result, false, true), player: result.player }
      : result;
  }
  const hasMoved = saved.steps.length > lesson.saved.steps.length;
  const isTaught = Object.keys(courseOf(game).ideas).every((name) => lesson.shown.includes(name));
  if (isOver(sit(moment, saved)) || (hasMoved && isTaught))
    return end(withoutLesson(player), game, [...result.facts, { kind: 'lesson', about: 'closing', game }]);
  return guide({ ...moment, player }, { ...lesson, saved }, result, hasMoved);
}

function courseOf<G extends GameId>(game: G): Course<G> {
  return GAMES[game].course as Course<G>;
}

function end(player: Player, game: GameId, facts: readonly Fact[]): Result {
  const question: Question = { kind: 'lesson', game };
  return { player, memory: NO_MEMORY, facts, question };
}

/** Adds what to do next: a new idea, or the last one again if nothing `isNew`, or else the hint's first move. */
function guide<G extends GameId>(
  moment: Moment,
  lesson: Lesson<G>,
  result: Result,
  isNew: boolean,
  isBare = false,
): Result {
  const { game, view, play } = sit(moment, lesson.saved);
  const { ideas } = courseOf(game);
  const names = isNew
    ? Object.keys(ideas).filter((name) => !lesson.shown.includes(name))
    : lesson.shown.slice(-1);
  const idea = names.find((name) => ideas[name]?.move(view));
  const move: MoveOf<G> | undefined = idea
    ? ideas[idea].move(view)
    : (play.hint(view, moment.context.deadline).moves[0] ?? play.example(view));
  const shown = isNew && idea ? [...lesson.shown, idea] : lesson.shown;
  const player = withLesson(moment.player, { ...lesson, shown });
  if (!move)
    return end(withoutLesson(player), game, [...result.facts, { kind: 'lesson', about: 'closing', game }]);
  return {
    ...result,
    player,
    memory: { ...(result.memory ?? moment.memory), hint: [move] },
    question: undefined,
    facts: [
      ...result.facts,
      { kind: 'lesson', about: 'idea', game, view, idea: isBare ? undefined : idea, move },
    ],
    opens: true,
  };
}

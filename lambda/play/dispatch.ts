import type { GameId } from '../engine/games.ts';
import { adjust, readSettings, set } from './adjustments.ts';
import { gameNamed } from './answers.ts';
import { type Command, isEnquiry } from './command.ts';
import { launch, noGame, otherGame, recap, start } from './deals.ts';
import { uncovered } from './face-down.ts';
import { GAMES } from './games.ts';
import { putBack } from './held-card.ts';
import { help, openBook, read } from './help.ts';
import { explainHint } from './hints.ts';
import { currentGame } from './player.ts';
import { recordFacts } from './records.ts';
import { notice, type Question } from './reply.ts';
import { isOver, type Sitting, say, sit } from './sitting.ts';
import { awaitTurn } from './step.ts';
import { atTable } from './table-commands.ts';
import { type Moment, NO_MEMORY, type Result } from './turn.ts';

const GOODBYE: Result = { facts: [notice('goodbye')], leaves: true };

function sittingAt(moment: Moment): Sitting | undefined {
  const saved = currentGame(moment.player);
  return saved && sit(moment, saved);
}

/** The question that stands whenever there is no move to make. */
export function standingQuestion(sitting: Sitting | undefined): Question | undefined {
  if (!sitting) return { kind: 'which-game' };
  if (!isOver(sitting)) return undefined;
  const about = sitting.play.result(sitting.view) ? 'new-game' : 'next-round';
  return { kind: 'offer', offer: { about }, command: { kind: 'next-round' } };
}

/** Carries out any command at any moment. `confirmed` is set when the player has just said yes to it. */
export function dispatch(moment: Moment, command: Command, confirmed = false): Result {
  if (command.kind === 'stop') return GOODBYE;
  if (moment.withholds?.(command)) return { facts: [], withheld: command };
  const sitting = sittingAt(moment);
  const { dropped } = moment.memory;
  if (dropped && command.kind !== 'launch') {
    const result = isEnquiry(command)
      ? dispatch({ ...moment, memory: NO_MEMORY }, command)
      : sitting && recap(sitting, false);
    return { memory: NO_MEMORY, ...result, facts: [notice(`dropped-${dropped}`), ...(result?.facts ?? [])] };
  }
  const waited = sitting && awaitTurn(sitting);
  if (waited?.facts.length) {
    const { player } = waited.sitting;
    const result =
      command.kind === 'launch'
        ? recap(waited.sitting, false)
        : dispatch({ ...moment, player }, command, confirmed);
    return { player, ...result, facts: [...waited.facts, ...result.facts], opens: true };
  }
  const outcome =
    aboutQuestion(moment, sitting, command) ??
    aroundGame(moment, sitting, command, confirmed) ??
    (sitting
      ? (uncovered(sitting, command) ?? atTable(sitting, command, confirmed))
      : noGame(moment, 'no-game'));
  if (!('kind' in outcome)) return outcome;
  return dispatch(
    command.kind === 'mistake' || KEEP_QUESTION.includes(outcome.kind) ? moment : withoutQuestion(moment),
    outcome,
  );
}

/** A command that comes to a plainer one has used up the open question, unless the plainer one is still about it. */
const KEEP_QUESTION: readonly Command['kind'][] = ['name', 'ask', 'not-understood'];

function withoutQuestion(moment: Moment): Moment {
  return { ...moment, memory: { ...moment.memory, question: undefined } };
}

/** Commands that answer, repeat or drop what was last asked. */
function aboutQuestion(
  moment: Moment,
  sitting: Sitting | undefined,
  command: Command,
): Result | Command | undefined {
  const { question } = moment.memory;
  const held = moment.memory.held ?? moment.memory.chosen;
  const open = question ?? standingQuestion(sitting);
  switch (command.kind) {
    case 'yes':
      return (
        agree(moment, open) ?? {
          facts: open || (sitting && asksOwn(sitting)) ? [] : [notice('nothing-asked')],
          question,
          manner: 'explained',
        }
      );
    case 'do-it':
      return open?.kind === 'offer' && open.command.kind === 'do-it' ? undefined : agree(moment, open);
    case 'no':
      return !question && open ? GOODBYE : say('okay');
    case 'decline':
      return held ? putBack(moment) : say('okay');
    case 'remark':
      return say(command.ofCards ? 'nothing-meant' : 'noted');
    case 'cancel':
      if (held) return putBack(moment);
      return question ? say('okay') : GOODBYE;
    case 'explain':
      if (
        sitting &&
        (question ? question.kind === 'offer' && question.command.kind === 'do-it' : moment.memory.why)
      )
        return explainHint(sitting);
      return question ? { facts: [], question, manner: 'explained' } : { kind: 'repeat' };
    case 'repeat':
      return { facts: sitting ? recap(sitting, false).facts : [], question, manner: 'again' };
    case 'look':
      return { facts: [], question, manner: 'again' };
    case 'think':
      return { facts: [notice('think')], question, manner: 'patient' };
    case 'thanks':
      return { facts: [notice('thanked')] };
    case 'define':
      return { facts: [{ kind: 'definition', game: moment.player.current, term: command.term }] };
    case 'not-understood':
      return { facts: [notice('not-understood')], question, missed: true };
    case 'browse':
    case 'resume':
    case 'keep-going':
      if (question?.kind !== 'read-on') return undefined;
      return read({
        ...question.page,
        index:
          command.kind === 'browse' && command.step < 0
            ? Math.max(0, question.page.index - 2)
            : question.page.index,
      });
    case 'name': {
      const game =
        open?.kind === 'which-game' && command.name.kind !== 'unclear' ? gameNamed(command.name) : undefined;
      return game && { kind: 'open-game', choice: { game } };
    }
    default:
      return undefined;
  }
}

/** The game ends its replies with a question of its own, such as "Play it, or keep it?". */
function asksOwn<G extends GameId>({ game, view }: Sitting<G>): boolean {
  return GAMES[game].voice.prompt?.(view) !== undefined;
}

function agree(moment: Moment, question: Question | undefined): Result | undefined {
  if (question?.kind === 'read-on') return read(question.page);
  if (question?.kind !== 'offer' && question?.kind !== 'proposal' && question?.kind !== 'perhaps')
    return undefined;
  return dispatch(withoutQuestion(moment), question.command, true);
}

/** Commands that need no game on the table. */
function aroundGame(
  moment: Moment,
  sitting: Sitting | undefined,
  command: Command,
  confirmed: boolean,
): Result | undefined {
  switch (command.kind) {
    case 'launch':
      return sitting ? launch(sitting) : noGame(moment, 'welcome');
    case 'new-game':
    case 'open-game':
      return start(moment, command.choice, { fresh: command.kind === 'new-game', confirmed });
    case 'other-game':
      return otherGame(moment);
    case 'games':
      return say('all-games');
    case 'menu':
      return { facts: [{ kind: 'menu', game: moment.player.current }] };
    case 'help':
      return help(moment, sitting, command.topic);
    case 'rules':
      return openBook(moment, 'rules', command.game, command.chapter);
    case 'tips':
      return openBook(moment, 'tips', command.game);
    case 'records':
      return { facts: recordFacts(moment, command.game) };
    case 'set':
      return set(moment, command.change);
    case 'adjust':
      return adjust(moment, command);
    case 'settings':
      return readSettings(command.names);
    case 'stale-touch':
      return say('stale-touch');
    default:
      return undefined;
  }
}

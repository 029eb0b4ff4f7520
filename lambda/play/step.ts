import type { EventOf, GameId, Level, MoveOf, TableOf, ViewOf } from '../engine/games.ts';
import { extend, type Seating, type Step, stepFrom, withComputers } from '../engine/runner.ts';
import type { CommonFact, Policy } from './contract.ts';
import { GAMES } from './games.ts';
import { MOVE_LIMIT, moveCount } from './history.ts';
import { currentGame, type SavedGame, withGame, withOldGame } from './player.ts';
import { dayWon, effortAfterMove, recordMove, winFacts } from './records.ts';
import { type Fact, notice, type Question } from './reply.ts';
import { isOver, refusal, type Sitting, sit, told } from './sitting.ts';
import { teach } from './tips.ts';
import type { Result } from './turn.ts';

/** Makes a policy's moves until it stops or the deal ends. */
export function follow<G extends GameId>(seating: Seating<G>, from: Step<G>, policy: Policy<G>): Step<G> {
  const { rules, seat } = seating;
  let step = from;
  while (isToAct(seating, step.table)) {
    const move = policy({ view: rules.view(step.table, seat), moves: step.moves, events: step.events });
    if (!move) break;
    step = extend(seating, step, [move]);
  }
  return step;
}

/** The table that a question is about: in mid-chain, as the earlier parts would leave it, less what they would show. */
export function viewAsked<G extends GameId>(
  sitting: Sitting<G>,
  question: Question<G> | undefined,
): ViewOf<G> {
  if (!question || !('after' in question) || !question.after) return sitting.view;
  const { table, events } = extend(sitting, stepFrom<G>(sitting.saved.table), question.after);
  const view = sitting.rules.view(table, sitting.seat);
  return sitting.play.veil?.(view, events) ?? view;
}

export function proposalAt<G extends GameId>(sitting: Sitting<G>): Question<G> | undefined {
  const proposal = isToAct(sitting, sitting.saved.table) && sitting.play.propose?.(sitting.view);
  return proposal ? { kind: 'proposal', ...proposal } : undefined;
}

/** Whether the table waits for this seat. Among people, it may wait for another. */
function isToAct<G extends GameId>({ rules, seat }: Seating<G>, table: TableOf<G>): boolean {
  return rules.toAct(table).includes(seat);
}

/**
 * Keeps the player's moves, and all that follows from them, as one step that one undo takes back. A `skipping` policy
 * makes the rest of the player's moves.
 */
export function commit<G extends GameId>(before: Sitting<G>, own: Step<G>, skipping?: Policy<G>): Result {
  const { play, saved } = before;
  const sequel = play.followUp?.(own.table, own.events, before.player.settings) ?? [];
  const answered = computersAfter(before, extend(before, own, sequel));
  // Nothing hangs on skipped moves, so the computers need not think about theirs.
  const step = skipping ? playOn(before, answered, skipping, 'easy') : playForced(before, answered);
  if (moveCount(saved) + step.moves.length > MOVE_LIMIT) {
    return { facts: refusal(notice('move-limit')).facts, question: { kind: 'way-out' } };
  }
  const moved = {
    ...saved,
    steps: [...saved.steps, step.moves],
    table: step.table,
    undone: undefined,
    effort: effortAfterMove(before, saved),
  };
  const player = recordMove(withOldGame(before.player, before.game, null), moved);
  const after = sit({ ...before, player }, moved);
  const remarks = isToAct(after, step.table) ? (play.remarks?.(after.view, step.events) ?? []) : [];
  const happened = {
    ...happenedIn(answered, step),
    ...(skipping && isOver(after) && { skipped: true as const }),
  };
  const proposal = proposalAt(after);
  const result: Result = {
    player,
    memory: { cursor: before.memory.cursor, moved: true },
    facts: [
      ...told(after, happened, ...remarks),
      ...winFacts(before.player, player, moved),
      ...dayWon(before.player, player, before.game),
    ],
    // An offer comes when it first can, and not again after every move.
    question: proposal && !proposalAt(before) ? proposal : undefined,
    opens: Boolean(play.opponentsPart?.(step.events).length),
  };
  return isToAct(after, step.table) ? teach(after, step.events, result) : result;
}

/** `asked` is the step as it was before any move was made for the player. */
function happenedIn<G extends GameId>(asked: Step<G>, { moves, events }: Step<G>): CommonFact<G> {
  return {
    kind: 'happened',
    events,
    ...(moves.length > asked.moves.length && { forcedFrom: asked.events.length }),
  };
}

/** Makes a policy's moves, and the computers' between them, until it stops or someone else must act. */
function playOn<G extends GameId>(
  sitting: Sitting<G>,
  from: Step<G>,
  policy: Policy<G>,
  level?: Level,
): Step<G> {
  const step = follow(sitting, from, policy);
  return step === from ? step : playOn(sitting, computersAfter(sitting, step, level), policy, level);
}

function playForced<G extends GameId>(sitting: Sitting<G>, step: Step<G>): Step<G> {
  const { forced } = sitting.play;
  return forced && sitting.player.settings.playForced
    ? playOn(sitting, step, ({ view }) => forced(view) ?? null)
    : step;
}

export function makeMoves<G extends GameId>(sitting: Sitting<G>, moves: readonly MoveOf<G>[]): Result {
  return commit(sitting, extend(sitting, stepFrom<G>(sitting.saved.table), moves));
}

function computersAfter<G extends GameId>(
  sitting: Sitting<G>,
  step: Step<G>,
  level = sitting.player.settings.level,
): Step<G> {
  const { bot } = GAMES[sitting.game];
  return bot ? withComputers(sitting, step, bot, level, sitting.context.deadline) : step;
}

/** Lets the computers play when it is not the person's turn: after a deal, or in a game set up from a position. */
export function awaitTurn<G extends GameId>(
  before: Sitting<G>,
): { sitting: Sitting<G>; facts: Fact[]; events: readonly EventOf<G>[] } {
  const { table, moves, events } = computersAfter(before, stepFrom<G>(before.saved.table));
  if (moves.length === 0) return { sitting: before, facts: [], events };
  const { steps } = before.saved;
  const moved = {
    ...before.saved,
    steps: [...steps.slice(0, -1), [...(steps.at(-1) ?? []), ...moves]],
    table,
  };
  const keep = before.rules.toAct(table).length === 0 ? recordMove : withGame;
  const player = keep(before.player, moved);
  const sitting = sit({ ...before, player }, currentGame(player) as SavedGame<G>);
  return { sitting, facts: told(sitting, { kind: 'happened', events }), events };
}

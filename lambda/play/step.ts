import { type EventOf, type GameId, type MoveOf, RULES, type TableOf, type ViewOf } from '../engine/games.ts';
import type { Policy } from './game.ts';
import { advance, MOVE_LIMIT, moveCount } from './history.ts';
import { recordMove } from './records.ts';
import { notice, type Question } from './reply.ts';
import { isOver, refusal, type Sitting, sit, told } from './sitting.ts';
import { teach } from './teaching.ts';
import type { Result } from './turn.ts';

/** The moves of one utterance, not yet kept. */
export interface Step<G extends GameId> {
  readonly table: TableOf<G>;
  readonly moves: readonly MoveOf<G>[];
  readonly events: readonly EventOf<G>[];
}

export function beginStep<G extends GameId>({ saved }: Sitting<G>): Step<G> {
  return { table: saved.table, moves: [], events: [] };
}

export function extend<G extends GameId>(game: G, step: Step<G>, moves: readonly MoveOf<G>[]): Step<G> {
  const { table, events } = advance(game, step.table, moves);
  return { table, moves: [...step.moves, ...moves], events: [...step.events, ...events] };
}

/** Makes a policy's moves until it stops or the deal ends. */
export function follow<G extends GameId>(game: G, from: Step<G>, policy: Policy<G>): Step<G> {
  const rules = RULES[game];
  let step = from;
  while (!rules.isOver(step.table)) {
    const move = policy({ view: rules.view(step.table), moves: step.moves, events: step.events });
    if (!move) break;
    step = extend(game, step, [move]);
  }
  return step;
}

/** The table that a question is about: in mid-chain, as the earlier parts would leave it, less what they would show. */
export function viewAsked<G extends GameId>(
  sitting: Sitting<G>,
  question: Question<G> | undefined,
): ViewOf<G> {
  if (!question || !('after' in question) || !question.after) return sitting.view;
  const { table, events } = extend(sitting.game, beginStep(sitting), question.after);
  return sitting.play.veil(RULES[sitting.game].view(table), events);
}

export function proposalAt<G extends GameId>(sitting: Sitting<G>): Question<G> | undefined {
  const proposal = isOver(sitting) ? null : sitting.play.propose(sitting.view);
  return proposal ? { kind: 'proposal', ...proposal } : undefined;
}

/** Keeps the player's moves, and all that follows from them, as one step that one undo takes back. */
export function commit<G extends GameId>(before: Sitting<G>, own: Step<G>): Result {
  const { game, play, saved, context } = before;
  const step = extend(
    game,
    own,
    play.followUp(own.table, own.events, before.player.settings, context.deadline),
  );
  if (moveCount(saved) + step.moves.length > MOVE_LIMIT) {
    return { facts: refusal(notice('move-limit')).facts, question: { kind: 'way-out' } };
  }
  const moved = { ...saved, steps: [...saved.steps, step.moves], table: step.table };
  const player = recordMove(before.player, moved);
  const after = sit({ ...before, player }, moved);
  const remarks = isOver(after) ? [] : play.remarks(after.view, step.events);
  const proposal = proposalAt(after);
  return teach(after, step.events, {
    player,
    memory: { cursor: before.memory.cursor, moved: true },
    facts: told(after, { kind: 'happened', events: step.events }, ...remarks),
    // An offer comes when it first can, and not again after every move.
    question: proposal && !proposalAt(before) ? proposal : undefined,
    opens: play.opponentsPart(step.events).length > 0,
  });
}

export function makeMoves<G extends GameId>(sitting: Sitting<G>, moves: readonly MoveOf<G>[]): Result {
  return commit(sitting, extend(sitting.game, beginStep(sitting), moves));
}

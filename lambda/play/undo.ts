import type { GameId, MoveOf } from '../engine/games.ts';
import type { Command } from './command.ts';
import { putBack } from './held-card.ts';
import { openingSteps, recentEvents, rewound, tablesOf } from './history.ts';
import { type MovePhrase, pileName } from './names.ts';
import { currentGame, withGame } from './player.ts';
import { type Fact, notice } from './reply.ts';
import { refusal, type Sitting, say, sit, told } from './sitting.ts';
import { makeMoves } from './step.ts';
import type { Result } from './turn.ts';

/** How many moves are kept for "redo", which bounds the session's size. */
const MOST_UNDONE = 200;

function goBack<G extends GameId>(
  sitting: Sitting<G>,
  stepsKept: number,
  tell: (after: Sitting<G>) => Fact[],
): Result {
  const saved = rewound(sitting.saved, stepsKept);
  const player = withGame(sitting.player, saved);
  const steps = [...sitting.saved.steps.slice(stepsKept), ...(sitting.memory.undone ?? [])];
  let moves = 0;
  const undone = steps.filter((step) => {
    moves += step.length;
    return moves <= MOST_UNDONE;
  });
  return { player, memory: { undone }, facts: tell(sit({ ...sitting, player }, saved)), opens: true };
}

export function undo<G extends GameId>(sitting: Sitting<G>, count = 1): Result {
  const made = sitting.saved.steps.length;
  const steps = Math.min(made - openingSteps(sitting.saved), Math.max(1, count));
  if (steps <= 0) return refusal(notice('nothing-to-undo'));
  if (steps > 1)
    return goBack(sitting, made - steps, (after) => [
      { kind: 'went-back', steps },
      ...told(after, { kind: 'recap' }),
    ]);
  const [events] = recentEvents(sitting.saved, 1);
  return goBack(sitting, made - 1, (after) => told(after, { kind: 'undone', events }));
}

export function redo<G extends GameId>(sitting: Sitting<G>): Result {
  // Undone steps are forgotten whenever the table or the game changes, so they are this table's.
  const [step, ...undone] = (sitting.memory.undone ?? []) as readonly (readonly MoveOf<G>[])[];
  if (!step) return refusal(notice('nothing-to-redo'));
  const result = makeMoves(sitting, step);
  // A setting changed since may have added moves, and the later steps were not made on that table.
  const isSame = result.player && currentGame(result.player)?.steps.at(-1)?.length === step.length;
  return isSame ? { ...result, memory: { ...result.memory, undone } } : result;
}

/** A correction swaps a card just picked up. Otherwise it is taken as it stands only when what it corrects moved nothing. */
export function correct<G extends GameId>(sitting: Sitting<G>, meant: Command | undefined): Result | Command {
  const { moved, held, question, misses } = sitting.memory;
  if (held && !(meant && (misses || question))) {
    const phrase = meant && phraseIn(meant);
    return phrase && !phrase.to ? { kind: 'select', phrase } : putBack(sitting);
  }
  if (!moved && meant) return insteadOfHint(sitting, meant) ?? meant;
  if (sitting.saved.steps.length === 0 || (!moved && (question || misses))) return say('okay');
  return { facts: [], question: { kind: 'offer', offer: { about: 'undo' }, command: { kind: 'undo' } } };
}

/** At a hint to discard, "no, the eight" and "no, pile two" change one part of that discard. */
function insteadOfHint<G extends GameId>({ memory, play }: Sitting<G>, meant: Command): Command | undefined {
  const [move, ...more] = (memory.hint ?? []) as readonly MoveOf<G>[];
  if (!move || more.length > 0 || meant.kind !== 'name' || meant.name.kind === 'unclear') return undefined;
  const { card, from, to } = play.name(move);
  const isDiscard = to?.kind === 'pile' && to.pile === 'discard';
  if (meant.name.kind === 'card')
    return isDiscard && meant.name.rank !== 'wild'
      ? { kind: 'move', phrases: [{ card: meant.name, to: pileName('discard') }] }
      : undefined;
  if (!to || !play.takesCards(meant.name)) return undefined;
  return {
    kind: 'move',
    phrases: [
      {
        card,
        from,
        to: isDiscard && meant.name.pile === 'any' ? { ...meant.name, pile: 'discard' } : meant.name,
      },
    ],
  };
}

function phraseIn(command: Command): MovePhrase | undefined {
  if (command.kind === 'move') return command.phrases[0];
  if (command.kind !== 'name') return undefined;
  return command.name.kind === 'pile' ? { from: command.name } : { card: command.name };
}

export function replayDeal<G extends GameId>(sitting: Sitting<G>, confirmed: boolean): Result {
  const { saved, play, view } = sitting;
  if (!confirmed && saved.steps.length > 0 && !play.result(view)) {
    return {
      facts: [],
      question: { kind: 'offer', offer: { about: 'replay' }, command: { kind: 'replay' } },
    };
  }
  return goBack(sitting, openingSteps(saved), (after) => [
    notice('replaying'),
    ...told(after, { kind: 'recap' }),
  ]);
}

export function takeBack<G extends GameId>(sitting: Sitting<G>): Result {
  const { saved, play, context } = sitting;
  if (!play.lastWinnable) return say('no-way-back');
  const kept = play.lastWinnable(tablesOf(saved), context.deadline);
  if (kept === null) return { ...say('never-winnable'), question: { kind: 'way-out' } };
  const steps = saved.steps.length - kept;
  if (steps === 0) return say('still-winnable');
  return goBack(sitting, kept, (after) => [
    { kind: 'went-back', steps, winnable: true },
    ...told(after, { kind: 'recap' }),
  ]);
}

// Looking back with the solver, which sees the hidden cards. A game that it has helped is marked for the records.

import type { GameId, MoveOf } from '../engine/games.ts';
import type { Hindsight } from './contract.ts';
import { GAMES } from './games.ts';
import { offerHint, playHint } from './hints.ts';
import { tablesOf } from './history.ts';
import { readSteps, savedGame, withGame, writeSteps } from './player.ts';
import { type Fact, notice } from './reply.ts';
import { isOver, type Sitting, say, sit, told } from './sitting.ts';
import type { Result } from './turn.ts';
import { goBack } from './undo.ts';

function helped<G extends GameId>(sitting: Sitting<G>): Sitting<G> {
  const saved = { ...sitting.saved, helped: true as const };
  return sit({ ...sitting, player: withGame(sitting.player, saved) }, saved);
}

export function chances<G extends GameId>(sitting: Sitting<G>): Result {
  return { facts: told(sitting, sitting.play.chances(sitting.saved.table, sitting.context.deadline)) };
}

export function wentWrong<G extends GameId>(sitting: Sitting<G>): Result {
  const { saved, play, context } = sitting;
  if (!play.hindsight) return say('no-way-back');
  const { fact, isLost } = play.hindsight.review(saved.start, saved.steps, context.deadline);
  const facts = told(sitting, fact);
  if (!isLost) return { facts };
  const question = {
    kind: 'offer',
    offer: { about: 'take-me-back' },
    command: { kind: 'take-me-back' },
  } as const;
  return { facts, player: helped(sitting).player, question };
}

/** The losing move is named, unless the player has just heard it and said yes to going back. */
export function takeBack<G extends GameId>(sitting: Sitting<G>, confirmed: boolean): Result {
  const { saved, play, context } = sitting;
  if (!play.hindsight) return say('no-way-back');
  const tables = tablesOf(saved);
  const kept = play.hindsight.lastWinnable(tables, context.deadline);
  if (kept === null) return { ...say('never-winnable'), question: { kind: 'way-out' } };
  const steps = saved.steps.length - kept;
  if (steps === 0) return say('still-winnable');
  const review = confirmed
    ? undefined
    : play.hindsight.review(tables[kept], [saved.steps[kept]], context.deadline);
  return goBack(helped(sitting), kept, (after) => [
    ...(review?.isLost ? told(after, review.fact) : []),
    { kind: 'went-back', steps, winnable: true },
    ...told(after, { kind: 'recap' }),
  ]);
}

export function showWin<G extends GameId>(sitting: Sitting<G>): Result {
  const { hindsight } = sitting.play;
  if (!hindsight) return say('no-way-back');
  const win = hindsight.win(sitting.saved.table, sitting.context.deadline);
  if ('fact' in win) return { facts: told(sitting, win.fact) };
  const shown = helped(sitting);
  return { ...offerLine(shown, hindsight, win.line, notice('looking-at-all')), player: shown.player };
}

function offerLine<G extends GameId>(
  sitting: Sitting<G>,
  hindsight: Hindsight<G>,
  line: readonly MoveOf<G>[],
  ...first: Fact[]
): Result {
  const lead = hindsight.lead(sitting.saved.table, line);
  const result = offerHint(sitting, lead, ...first);
  const rest = writeSteps(GAMES[sitting.game].codec, [line.slice(lead.moves.length)]);
  return { ...result, memory: { ...result.memory, line: rest } };
}

/** "Do it". While a win is being shown, its next part is offered straight away. */
export function doIt<G extends GameId>(sitting: Sitting<G>): Result {
  const { memory, game, play } = sitting;
  const result = playHint(sitting);
  const saved = result.player && savedGame(result.player, game);
  if (!saved || !memory.hint || !memory.line || !play.hindsight) return result;
  const after = sit({ ...sitting, ...result }, saved);
  if (isOver(after)) return result;
  // Safe cards may have gone up by themselves, and then the line no longer fits the table.
  const isOnLine = saved.steps.at(-1)?.length === memory.hint.length;
  const next = isOnLine
    ? offerLine(after, play.hindsight, readSteps(GAMES[game].codec, memory.line)[0])
    : showWin(after);
  return { ...result, ...next, facts: [...result.facts, ...next.facts] };
}

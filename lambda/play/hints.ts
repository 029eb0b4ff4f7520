// The coach. It is handed only the player's view, so nothing that it says can hang on a hidden card.

import type { GameId, MoveOf } from '../engine/games.ts';
import { extend, stepFrom } from '../engine/runner.ts';
import type { FactOf, Hint } from './contract.ts';
import type { ClearPhrase } from './names.ts';
import { type Fact, notice, type Question } from './reply.ts';
import { type Sitting, told } from './sitting.ts';
import { commit, follow } from './step.ts';
import type { Result } from './turn.ts';

const DO_IT: Question = { kind: 'offer', offer: { about: 'hint' }, command: { kind: 'do-it' } };

export function offerHint<G extends GameId>(
  sitting: Sitting<G>,
  { moves, fact, why, drawsOn }: Hint<G>,
  ...first: Fact[]
): Result {
  const facts = [...first, ...told(sitting, fact)];
  // With opponents, the only time that no move helps is when it is their turn.
  if (moves.length === 0) return sitting.rules.seats ? { facts } : { facts, question: { kind: 'way-out' } };
  const memory = { ...sitting.memory, held: undefined, line: undefined, hint: moves, why, drawsOn };
  return { facts, memory, question: DO_IT };
}

export function hint<G extends GameId>(sitting: Sitting<G>): Result {
  return offerHint(sitting, sitting.play.hint(sitting.view, sitting.context.deadline));
}

/** Plays the hint that was given. With none given it only gives one, since no move is made unheard. */
export function playHint<G extends GameId>(sitting: Sitting<G>): Result {
  // A hint is forgotten whenever the table or the game changes, so it is one of this game's.
  const moves = sitting.memory.hint as readonly MoveOf<G>[] | undefined;
  if (!moves) return hint(sitting);
  const { play, memory, context } = sitting;
  const step = extend(sitting, stepFrom<G>(sitting.saved.table), moves);
  const drawOn = memory.drawsOn && play.drawOn?.(context.deadline);
  const result = commit(sitting, drawOn ? follow(sitting, step, drawOn) : step);
  return { ...result, memory: { ...result.memory, why: memory.why } };
}

/** "Why?", at a hint or just after playing one. */
export function explainHint<G extends GameId>(sitting: Sitting<G>): Result {
  const { why, hint: moves } = sitting.memory;
  return why ? { facts: told(sitting, why as FactOf<G>), question: moves && DO_IT } : hint(sitting);
}

/** "Should I?" holds the move against the hint. Undefined when the phrase is not a move that can be made. */
export function advise<G extends GameId>(sitting: Sitting<G>, phrase: ClearPhrase): Result | undefined {
  const { play, view, context } = sitting;
  if (play.judge) {
    const best = play.hint(view, context.deadline);
    const verdict = best.moves.length > 0 && play.judge(view, phrase, best.moves[0]);
    return verdict ? offerHint(sitting, best, notice(`advice-${verdict}`)) : undefined;
  }
  if (phrase.call?.verb === 'draw') return adviseDraw(sitting);
  const reading = play.interpret(view, phrase);
  if (!('move' in reading)) return undefined;
  const best = play.hint(view, context.deadline);
  if (best.moves.length === 0) return offerHint(sitting, best);
  // A place that the player did not name is left to the hint.
  const isPlaced = phrase.to?.kind === 'card' || phrase.to?.number !== undefined;
  const key = (move: MoveOf<G>): string => {
    const { card, from, to } = play.name(move);
    return JSON.stringify([card, from, isPlaced || to?.kind !== 'pile' ? to : to.pile]);
  };
  const place = best.moves.map(key).indexOf(key(reading.move));
  const saying = (verdict: 'yes' | 'either' | 'later' | 'wait' | 'no'): Result =>
    offerHint(sitting, best, notice(`advice-${verdict}`));
  if (place === 0) return saying('yes');
  if (play.isSafe?.(view, reading.move)) return saying('either');
  if (place > 0) return saying('later');
  const onlyDraws = best.moves.every((move) => !play.name(move).to);
  return saying(onlyDraws ? 'wait' : 'no');
}

/** Where drawing is a batch, and no phrase names it. */
function adviseDraw<G extends GameId>(sitting: Sitting<G>): Result {
  const { play, rules, view, context } = sitting;
  const plan = play.plan(view, { kind: 'draw' }, false);
  if ('refused' in plan) return { facts: told(sitting, ...plan.refused) };
  const draw = 'policy' in plan && plan.policy({ view, moves: [], events: [] });
  const best = play.hint(view, context.deadline);
  if (!draw || best.moves.length === 0) return offerHint(sitting, best);
  const isBest = rules.formatMove(draw) === rules.formatMove(best.moves[0]);
  return offerHint(sitting, best, notice(isBest ? 'advice-yes' : 'advice-no'));
}

import type { GameId, ViewOf } from '../engine/games.ts';
import { extend, type Step, stepFrom } from '../engine/runner.ts';
import { type Batch, type Command, type CommandOf, NOT_UNDERSTOOD, type Sequel } from './command.ts';
import type { Play, Reading } from './contract.ts';
import { IT, type MovePhrase, phraseFor } from './names.ts';
import { clarify, clarifyBatch, obstructed, proposing } from './phrases.ts';
import { currentGame } from './player.ts';
import { notice } from './reply.ts';
import { isOver, refusal, type Sitting, sit, told } from './sitting.ts';
import { commit, follow, makeMoves } from './step.ts';
import type { Result } from './turn.ts';

/**
 * Plays one phrase, or a chain of them, all or none.
 *
 * A chain is read against the cards that were known when it was said: if a refusal could hang on a card
 * that an earlier part turned up, it would give that card away. A part that can only mean such a card
 * ("stock, then stock") is read against the real table, and so the parts before it stand whatever comes.
 */
export function playPhrases<G extends GameId>(sitting: Sitting<G>, command: CommandOf<'move'>): Result {
  const gathered = gather(sitting, command);
  if (gathered) return gathered;
  const { game, play, memory } = sitting;
  const phrases = [...command.phrases];
  let step = stepFrom<G>(sitting.saved.table);
  let settled: Step<G> | undefined;

  for (const [index, said] of command.phrases.entries()) {
    const real = sitting.rules.view(step.table, sitting.seat);
    if (sitting.rules.isOver(real)) break;
    const veiled = play.veil?.(real, step.events) ?? real;
    if (settled || (veiled !== real && meansNewCard(play, veiled, real, said))) settled = step;
    const view = settled ? real : veiled;

    const held = index === 0 && memory.held ? phraseFor(memory.held) : undefined;
    const focus =
      index === 0 ? (held ?? memory.focus) : play.mentions({ kind: 'happened', events: step.events }, real);
    const meant: MovePhrase = held && !said.card && !said.from ? { ...said, card: IT } : said;
    const clear = clarify(meant, focus);
    const reading: Reading<G> = 'part' in clear ? clear : play.interpret(view, clear.phrase);
    if ('phrase' in clear) phrases[index] = clear.phrase;
    if ('move' in reading) {
      step = extend(sitting, step, [reading.move]);
      continue;
    }

    const done = settled ? index : 0;
    const stop = obstructed(
      { game, view },
      reading,
      { ...command, phrases: phrases.slice(done) },
      index - done,
    );
    return settled ? stopPartWay(sitting, settled, stop) : index > 0 ? stopMidChain(stop, step) : stop;
  }

  return command.sequel ? goOn(sitting, step, command.sequel) : commit(sitting, step);
}

/** Adds to the cards chosen for a move of several, and makes it with the last. Undefined when no such move is due. */
function gather<G extends GameId>(sitting: Sitting<G>, command: CommandOf<'move'>): Result | undefined {
  const { play, view, memory } = sitting;
  const phrases = command.phrases.map((said) => clarify(said, memory.focus));
  if (!phrases.every((clear) => 'phrase' in clear)) return undefined;
  const gathered = play.gather?.(
    view,
    memory.chosen ?? [],
    phrases.map(({ phrase }) => phrase),
  );
  if (!gathered) return undefined;
  if ('move' in gathered) return makeMoves(sitting, [gathered.move]);
  if ('refused' in gathered) return obstructed(sitting, gathered, command);
  const { chosen, facts, unsettled } = gathered;
  const asked =
    unsettled &&
    obstructed(
      sitting,
      { part: 'card', doubt: unsettled.doubt },
      { kind: 'move', phrases: [unsettled.phrase] },
    );
  return {
    ...asked,
    facts: told(sitting, ...facts),
    memory: { ...memory, chosen: chosen.length > 0 ? chosen : undefined },
  };
}

/** Asks before making a move that may not have been meant. If it could not be made, it was probably no order. */
export function check<G extends GameId>(sitting: Sitting<G>, said: MovePhrase): Result | Command {
  const { held, focus } = sitting.memory;
  const clear = clarify(said, held ? phraseFor(held) : focus);
  const reading = 'phrase' in clear && sitting.play.interpret(sitting.view, clear.phrase);
  if (!reading || !('move' in reading)) return NOT_UNDERSTOOD;
  return obstructed(
    sitting,
    { perhaps: { ...clear.phrase, implied: undefined }, guess: reading.move, because: [] },
    { kind: 'unsure', phrase: said },
  );
}

/** The same for a batch. */
export function checkBatch<G extends GameId>(
  sitting: Sitting<G>,
  { batch }: CommandOf<'unsure-batch'>,
): Result | Command {
  const { play, view } = sitting;
  const plan = play.plan(view, batch, false);
  if ('proposal' in plan) return proposing(plan.proposal);
  if ('phrase' in plan) return check(sitting, plan.phrase);
  if ('refused' in plan || !plan.policy({ view, moves: [], events: [] })) return NOT_UNDERSTOOD;
  return { facts: [], question: { kind: 'offer', offer: { about: 'batch', batch }, command: batch } };
}

function meansNewCard<G extends GameId>(
  play: Play<G>,
  veiled: ViewOf<G>,
  real: ViewOf<G>,
  { card, from }: MovePhrase,
): boolean {
  if (card) return card.kind === 'it';
  return (
    from?.kind === 'pile' &&
    'refused' in play.pick(veiled, { from }) &&
    !('refused' in play.pick(real, { from }))
  );
}

/** Of a refusal only the cause is told: what else would work there is not true of the table as it stands. */
function stopMidChain<G extends GameId>(stop: Result, step: Step<G>): Result {
  const { facts, question } = stop;
  if (question?.kind === 'perhaps' || (question?.kind === 'part' && question.doubt)) {
    return { facts, question: { ...question, after: step.moves } };
  }
  return stop.missed ? { ...stop, facts: [facts[0], notice('nothing-moved'), facts[1]] } : stop;
}

function stopPartWay<G extends GameId>(sitting: Sitting<G>, step: Step<G>, stop: Result): Result {
  const kept = commit(sitting, step);
  const saved = kept.player && currentGame(kept.player);
  if (!saved || kept.opens || isOver(sit(sitting, saved))) return kept;
  return { ...kept, facts: [...kept.facts, ...stop.facts], question: stop.question ?? kept.question };
}

/** The move stands even if its sequel cannot follow, since why not may hang on a card that the move turned up. */
function goOn<G extends GameId>(sitting: Sitting<G>, step: Step<G>, sequel: Sequel): Result {
  const { game, play } = sitting;
  const view = sitting.rules.view(step.table, sitting.seat);
  const plan = play.plan(view, { kind: sequel }, false);
  if ('policy' in plan) return commit(sitting, follow(sitting, step, plan.policy));
  const facts = 'refused' in plan ? told({ game, view }, ...plan.refused) : [];
  return stopPartWay(sitting, step, 'proposal' in plan ? proposing(plan.proposal) : { facts });
}

export function playBatch<G extends GameId>(sitting: Sitting<G>, batch: Batch, confirmed: boolean): Result {
  const clear = clarifyBatch(batch);
  if ('part' in clear) return obstructed(sitting, clear, batch);
  const plan = sitting.play.plan(sitting.view, clear, confirmed);
  if ('refused' in plan) return obstructed(sitting, plan, batch);
  if ('phrase' in plan) return playPhrases(sitting, { kind: 'move', phrases: [plan.phrase] });
  if ('proposal' in plan) return proposing(plan.proposal);
  const step = follow(sitting, stepFrom<G>(sitting.saved.table), plan.policy);
  return step.moves.length > 0
    ? commit(sitting, step, plan.skips && plan.policy)
    : refusal(...told(sitting, plan.idle));
}

import type { GameId, MoveOf } from '../engine/games.ts';
import type { Command } from './command.ts';
import { recap } from './deals.ts';
import { putBack } from './held-card.ts';
import { openingSteps, recentEvents, rewound } from './history.ts';
import { type MovePhrase, pileName } from './names.ts';
import { currentGame, oldGameBack, savedGame, withGame } from './player.ts';
import { type Fact, notice } from './reply.ts';
import { refusal, type Sitting, say, sit, told } from './sitting.ts';
import { makeMoves } from './step.ts';
import type { Result } from './turn.ts';
import { NO_MEMORY } from './turn.ts';

export function goBack<G extends GameId>(
  sitting: Sitting<G>,
  stepsKept: number,
  tell: (after: Sitting<G>) => Fact[],
): Result {
  const { steps, undone = [] } = sitting.saved;
  const saved = {
    ...rewound(sitting.saved, stepsKept),
    undone: [...steps.slice(stepsKept), ...undone],
    ...(sitting.play.undoHelps && stepsKept < steps.length && { helped: true as const }),
  };
  const player = withGame(sitting.player, saved);
  return { player, memory: NO_MEMORY, facts: tell(sit({ ...sitting, player }, saved)), opens: true };
}

export function undo<G extends GameId>(sitting: Sitting<G>, count = 1): Result | Command {
  const { chosen } = sitting.memory;
  if (chosen) return { kind: 'move', phrases: [{ call: { verb: 'keep', cards: chosen.slice(-count) } }] };
  const made = sitting.saved.steps.length;
  const steps = Math.min(made - openingSteps(sitting.saved), Math.max(1, count));
  if (steps <= 0 && oldGameBack(sitting.player, sitting.game))
    return {
      facts: [],
      question: { kind: 'offer', offer: { about: 'old-game' }, command: { kind: 'old-game' } },
    };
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
  const [step, ...undone] = sitting.saved.undone ?? [];
  if (!step) return refusal(notice('nothing-to-redo'));
  const result = makeMoves(sitting, step);
  const saved = result.player && savedGame(result.player, sitting.game);
  // A setting changed since may have added moves, and the later steps were not made on that table.
  if (!result.player || saved?.steps.at(-1)?.length !== step.length) return result;
  return { ...result, player: withGame(result.player, { ...saved, undone }) };
}

export function oldGame<G extends GameId>(sitting: Sitting<G>): Result {
  const player = oldGameBack(sitting.player, sitting.game);
  const saved = player && currentGame(player);
  if (!saved) return refusal(notice('nothing-to-undo'));
  const { facts, question } = recap(sit({ ...sitting, player }, saved), true);
  return { player, memory: NO_MEMORY, facts: [notice('old-game'), ...facts], question, opens: true };
}

/** A correction swaps a card just picked up. Otherwise it is taken as it stands only when what it corrects moved nothing. */
export function correct<G extends GameId>(sitting: Sitting<G>, meant: Command | undefined): Result | Command {
  const { moved, held, chosen, question, misses } = sitting.memory;
  if (chosen && !misses && !question) {
    const { card, call } = (meant && phraseIn(meant)) ?? {};
    const cards = card?.kind === 'card' ? [card] : call?.verb === 'pass' ? call.cards : undefined;
    return { kind: 'move', phrases: [{ call: { verb: 'pass', cards, kept: chosen.slice(-1) } }] };
  }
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

import type { GameId } from '../engine/games.ts';
import type { Command } from './command.ts';
import { dispatch, sittingAt, standingQuestion } from './dispatch.ts';
import { GAMES } from './games.ts';
import type { Memory } from './memory.ts';
import type { ClearPhrase } from './names.ts';
import type { Player } from './player.ts';
import type { Fact, Prompt, Told } from './reply.ts';
import { viewAsked } from './step.ts';
import { example, learned } from './teaching.ts';
import type { Context, Turn } from './turn.ts';

const MISSES_BEFORE_EXAMPLE = 2;
/** After these, a correction is still about the move before them. */
const ASIDES: readonly Command['kind'][] = [
  'repeat',
  'look',
  'think',
  'thanks',
  'define',
  'explain',
  'history',
  'mistake',
  'not-understood',
];

/** One exchange: what the player asked for, and all that comes of it. It reads and writes nothing. */
export function converse(player: Player, memory: Memory, command: Command, context: Context): Turn {
  const knowing = learned(player, command);
  const result = dispatch({ player: knowing, memory, context }, command);
  const changed = result.player ?? knowing;
  const after = changed === player ? player : { ...changed, lastSeen: context.now };
  const kept = result.memory ?? memory;
  const sitting = sittingAt({ player: after, memory: kept, context });

  const misses = result.missed ? (memory.misses ?? 0) + 1 : 0;
  const needsExample = sitting && misses >= MISSES_BEFORE_EXAMPLE && !result.question && !context.touched;
  const facts = [...result.facts, ...(needsExample ? example(sitting) : [])];

  const mention = lastMention(facts);
  const movePrompt: Prompt = { kind: kept.held ? 'place' : result.opens ? 'turn' : 'next' };
  const prompt = result.leaves ? null : (result.question ?? standingQuestion(sitting) ?? movePrompt);
  const manner =
    result.manner ?? (result.question && misses >= MISSES_BEFORE_EXAMPLE ? 'explained' : undefined);
  return {
    player: after,
    mustSave: (['current', 'games', 'records', 'settings'] as const).some(
      (field) => after[field] !== player[field],
    ),
    memory: {
      ...kept,
      question: result.question,
      misses,
      moved: kept.moved && (after.games !== player.games || ASIDES.includes(command.kind)),
      focus: mention ?? kept.focus,
      listed: ASIDES.includes(command.kind) ? kept.listed : listedIn(facts),
      // "Do it" must not play a hint that was turned down, or that other cards have been spoken of since.
      hint: mention || command.kind === 'no' || command.kind === 'cancel' ? undefined : kept.hint,
    },
    reply: {
      facts,
      prompt,
      sight: sitting ? { game: sitting.game, view: viewAsked(sitting, result.question) } : null,
      manner,
    },
    refused: result.refused,
  };
}

function lastMention(facts: readonly Fact[]): ClearPhrase | undefined {
  return facts.map((fact) => (fact.kind === 'told' ? mentionIn(fact) : undefined)).findLast(Boolean);
}

function mentionIn<G extends GameId>({ game, fact, view }: Told<G>): ClearPhrase | undefined {
  return GAMES[game].mentions(fact, view);
}

function listedIn(facts: readonly Fact[]): ClearPhrase[] | undefined {
  const phrases = facts.flatMap((fact) => (fact.kind === 'told' ? movesIn(fact) : []));
  return phrases.length > 0 ? phrases : undefined;
}

function movesIn<G extends GameId>({ game, fact, view }: Told<G>): ClearPhrase[] {
  return GAMES[game].listed(fact, view);
}

import type { EventOf, GameId } from '../engine/games.ts';
import type { Command } from './command.ts';
import { GAME_IDS, GAMES } from './games.ts';
import type { Player } from './player.ts';
import { type Fact, notice } from './reply.ts';
import { isOver, type Sitting, told } from './sitting.ts';
import type { Result } from './turn.ts';

interface Tip {
  readonly name: string;
  readonly facts: readonly Fact[];
}

const UNDO_TIP: Tip = { name: 'undo', facts: [notice('tip-undo')] };
const TOUCH_TIP: Tip = { name: 'touch', facts: [notice('tip-touch')] };
const THINK_TIP: Tip = { name: 'think', facts: [notice('tip-think')] };

/** How many utterances into a game each general tip waits, so that tips do not crowd the first moves. */
const STEPS_BEFORE = { undo: 4, think: 8 } as const;

export function allTipNames(games = GAME_IDS): string[] {
  return [
    UNDO_TIP.name,
    THINK_TIP.name,
    TOUCH_TIP.name,
    ...games.flatMap((game) => GAMES[game].play.lessonNames ?? []),
  ];
}

/** Adds the most useful tip that the player has not had, if there is one. No events means a new deal. */
export function teach<G extends GameId>(
  sitting: Sitting<G>,
  events: readonly EventOf<G>[],
  result: Result,
): Result {
  const { player, saved, play, view } = sitting;
  const isWanted = player.settings.tips && !player.settings.expert && player.settings.detail !== 'brief';
  if (!isWanted || isOver(sitting) || result.question || play.isAsking?.(view)) return result;
  const lessons = play.lessonNames?.every((name) => player.taught.includes(name))
    ? []
    : (play.lessons?.(view, events) ?? []);
  const tips = [
    ...lessons.map(({ name, fact }) => ({ name, facts: told(sitting, fact) })),
    ...(saved.steps.length >= STEPS_BEFORE.undo ? [UNDO_TIP] : []),
    ...(saved.steps.length >= STEPS_BEFORE.think ? [THINK_TIP] : []),
  ];
  const tip = (sitting.context.touched ? [TOUCH_TIP] : tips).find(
    ({ name }) => !player.taught.includes(name),
  );
  if (!tip) return result;
  const taught: Player = { ...player, taught: [...player.taught, tip.name] };
  return { ...result, player: taught, facts: [...result.facts, ...tip.facts] };
}

/** A tip that is named after a command is not needed by a player who has just used it. */
export function learned(player: Player, { kind }: Command, game?: GameId): Player {
  return allTipNames(game ? [game] : []).includes(kind) && !player.taught.includes(kind)
    ? { ...player, taught: [...player.taught, kind] }
    : player;
}

/** A move that works on this table, as it would be said. */
export function example<G extends GameId>(sitting: Sitting<G>): Fact[] {
  const move = sitting.play.example(sitting.view);
  return move ? told(sitting, { kind: 'example', move }) : [];
}

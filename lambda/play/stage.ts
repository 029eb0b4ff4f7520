import type { EventOf, GameId, MoveOf } from '../engine/games.ts';
import { GAME_IDS } from './games.ts';
import { recentEvents } from './history.ts';
import { currentGame, type SavedGame, savedOptions, viewOf } from './player.ts';
import type { Fact, Prompt } from './reply.ts';
import type { Scene, SceneOf } from './scene.ts';
import { DEFAULT_SETTINGS } from './settings.ts';
import type { Turn } from './turn.ts';

const ASKING: Record<Prompt['kind'], Scene['asking']> = {
  'which-game': 'game',
  'read-on': 'yes-no',
  offer: 'yes-no',
  proposal: 'yes-no',
  perhaps: 'yes-no',
  part: 'move',
  'way-out': 'way-out',
  turn: null,
  next: null,
  place: null,
};

export function takesYes({ kind }: Prompt): boolean {
  return ASKING[kind] === 'yes-no';
}

/** What a screen shows when the save cannot be read. */
export function blankScene(asking: Scene['asking']): Scene {
  return { table: null, asking, settings: DEFAULT_SETTINGS, saved: {} };
}

/** What a screen shows after a turn. */
export function sceneOf(turn: Turn): Scene {
  const saved = currentGame(turn.player);
  return {
    table: saved ? tableScene(saved, turn) : null,
    asking: turn.reply.prompt ? ASKING[turn.reply.prompt.kind] : null,
    settings: turn.player.settings,
    saved: Object.fromEntries(GAME_IDS.map((game) => [game, savedOptions(turn.player, game)])),
  };
}

function tableScene<G extends GameId>(saved: SavedGame<G>, { memory, refused, reply }: Turn): SceneOf<G> {
  return {
    game: saved.game,
    view: viewOf(saved),
    lastEvents: recentEvents(saved, 1)[0] ?? [],
    change: changeIn(reply.facts),
    held: memory.held ?? null,
    refused: refused ?? null,
    hint: (memory.hint?.[0] as MoveOf<G> | undefined) ?? null,
  };
}

function changeIn<G extends GameId>(facts: readonly Fact[]): SceneOf<G>['change'] {
  for (const told of facts) {
    const fact = told.kind === 'told' ? told.fact : undefined;
    if (fact?.kind === 'undone' || (fact?.kind === 'happened' && !fact.retold))
      return { events: fact.events as readonly EventOf<G>[], undone: fact.kind === 'undone' };
  }
  return null;
}

import { type GameId, RULES } from '../engine/games.ts';
import { recentEvents } from './history.ts';
import { currentGame, type SavedGame } from './player.ts';
import type { Prompt } from './reply.ts';
import type { Scene, SceneOf } from './scene.ts';
import type { Turn } from './turn.ts';

const ASKING: Record<Prompt['kind'], Scene['asking']> = {
  'which-game': 'game',
  'read-on': 'yes-no',
  offer: 'yes-no',
  proposal: 'yes-no',
  perhaps: 'yes-no',
  part: 'move',
  'way-out': 'move',
  turn: null,
  next: null,
  place: null,
};

export function takesYes({ kind }: Prompt): boolean {
  return ASKING[kind] === 'yes-no';
}

/** What a screen shows when the save cannot be read. */
export function blankScene(asking: Scene['asking']): Scene {
  return { table: null, asking, pickAndPlace: false, hinted: false };
}

/** What a screen shows after a turn. */
export function sceneOf(turn: Turn): Scene {
  const saved = currentGame(turn.player);
  return {
    table: saved ? tableScene(saved, turn) : null,
    asking: turn.reply.prompt ? ASKING[turn.reply.prompt.kind] : null,
    pickAndPlace: turn.player.settings.pickAndPlace,
    hinted: turn.memory.hint !== undefined,
  };
}

function tableScene<G extends GameId>(saved: SavedGame<G>, { memory, refused }: Turn): SceneOf<G> {
  return {
    game: saved.game,
    view: RULES[saved.game].view(saved.table),
    lastEvents: recentEvents(saved, 1)[0] ?? [],
    held: memory.held ?? null,
    refused: refused ?? null,
  };
}

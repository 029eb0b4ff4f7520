import type { GameId, ViewOf } from '../engine/games.ts';
import type { SceneOf } from '../play/scene.ts';
import type { Canvas } from './canvas.ts';
import type { Control } from './controls.ts';
import type { Board } from './picture.ts';

export interface Ending {
  readonly news: string;
  readonly scores: string;
  readonly won: boolean;
  readonly next: 'new-game' | 'next-round';
}

/** One game on a screen. */
export interface Look<G extends GameId> {
  board(scene: SceneOf<G>, canvas: Canvas): Board;
  /** Null while play goes on. */
  ending(view: ViewOf<G>): Ending | null;
  /** The game's own rows of the menu. */
  choices(view: ViewOf<G>): Control[];
}

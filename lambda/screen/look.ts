import type { GameId, ViewOf } from '../engine/games.ts';
import type { Command, GameChoice } from '../play/command.ts';
import type { SceneOf } from '../play/scene.ts';
import type { SeatNames } from '../play/seats.ts';
import type { Canvas } from './canvas.ts';
import type { Control } from './controls.ts';
import type { Option } from './options.ts';
import type { Board, Face } from './picture.ts';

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
  ending(view: ViewOf<G>, names: SeatNames): Ending | null;
  /** For the welcome screen: a few words, and three cards. */
  readonly tile: { readonly about: string; readonly faces: readonly Face[] };
  /** Buttons that released screens drew, and may still send. */
  readonly released?: Readonly<Record<string, Command>>;
  /** What can be chosen before a deal. */
  readonly options: readonly Option<GameChoice>[];
  /** The game's own buttons in the menu. */
  readonly extras?: readonly Control[];
}

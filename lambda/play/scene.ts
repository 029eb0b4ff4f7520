import type { EventOf, GameId, MoveOf, ViewOf } from '../engine/games.ts';
import type { GameChoice } from './command.ts';
import type { Spot } from './names.ts';
import type { Settings } from './settings.ts';

export interface SceneOf<G extends GameId> {
  readonly game: G;
  readonly view: ViewOf<G>;
  /** What the last utterance that moved did. */
  readonly lastEvents: readonly EventOf<G>[];
  /** What this very reply did, or took back. */
  readonly change: { readonly events: readonly EventOf<G>[]; readonly undone: boolean } | null;
  /** The card that has been picked up. */
  readonly held: Spot | null;
  /** The card that has just been tapped or dragged, and could not go. */
  readonly refused: Spot | null;
  /** The first move of a hint that can be played. */
  readonly hint: MoveOf<G> | null;
}

/** All that a screen may show. It holds no hidden card. */
export interface Scene {
  /** Null until a first game is chosen. */
  readonly table: SceneOf<GameId> | null;
  /** The kind of question that is open, if any. A `move` question takes a tap on a card or pile. */
  readonly asking: 'yes-no' | 'game' | 'move' | 'way-out' | null;
  readonly settings: Settings;
  /** The choices that each saved game was started with. */
  readonly saved: { readonly [G in GameId]?: GameChoice };
}

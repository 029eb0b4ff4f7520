import type { EventOf, GameId, ViewOf } from '../engine/games.ts';
import type { Spot } from './names.ts';

export interface SceneOf<G extends GameId> {
  readonly game: G;
  readonly view: ViewOf<G>;
  /** What the last utterance that moved did. */
  readonly lastEvents: readonly EventOf<G>[];
  /** The card that has been picked up. */
  readonly held: Spot | null;
  /** The card that has just been tapped or dragged, and could not go. */
  readonly refused: Spot | null;
}

/** All that a screen may show. It holds no hidden card. */
export interface Scene {
  /** Null until a first game is chosen. */
  readonly table: SceneOf<GameId> | null;
  /** The kind of question that is open, if any. A `move` question takes a tap on a card or pile. */
  readonly asking: 'yes-no' | 'game' | 'move' | null;
  readonly pickAndPlace: boolean;
  /** A hint has been given and can be played. */
  readonly hinted: boolean;
}

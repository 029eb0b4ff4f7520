import type { Level } from '../../lambda/engine/games.ts';

/** How one game's positions are read and written. Reading throws a `PositionError` for one that cannot be played. */
export interface Format<Table> {
  /** The unknown cards are dealt by the seed. */
  read(value: unknown, seed: number): Table;
  /** The next moves for the player to move, from what that player can see. */
  advise(value: unknown, level: Level): string[];
  write(table: Table): object;
}

// A lesson, or a game with friends, is played by the same code as the player's own games, but is kept elsewhere.

import type { Command } from './command.ts';
import { dispatch } from './dispatch.ts';
import { currentGame, type SavedGame, withGame } from './player.ts';
import type { Settings } from './settings.ts';
import type { Moment, Result } from './turn.ts';

interface SideGame {
  /** Its standing must be `decided`, so that the records take no notice of it. */
  readonly saved: SavedGame;
  /** These hold there, whatever the player's own are. */
  readonly settings: Partial<Settings>;
  /** Whether a command is for the caller to carry out. It is handed back as `withheld`. */
  withholds(command: Command): boolean;
}

const ABOUT_SETTINGS: readonly Command['kind'][] = ['set', 'adjust', 'settings'];

/** The result leaves the player's own games as they were. `saved` is the side game afterwards. */
export function playAside(moment: Moment, side: SideGame, command: Command): Result & { saved: SavedGame } {
  const own = moment.player;
  const isSetting = ABOUT_SETTINGS.includes(command.kind);
  const settings = isSetting ? own.settings : { ...own.settings, ...side.settings };
  const player = withGame({ ...own, games: {}, settings }, side.saved);
  const result = dispatch({ ...moment, player, withholds: side.withholds }, command);
  const after = result.player ?? player;
  const isChanged = after.settings !== settings || after.taught !== own.taught;
  return {
    ...result,
    player: isChanged
      ? { ...own, taught: after.taught, settings: isSetting ? after.settings : own.settings }
      : undefined,
    saved: currentGame(after) ?? side.saved,
  };
}

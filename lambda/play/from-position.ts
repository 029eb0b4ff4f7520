import { type GameId, RULES, type TableOf } from '../engine/games.ts';
import { GAMES } from './games.ts';
import { type Player, type SavedGame, withGame } from './player.ts';
import { allTipNames } from './teaching.ts';

/** The player with this table as the game in progress, and no teaching left to do. */
export function startFrom<G extends GameId>(player: Player, game: G, table: TableOf<G>): Player {
  const play = GAMES[game];
  const standing = play.result(RULES[game].view(table)) ? 'decided' : 'unplayed';
  const saved: SavedGame<G> = {
    game,
    options: play.optionsOf(table),
    start: table,
    steps: [],
    table,
    standing,
  };
  return { ...withGame(player, saved), taught: allTipNames(), lastSeen: 0 };
}

import * as v from 'valibot';
import { COUNT } from '../engine/codec.ts';
import type { GameId } from '../engine/games.ts';
import { GAMES } from './games.ts';
import {
  NO_RECORDS,
  type Player,
  type Records,
  type SavedGame,
  savedGame,
  viewOf,
  withGame,
} from './player.ts';

const RECORDS = v.object({ played: COUNT, won: COUNT, streak: COUNT, bestScore: COUNT });

/** Records that cannot be read start again, for that game alone. */
export function recordsOf(player: Player, game: GameId): Records {
  const records = player.records[game];
  return v.is(RECORDS, records) ? records : NO_RECORDS;
}

function withRecords(player: Player, game: GameId, records: Records): Player {
  return { ...player, records: { ...player.records, [game]: records } };
}

/** Keeps a game that has just been moved in. It counts as played at its first move, and only its first result counts. */
export function recordMove<G extends GameId>(player: Player, saved: SavedGame<G>): Player {
  if (saved.standing === 'decided') return withGame(player, saved);
  const before = recordsOf(player, saved.game);
  const played = before.played + (saved.standing === 'unplayed' ? 1 : 0);
  const result = GAMES[saved.game].play.result(viewOf(saved));
  const records = result
    ? {
        ...before,
        played,
        won: before.won + (result.won ? 1 : 0),
        streak: result.won ? before.streak + 1 : 0,
        bestScore: Math.max(before.bestScore, result.score),
      }
    : { ...before, played };
  return withGame(withRecords(player, saved.game, records), {
    ...saved,
    standing: result ? 'decided' : 'played',
  });
}

/** Giving up a game that was begun ends the streak. */
export function recordLeaving(player: Player, game: GameId): Player {
  if (savedGame(player, game)?.standing !== 'played') return player;
  return withRecords(player, game, { ...recordsOf(player, game), streak: 0 });
}

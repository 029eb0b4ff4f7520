import type { EventOf, GameId } from '../engine/games.ts';
import { lessonOf } from './lesson.ts';
import { currentGame, type Player, type SavedGame } from './player.ts';
import type { Question } from './reply.ts';
import { SEAT_NAMES, type SeatNames } from './seats.ts';

/** What a player has before them: a game with friends, a lesson, or a game of their own. */
export interface Place {
  readonly saved: SavedGame | undefined;
  readonly names: SeatNames;
  /** The question that stands there, if it is not the game's own. */
  readonly question?: Question;
  /** The last moves made, where `saved` has none of its own. */
  lastEvents?(): readonly EventOf<GameId>[];
}

export function placeOf(player: Player): Place {
  return { saved: lessonOf(player)?.saved ?? currentGame(player), names: SEAT_NAMES };
}

import type { EventOf, GameId, TableOf } from '../engine/games.ts';
import { friendsOf, SPEAKER } from './friends/links.ts';
import { dealOf, gameAt } from './friends/log.ts';
import { sinceOwn } from './friends/news.ts';
import { hasStarted, nameOf, namesFrom, type Party, presentIn, seatName } from './friends/party.ts';
import { type Door, heardBy, visitTo } from './friends/room.ts';
import { partyOf, seatAsked } from './friends/speaker.ts';
import { standingIn } from './friends/standing.ts';
import { lessonOf } from './lesson.ts';
import { currentGame, type Player, type SavedGame, viewOf } from './player.ts';
import type { Question } from './reply.ts';
import { SEAT_NAMES, type SeatNames } from './seats.ts';

/** What a player has before them: a game with friends, a lesson, or a game of their own. */
export interface Place {
  readonly saved: SavedGame | undefined;
  readonly names: SeatNames;
  /** The question that stands there, if it is not the game's own. */
  readonly question?: Question;
  readonly company?: Company;
  readonly room?: RoomInUse;
  /** Equal for as long as a question, a hint or a held card still holds. It has nothing hidden in it. */
  key(): unknown;
}

export interface Company {
  readonly game: GameId;
  /** Null until a room's game starts. */
  readonly seat: number | null;
  /** The people, the host first, and which of them is addressed. */
  readonly people: readonly string[];
  readonly you: string;
  /** As it really is, hidden cards and all: for tools, and never for a reply. */
  table(): TableOf<GameId> | undefined;
  lastEvents(): readonly EventOf<GameId>[];
}

export interface RoomInUse {
  readonly code: string;
  readonly hints: boolean;
  /** How much of the room's log the player has been told. */
  readonly heard: number;
}

export function placeOf(player: Player, door: Door): Place {
  const { at } = friendsOf(player);
  const visit = at && visitTo(player, door);
  if (visit) {
    const { room, member, seat } = visit;
    const { state, heard } = room.members[member];
    return {
      ...atParty(room, seat, nameOf(room.members[member])),
      question: standingIn(visit),
      room: { code: room.code, hints: room.hints, heard: heardBy(visit) },
      // Others cannot change the table under a seat whose turn it is, and their moves end no question of a waiting one.
      key: () => [room.code, room.deals, state, heard],
    };
  }
  const party = at === SPEAKER ? partyOf(player) : undefined;
  if (party) {
    const seat = seatAsked(party);
    const place = atParty(party, seat, seatName(party, seat));
    return { ...place, key: () => [party.deals, party.log.length, place.saved && viewOf(place.saved)] };
  }
  const saved = lessonOf(player)?.saved ?? currentGame(player);
  return {
    saved,
    names: SEAT_NAMES,
    key: () => [player.deals, saved && [saved.game, saved.steps.length, viewOf(saved)]],
  };
}

function atParty(party: Party, seat: number, you: string): Pick<Place, 'saved' | 'names' | 'company'> {
  const isDealt = hasStarted(party);
  return {
    saved: isDealt ? gameAt(party, seat) : undefined,
    names: isDealt ? namesFrom(party, seat) : SEAT_NAMES,
    company: {
      game: party.game,
      seat: isDealt ? seat : null,
      people: presentIn(party).map((member) => nameOf(party.members[member])),
      you,
      table: () => (isDealt ? dealOf(party, seat).table : undefined),
      lastEvents: () => sinceOwn(party, seat),
    },
  };
}

// Ways into a room: opening one, joining by its code, and going back to one.

import { DAY_MS } from '../../engine/deals.ts';
import { GAME_IDS, GAMES } from '../games.ts';
import type { Player } from '../player.ts';
import type { Fact } from '../reply.ts';
import { refusal } from '../sitting.ts';
import { type Moment, NO_MEMORY, type Result } from '../turn.ts';
import { CODE_LENGTH, type WishFor } from './command.ts';
import { caughtUp, ownChoice, tableFor } from './deals.ts';
import { type Plain, plain, refused } from './facts.ts';
import { codesOf, friendsOf, goneTo, linkTo, withFriends, withLink } from './links.ts';
import {
  endOf,
  freeAnimal,
  hasStarted,
  isPresent,
  isTaken,
  MOST_PEOPLE,
  memberCalled,
  nameOf,
  newParty,
  noted,
  presentIn,
  withMember,
  withNewMember,
} from './party.ts';
import { isGone, isSound, memberIn, type Room, summaryOf, type Visit, visitTo } from './room.ts';
import { isFull, renamed } from './table.ts';
import { inRoom } from './visit.ts';

const MOST_ROOMS = 12;
/** Members who have gone stay in a room's list, so comings and goings have an end. */
const MOST_MEMBERS = 30;
const TRIES = { most: 10, withinMs: 3_600_000 } as const;

export function visitsOf({ player, context }: Moment): Visit[] {
  return codesOf(player).flatMap((code) => visitTo(player, context.door, code) ?? []);
}

export function open(moment: Moment, { choice: said, race }: WishFor<'open'>): Result {
  const { player, context } = moment;
  const { me, opening } = context.door;
  if (!opening) throw new Error('No code was found for a room');
  if (visitsOf(moment).length >= MOST_ROOMS) return refused('too-many-rooms');
  const game =
    said.game ??
    GAME_IDS.find((id) => race && !GAMES[id].rules.seats) ??
    visitTo(player, context.door)?.room.game ??
    player.current ??
    GAME_IDS[0];
  const choice = ownChoice(game, said);
  const fault = GAMES[game].play.faultIn?.(choice);
  if (fault) return refusal({ kind: 'choice-fault', game, fault });
  if (!tableFor(game, choice, 2))
    return refusal({ kind: 'friends', about: 'seats', game, most: MOST_PEOPLE });
  const party = withNewMember(newParty(game, choice, said.level ?? player.settings.level, false), me);
  const room = { ...party, code: opening.code, opened: context.now, touched: context.now };
  return {
    room,
    player: goneTo(
      withLink(player, { ...opening, since: context.now, from: friendsOf(player).at, heard: 0, counted: 0 }),
      room.code,
    ),
    memory: NO_MEMORY,
    facts: [
      { kind: 'friends', about: 'opened', code: room.code, game },
      { kind: 'friends', about: 'seated-as', name: nameOf(room.members[0]) },
    ],
  };
}

/** Why a newcomer cannot come in. */
function barrier(room: Room, now: number): Plain | undefined {
  const present = presentIn(room).length;
  if (present === 0) return 'wrong-code';
  if (hasStarted(room)) return 'room-started';
  if (now - room.opened > DAY_MS) return 'code-expired';
  return room.members.length < MOST_MEMBERS && tableFor(room.game, room.choice, present + 1)
    ? undefined
    : 'room-full';
}

/** Every code that gets no seat counts as a try, since even "full" would tell a guesser something. */
export function join(moment: Moment, { code, name }: WishFor<'join'>): Result {
  const { player, context } = moment;
  const { now, door } = context;
  const askCode = { kind: 'friends', about: 'code' } as const;
  if (!code) return { facts: [], question: askCode };
  if (code.length !== CODE_LENGTH) return { ...refused('code-length'), question: askCode };
  const visit = visitTo(player, door, code);
  if (visit) return enter(moment, visit);

  const tries = friendsOf(player).tries.filter((time) => now - time < TRIES.withinMs);
  if (tries.length >= TRIES.most) return refused('too-many-tries');
  if (visitsOf(moment).length >= MOST_ROOMS) return refused('too-many-rooms');
  const turnAway = (why: Plain): Result => ({
    ...refused(why),
    player: withFriends(player, { tries: [...tries, now] }),
    question: why === 'wrong-code' && tries.length + 1 < TRIES.most ? askCode : undefined,
  });
  const room = door.rooms.get(code);
  if (!room) return turnAway('wrong-code');
  if (typeof room === 'string') return turnAway(`room-${room}`);
  if (isGone(room, now)) return turnAway('code-expired');
  const known = memberIn(room, door.me);
  const state = room.members[known]?.state;
  if (state === 'removed') return turnAway('you-were-removed');
  if (!isSound(room, Math.max(0, room.seats.indexOf(known)))) return turnAway('room-damaged');
  const hasSeat = state && (isPresent(room.members[known]) || room.seats.includes(known));
  const why = hasSeat ? undefined : isFull(room) ? 'room-full' : barrier(room, now);
  return why
    ? turnAway(why)
    : admit(moment, known < 0 ? withNewMember(room, door.me) : room, known < 0, name);
}

/** Someone who left may come back. They hear the table as it is now, and not the play that they walked away from. */
function admit(moment: Moment, before: Room, isNew: boolean, given?: string): Result {
  const { player, context } = moment;
  const member = memberIn(before, context.door.me);
  const { state, finished, name, animal } = before.members[member];
  let room = before;
  if (isNew || state === 'left') {
    const free = { animal: isNew || memberCalled(room, animal) === undefined ? animal : freeAnimal(room) };
    const own = { name: name && isTaken(room, member, name) ? undefined : name };
    room = caughtUp(
      noted(withMember(room, member, { ...free, ...own, state: 'here' }), 'joined', member),
      context,
    );
    room = (given && renamed(room, member, { wish: 'name', names: [given] }).party) || room;
    room = withMember(room, member, { heard: endOf(room) });
  }
  const counted = isNew ? 0 : (linkTo(player, room.code)?.counted ?? finished);
  const link = { code: room.code, since: context.now, from: friendsOf(player).at, heard: 0, counted };
  const visit = { room, link, member, seat: room.seats.indexOf(member) };
  const seated: Fact = { kind: 'friends', about: 'seated-as', name: nameOf(room.members[member]) };
  const result = enter({ ...moment, player: withLink(player, link) }, visit);
  return {
    ...result,
    room: result.room ?? (room === before ? undefined : room),
    facts: [
      ...result.facts,
      room.members[member].name
        ? { kind: 'friends', about: 'renamed', name: nameOf(room.members[member]) }
        : seated,
    ],
  };
}

export function enter(moment: Moment, visit: Visit): Result {
  const player: Player = goneTo(moment.player, visit.room.code);
  return { player, ...inRoom({ ...moment, player, memory: NO_MEMORY }, visit, { kind: 'resume' }) };
}

/** The room that was named; or else the next after the one in use, those that wait for the player first. */
export function roomWanted(moment: Moment, { game, name }: Partial<WishFor<'return'>>): Visit | undefined {
  const visits = visitsOf(moment);
  const after = visits.findIndex(({ room }) => room.code === friendsOf(moment.player).at) + 1;
  const fitting = [...visits.slice(after), ...visits.slice(0, after)].filter(
    ({ room }) => (game ?? room.game) === room.game && (!name || memberCalled(room, name) !== undefined),
  );
  const isInUse = (visit: Visit): boolean => after > 0 && visit === visits[after - 1];
  return fitting.find((visit) => !isInUse(visit) && summaryOf(visit).state === 'your-turn') ?? fitting[0];
}

export function listRooms(moment: Moment): Result {
  const rooms = visitsOf(moment).map(summaryOf);
  return { facts: [rooms.length > 0 ? { kind: 'friends', about: 'rooms', rooms } : plain('no-room')] };
}

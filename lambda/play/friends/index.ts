// Where a command goes: to a room, to the people at this speaker, or on to the player's own games.

import type { Command } from '../command.ts';
import { recap } from '../deals.ts';
import { alone } from '../lesson.ts';
import { currentGame, type Player } from '../player.ts';
import { recordOutcome } from '../records.ts';
import type { Fact } from '../reply.ts';
import { say, sit } from '../sitting.ts';
import { type Context, type Moment, NO_MEMORY, type Result } from '../turn.ts';
import { CODE_LENGTH } from './command.ts';
import { enter, join, listRooms, open, roomWanted, visitsOf } from './entrance.ts';
import { type Plain, plain, refused } from './facts.ts';
import { codesOf, friendsOf, goneTo, type Link, SPEAKER, withFriends, withLink } from './links.ts';
import { isPresent } from './party.ts';
import { isGone, memberIn, ROOM_LIFE_MS, summaryOf, visitTo } from './room.ts';
import { atSpeaker, gather, partyOf } from './speaker.ts';
import { inRoom } from './visit.ts';

/** The rooms that must be read for a command, besides the one in use. */
export function roomsFor(player: Player, command: Command): string[] {
  if (command.kind === 'launch' || command.kind === 'records') return codesOf(player);
  if (command.kind !== 'friends') return [];
  const code = command.wish === 'join' && command.code?.length === CODE_LENGTH ? [command.code] : [];
  const isAnywhere = ['open', 'join', 'return', 'rooms'].includes(command.wish) || !friendsOf(player).at;
  return isAnywhere ? [...codesOf(player), ...code] : [];
}

export function withCompany(moment: Moment, command: Command): Result {
  const { player, context } = moment;
  if (command.kind === 'stop' || (!player.friends && !isSocial(moment, command)))
    return alone(moment, command);
  const settled = settle(
    player,
    context,
    command.kind === 'friends' && command.wish === 'join' ? command.code : undefined,
  );
  const now = { ...moment, player: settled.player };
  // A command that was meant for a room which is no longer there is not carried out on another game.
  const hasMoved = friendsOf(player).at !== friendsOf(settled.player).at;
  const isLost = hasMoved && settled.facts.length > 0 && command.kind !== 'launch' && !isEntrance(command);
  const result = isLost ? onTheirOwn(now) : route(now, command);
  const after = counted(
    result.player ?? settled.player,
    result.room ? withRoom(context, result.room) : context,
  );
  const manner = settled.facts.length > 0 ? undefined : result.manner;
  return { ...result, manner, player: after, facts: [...settled.facts, ...result.facts] };
}

export function withRoom(context: Context, room: NonNullable<Result['room']>): Context {
  return { ...context, door: { ...context.door, rooms: new Map(context.door.rooms).set(room.code, room) } };
}

function isEntrance(command: Command): boolean {
  return command.kind === 'friends' && ['open', 'join', 'people'].includes(command.wish);
}

function isSocial({ memory }: Moment, command: Command): boolean {
  return command.kind === 'friends' || memory.question?.kind === 'friends' || isTwoPlayers(command);
}

function isTwoPlayers(command: Command): boolean {
  return (
    (command.kind === 'new-game' || command.kind === 'open-game') &&
    JSON.stringify(command.choice) === '{"players":2}'
  );
}

/** A link is written before its room, and a late write may still make the room. It is given this long. */
const PENDING_MS = 3_600_000;

/** Why a link leads to no seat. Undefined while it does, or its room has not been read. */
function lapseOf(
  { code, since, out }: Link,
  { door, now }: Context,
): Plain | 'pending' | 'never' | undefined {
  const room = door.rooms.get(code);
  if (room === undefined || out) return undefined;
  if (typeof room === 'string') return `room-${room}`;
  const member = room?.members[memberIn(room, door.me)];
  if (!room || !member)
    return now - since > ROOM_LIFE_MS ? 'room-gone' : now - since < PENDING_MS ? 'pending' : 'never';
  if (isGone(room, now)) return 'room-gone';
  if (isPresent(member)) return undefined;
  return member.state === 'removed' ? 'you-were-removed' : 'you-left';
}

/** Counts finished games, and lets go of the rooms in which the player no longer sits. A room that is being joined speaks for itself. */
function settle(before: Player, context: Context, joining?: string): { player: Player; facts: Fact[] } {
  let player = counted(before, context);
  const facts: Fact[] = [];
  const { at, links } = friendsOf(player);
  for (const link of links) {
    const isRead = context.door.rooms.has(link.code) && !link.out;
    const end =
      lapseOf(link, context) ??
      (isRead && !visitTo(player, context.door, link.code) ? 'room-damaged' : undefined);
    if (!end) continue;
    // A room that cannot be read today may be readable again.
    const isKept = end === 'pending' || end === 'room-damaged' || end === 'room-newer';
    if (!isKept) player = withLink(player, { ...link, out: true });
    const isUnseated = end === 'pending' || end === 'never';
    if (link.code === at) player = goneTo(player, isUnseated && link.from !== at ? link.from : undefined);
    if (!isUnseated && link.code !== joining && (!isKept || link.code === at)) facts.push(plain(end));
  }
  return { player, facts };
}

/** The records and the link change in one write, so a game counts once however often its room is read. */
function counted(before: Player, { door }: Context): Player {
  let player = before;
  for (const link of friendsOf(before).links) {
    const room = door.rooms.get(link.code);
    const member = room && typeof room !== 'string' ? room.members[memberIn(room, door.me)] : undefined;
    if (!member || member.finished <= link.counted || typeof room !== 'object' || !room) continue;
    for (const outcome of member.outcomes.slice(link.counted - member.finished))
      player = recordOutcome(player, room.game, outcome);
    player = withLink(player, { ...link, counted: member.finished });
  }
  return player;
}

/** Where a player is left who has come out of a room. */
function onTheirOwn(moment: Moment): Result {
  const saved = currentGame(moment.player);
  const back = saved && recap(sit(moment, saved), true);
  return { ...back, memory: NO_MEMORY, facts: back ? [plain('own-game'), ...back.facts] : [] };
}

function route(moment: Moment, command: Command): Result {
  const { player, memory, context } = moment;
  const asked = memory.question?.kind === 'friends' ? memory.question : undefined;
  const unasked = { ...moment, memory: { ...memory, question: undefined } };
  if (asked && 'yes' in asked && (command.kind === 'yes' || command.kind === 'no')) {
    const answer = command.kind === 'yes' ? asked.yes : asked.no;
    const left = asked.about === 'together' && command.kind === 'no' ? goneTo(player, undefined) : player;
    const knowing =
      asked.about === 'person' ? withFriends(player, { twoPeople: command.kind === 'yes' }) : left;
    return { player: knowing, ...(answer ? route({ ...unasked, player: knowing }, answer) : say('okay')) };
  }
  if (isTwoPlayers(command) && !context.touched) {
    const { twoPeople } = friendsOf(player);
    const yes = { kind: 'friends', wish: 'people', people: 2, choice: {} } as const;
    if (twoPeople === undefined)
      return { facts: [], question: { kind: 'friends', about: 'person', yes, no: command } };
    if (twoPeople) return gather(moment, yes);
  }
  if (command.kind === 'friends') {
    if (command.wish === 'how') return { facts: [plain('how')] };
    if (command.wish === 'open') return open(moment, command);
    if (command.wish === 'join') return join(moment, command);
    if (command.wish === 'people') {
      const result = gather(moment, command);
      const leavesRoom = result.player && visitTo(player, context.door);
      return leavesRoom ? { ...result, facts: [plain('seat-kept'), ...result.facts] } : result;
    }
    if (command.wish === 'rooms') return listRooms(moment);
    if (command.wish === 'return') {
      const visit = roomWanted(moment, command);
      return visit ? enter(moment, visit) : refused(visitsOf(moment).length > 0 ? 'no-such-room' : 'no-room');
    }
  }
  const result = whereSeated(moment, command);
  return command.kind === 'launch' ? withTurnsFirst(moment, result) : result;
}

function whereSeated(moment: Moment, command: Command): Result {
  const { player, context } = moment;
  const visit = visitTo(player, context.door);
  const party = friendsOf(player).at === SPEAKER ? partyOf(player) : undefined;
  const result = visit ? inRoom(moment, visit, command) : party && atSpeaker(moment, party, command);
  if (!result) return byThemselves(moment, command);
  if (!result.withheld && friendsOf(result.player ?? player).at) return result;
  const left = { ...moment, player: goneTo(result.player ?? player, undefined), memory: NO_MEMORY };
  const own = result.withheld ? alone(left, result.withheld) : onTheirOwn(left);
  const first = result.withheld ? [plain(visit ? 'seat-kept' : 'speaker-kept')] : result.facts;
  return {
    memory: NO_MEMORY,
    player: left.player,
    room: result.room,
    ...own,
    facts: [...first, ...own.facts],
  };
}

function byThemselves(moment: Moment, command: Command): Result {
  const isIdle = command.kind === 'launch' && !moment.player.current && !moment.player.lesson;
  const visit = command.kind === 'friends' || isIdle ? roomWanted(moment, {}) : undefined;
  if (visit && (isIdle || (command.kind === 'friends' && command.wish === 'missed')))
    return enter(moment, visit);
  if (command.kind !== 'friends') return alone(moment, command);
  if (command.wish === 'alone') return alone(moment, { kind: 'resume' });
  if (command.wish === 'refresh') return { facts: [], manner: 'silent' };
  if (command.wish === 'missed') return alone(moment, { kind: 'history', span: 'last' });
  return refused(visit ? 'not-in-room' : 'no-room');
}

/** The rooms that wait for the player come before all else. The one that the reply is about speaks for itself. */
function withTurnsFirst(moment: Moment, result: Result): Result {
  const { at } = friendsOf(result.player ?? moment.player);
  const rooms = visitsOf(moment).flatMap((visit) => (visit.room.code === at ? [] : summaryOf(visit)));
  const waiting = rooms.filter(({ state }) => state === 'your-turn');
  return waiting.length > 0
    ? { ...result, facts: [{ kind: 'friends', about: 'turns-in', rooms: waiting }, ...result.facts] }
    : result;
}

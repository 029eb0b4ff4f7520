// Changes to who sits in a room. Each is told to everyone, the asker too, as news.

import type { Context } from '../turn.ts';
import type { WishFor } from './command.ts';
import { awaited, caughtUp, hasPartners, isRacing, raceEnded, tableFor } from './deals.ts';
import { refused } from './facts.ts';
import {
  hasStarted,
  isCalled,
  isPresent,
  isRace,
  memberCalled,
  nameOf,
  noted,
  presentIn,
  withMember,
} from './party.ts';
import { memberIn, type Room, type Visit } from './room.ts';
import type { PartyResult } from './table.ts';

type Timing = Pick<Context, 'deadline'>;

export function gone(room: Room, member: number, state: 'left' | 'removed', timing: Timing): Room {
  return caughtUp(noted(withMember(room, member, { state }), state, member), timing);
}

/** The room with nothing left in it of one player. */
export function erased(room: Room, key: string, timing: Timing): Room {
  const member = memberIn(room, key);
  const left = isPresent(room.members[member]) ? gone(room, member, 'left', timing) : room;
  return withMember(left, member, { key: '', name: undefined, was: undefined, finished: 0, outcomes: [] });
}

export function hostOnly({ room, member }: Visit): PartyResult<Room> | undefined {
  const [host] = presentIn(room);
  const name = nameOf(room.members[host]);
  return host === member
    ? undefined
    : { facts: [{ kind: 'refusal' }, { kind: 'friends', about: 'host-only', name }] };
}

/** The host removes anyone. Anyone hands another's seat to a computer, by default that of the one they wait for. */
export function unseated(
  visit: Visit,
  { wish, name }: WishFor<'remove' | 'stand-in'>,
  timing: Timing,
): PartyResult<Room> {
  const { room, member: asker } = visit;
  const waitedFor = awaited(room).flatMap((seat) =>
    room.seats[seat] === asker ? [] : (room.seats[seat] ?? []),
  );
  const unnamed = wish === 'stand-in' && waitedFor.length === 1 ? waitedFor[0] : undefined;
  // Someone who has left could come back by the code, so they too can be removed.
  const leaver = room.members.findIndex(
    (each) => wish === 'remove' && each.state === 'left' && isCalled(each, name ?? ''),
  );
  const member =
    name === undefined ? unnamed : (memberCalled(room, name) ?? (leaver < 0 ? undefined : leaver));
  if (wish === 'remove' && hostOnly(visit)) return hostOnly(visit) as PartyResult<Room>;
  if (wish === 'stand-in' && !hasStarted(room)) return refused('not-started');
  if (member === undefined || member === asker) return refused('which-person');
  if (wish === 'remove') return { facts: [], party: gone(room, member, 'removed', timing) };
  if (room.members[member].state === 'away')
    return {
      facts: [
        {
          kind: 'friends',
          about: isRace(room) ? 'passed-over' : 'stood-in',
          name: nameOf(room.members[member]),
        },
      ],
    };
  return {
    facts: [],
    party: caughtUp(noted(withMember(room, member, { state: 'away' }), 'stood-in', member), timing),
  };
}

export function cameBack({ room, member }: Visit, timing: Timing): Room {
  return caughtUp(noted(withMember(room, member, { state: 'here' }), 'back', member), timing);
}

export function gaveUp({ room, member, seat }: Visit): PartyResult<Room> {
  if (!hasStarted(room)) return refused('not-started');
  if (!isRace(room)) return refused('game-goes-on');
  return isRacing(room, member)
    ? { facts: [], party: raceEnded(room, seat, 'gave-up') }
    : refused('lane-done');
}

export function partnered(visit: Visit, { name }: WishFor<'partner'>): PartyResult<Room> {
  const { room, member } = visit;
  if (hasStarted(room)) return refused('already-started');
  if (!hasPartners(tableFor(room.game, room.choice, presentIn(room).length)?.options))
    return refused('no-partners');
  const partner = name === undefined ? null : memberCalled(room, name);
  if (partner === undefined || partner === member) return refused('which-person');
  const called = partner === null ? undefined : nameOf(room.members[partner]);
  return (
    hostOnly(visit) ?? {
      facts: [{ kind: 'friends', about: 'partner', name: called }],
      party: { ...room, partner },
    }
  );
}

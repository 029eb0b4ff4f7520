// The question that stands in a room, and what its answers mean.

import type { Command } from '../command.ts';
import type { Moment } from '../turn.ts';
import { awaited } from './deals.ts';
import type { FriendsQuestion } from './facts.ts';
import { hasStarted, isRace, nameOf, presentIn } from './party.ts';
import type { Visit } from './room.ts';
import { namesAwaited } from './table.ts';

const WAIT: Command = { kind: 'friends', wish: 'wait' };

/** What is asked while the player has no move to make. At the end of a deal the game asks its own question. */
export function standingIn({ room, member, seat }: Visit): FriendsQuestion | undefined {
  const kind = 'friends';
  const [host, ...guests] = presentIn(room);
  if (!hasStarted(room)) {
    if (host !== member) return { kind, about: 'wait', until: 'start', names: [nameOf(room.members[host])] };
    if (guests.length === 0) return { kind, about: 'wait', until: 'guests', names: [] };
    return { kind, about: 'start', yes: { kind, wish: 'start' }, no: WAIT };
  }
  const others = awaited(room);
  if (others.includes(seat)) return undefined;
  if (others.length > 0)
    return { kind, about: 'wait', until: isRace(room) ? 'finish' : 'turn', names: namesAwaited(room) };
  return isRace(room)
    ? { kind, about: 'again', yes: { kind: 'next-round' }, no: { kind: 'stop' } }
    : undefined;
}

/** Yes, no and "let me think", as the room's own question has them. */
export function meant({ memory }: Moment, visit: Visit, command: Command, hasNews: boolean): Command {
  const standing = standingIn(visit);
  const isWaiting = memory.question?.kind === 'friends' && memory.question.about === 'wait';
  const isOwn = !memory.question || isWaiting;
  if (command.kind === 'think') return standing || hasNews ? WAIT : command;
  // The question that was answered has been overtaken by the news, which the player must hear first.
  if ((isWaiting || (isOwn && hasNews)) && command.kind === 'yes') return WAIT;
  if (isWaiting && command.kind === 'no') return { kind: 'stop' };
  if (!isOwn || !standing || standing.about === 'code') return command;
  if (command.kind === 'yes') return standing.about === 'wait' ? WAIT : standing.yes;
  if (command.kind === 'no') return standing.about === 'wait' ? { kind: 'stop' } : (standing.no ?? command);
  return command;
}

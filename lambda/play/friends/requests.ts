// What a member may ask of their room, before its start and at its table.

import { DAY_MS } from '../../engine/deals.ts';
import type { Command } from '../command.ts';
import { dispatch } from '../dispatch.ts';
import { type Fact, notice } from '../reply.ts';
import { refusal } from '../sitting.ts';
import { type Moment, NO_MEMORY } from '../turn.ts';
import type { FriendsCommand } from './command.ts';
import { awaited, dealtAgain, started } from './deals.ts';
import { plain, refused } from './facts.ts';
import { goneTo, withLink } from './links.ts';
import { gaveUp, gone, hostOnly, partnered, unseated } from './membership.ts';
import { raceStandings } from './news.ts';
import { hasStarted, isRace, memberCalled, nameOf, noted, presentIn, seatName } from './party.ts';
import type { Room, Visit } from './room.ts';
import { standingIn } from './standing.ts';
import { atTable, isFull, LEAVING, type PartyResult, renamed } from './table.ts';

export function act(moment: Moment, visit: Visit, command: Command): PartyResult<Room> {
  const { room, seat } = visit;
  if (command.kind === 'friends') return granted(moment, visit, command);
  if (
    LEAVING.includes(command.kind) ||
    (command.kind === 'new-game' && Object.keys(command.choice).length > 0)
  )
    return { facts: [], withheld: command };
  if (!hasStarted(room)) return inLobby(moment, visit, command);
  if (command.kind === 'help' && !command.topic && standingIn(visit)?.about === 'wait')
    return { facts: [plain('waiting-help')] };
  const result = atTable(moment, room, seat, command);
  const { withheld } = result;
  if (isRace(room) && command.kind === 'ask' && ['score', 'opponent'].includes(command.query.about))
    return {
      facts: [...(command.query.about === 'score' ? result.facts : []), ...raceStandings(room, visit.member)],
    };
  if (!withheld || LEAVING.includes(withheld.kind)) return result;
  if (withheld.kind === 'ask')
    return { facts: [...(awaited(room).includes(seat) ? [plain('your-turn')] : []), ...whoIsHere(visit)] };
  if (withheld.kind !== 'new-game' && withheld.kind !== 'next-round') return refused('no-undo');
  const others = awaited(room);
  if (others.length === 0) return { facts: [], party: dealtAgain(room, moment.context), memory: NO_MEMORY };
  if (!isRace(room)) return refused('game-goes-on');
  if (others.includes(seat))
    return {
      facts: [],
      question: { kind: 'friends', about: 'give-up', yes: { kind: 'friends', wish: 'give-up' } },
    };
  return {
    facts: [
      { kind: 'refusal' },
      { kind: 'friends', about: 'still-playing', name: seatName(room, others[0]) },
    ],
  };
}

const WITHOUT_A_TABLE: readonly Command['kind'][] = [
  ...([
    'set',
    'adjust',
    'settings',
    'records',
    'rules',
    'tips',
    'define',
    'menu',
    'games',
    'thanks',
  ] as const),
  ...(['yes', 'no', 'cancel', 'remark', 'repeat', 'look', 'not-understood', 'stale-touch'] as const),
];

function inLobby(moment: Moment, visit: Visit, command: Command): PartyResult<Room> {
  if (command.kind === 'new-game') return granted(moment, visit, { kind: 'friends', wish: 'start' });
  if (command.kind === 'ask' && command.query.about === 'game') return { facts: whoIsHere(visit) };
  if (command.kind === 'help' && !command.topic) return { facts: [plain('lobby-help')] };
  if (command.kind !== 'help' && !WITHOUT_A_TABLE.includes(command.kind)) return refused('not-started');
  const own = moment.player;
  const { player, ...result } = dispatch(
    { ...moment, player: { ...own, games: {}, current: visit.room.game } },
    command,
  );
  return { ...result, player: player && { ...own, settings: player.settings } };
}

function whoIsHere({ room, member }: Visit): Fact[] {
  const names =
    hasStarted(room) && !isRace(room)
      ? [...room.seats.keys()].map((seat) => seatName(room, seat))
      : presentIn(room).map((each) => nameOf(room.members[each]));
  const [you, host] = [member, presentIn(room)[0]].map((each) => nameOf(room.members[each]));
  const standings = hasStarted(room) && isRace(room) ? raceStandings(room, member) : [];
  return [{ kind: 'friends', about: 'who', game: room.game, names, you, host }, ...standings];
}

function granted({ player, context }: Moment, visit: Visit, command: FriendsCommand): PartyResult<Room> {
  const { room, member, link } = visit;
  switch (command.wish) {
    case 'code': {
      const hasLapsed = !hasStarted(room) && context.now - room.opened > DAY_MS;
      return {
        facts: [
          hasLapsed
            ? plain('code-expired')
            : { kind: 'friends', about: 'code', code: room.code, game: room.game },
          ...(hasStarted(room) ? [plain('code-closed')] : []),
        ],
      };
    }
    case 'leave': {
      const out = goneTo(withLink(player, { ...link, out: true }), undefined);
      return {
        facts: [plain('you-left')],
        party: gone(room, member, 'left', context),
        player: out,
        memory: NO_MEMORY,
      };
    }
    case 'alone':
      return { facts: [plain('seat-kept')], player: goneTo(player, undefined), memory: NO_MEMORY };
    case 'partner':
      return partnered(visit, command);
    case 'give-up':
      return gaveUp(visit);
    case 'start':
      if (hasStarted(room))
        return awaited(room).length > 0
          ? refused('already-started')
          : { facts: [], party: dealtAgain(room, context) };
      return (
        hostOnly(visit) ?? {
          facts: presentIn(room).length > 1 ? [] : [plain('started-alone')],
          party: started(room, context),
          memory: NO_MEMORY,
        }
      );
    case 'name':
    case 'hints':
    case 'remove':
    case 'stand-in':
      if (isFull(room)) return refusal(notice('move-limit'));
      if (command.wish === 'name' && command.of && memberCalled(room, command.of) !== member)
        return refused('own-name-only');
      if (command.wish === 'name')
        return renamed(room, member, { wish: 'name', names: command.names.slice(0, 1) });
      // One stray tap must not send a friend away for good.
      if (command.wish === 'remove' && context.touched && !command.sure)
        return (
          hostOnly(visit) ?? {
            facts: [],
            question: { kind: 'friends', about: 'remove', yes: { ...command, sure: true } },
          }
        );
      if (command.wish !== 'hints') return unseated(visit, command, context);
      return (
        hostOnly(visit) ?? {
          facts: [],
          party: noted({ ...room, hints: command.on }, command.on ? 'hints-on' : 'hints-off'),
        }
      );
    default:
      return { facts: whoIsHere(visit) };
  }
}

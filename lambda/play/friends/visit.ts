// A command in a room. Every reply first tells what the player has not heard.

import type { Command } from '../command.ts';
import { dispatch } from '../dispatch.ts';
import { type Fact, notice } from '../reply.ts';
import { refusal } from '../sitting.ts';
import { type Moment, NO_MEMORY, type Result } from '../turn.ts';
import type { FriendsCommand } from './command.ts';
import { awaited, dealtAgain, started } from './deals.ts';
import { type FriendsQuestion, plain, refused } from './facts.ts';
import { goneTo, withLink } from './links.ts';
import { wasToAct } from './log.ts';
import { cameBack, gaveUp, gone, hostOnly, partnered, unseated } from './membership.ts';
import { bearings, newsFor, toldTo } from './news.ts';
import { endOf, hasStarted, isRace, nameOf, noted, presentIn, seatName, withMember } from './party.ts';
import { DAY_MS, heardBy, type Room, summaryOf, type Visit } from './room.ts';
import { atTable, isFull, LEAVING, namesAwaited, type PartyResult, renamed } from './table.ts';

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
function meant({ memory }: Moment, visit: Visit, command: Command, hasNews: boolean): Command {
  const standing = standingIn(visit);
  const isOwn = !memory.question || (memory.question.kind === 'friends' && memory.question.about === 'wait');
  if (command.kind === 'think') return standing || hasNews ? WAIT : command;
  // The question that was answered has been overtaken by the news, which the player must hear first.
  if (isOwn && hasNews && command.kind === 'yes') return WAIT;
  if (!isOwn || !standing || standing.about === 'code') return command;
  if (command.kind === 'yes') return standing.about === 'wait' ? WAIT : standing.yes;
  if (command.kind === 'no') return standing.about === 'wait' ? { kind: 'stop' } : (standing.no ?? command);
  return command;
}

export function inRoom(moment: Moment, arrived: Visit, said: Command): Result {
  const { context } = moment;
  const { member, link } = arrived;
  const { lateFrom } = context.door;
  const heard = lateFrom === undefined ? heardBy(arrived) : Math.max(link.heard, lateFrom);
  const missed = [
    ...(lateFrom === undefined ? [] : [plain('landed-late')]),
    ...newsFor(arrived.room, member, heard),
  ];
  const command = meant(moment, arrived, said, missed.length > 0);
  if (command.kind === 'stop') return dispatch(moment, command);
  const wish = command.kind === 'friends' ? command.wish : undefined;

  // A screen that checks by itself is no sign that its player is back.
  const isBack = arrived.room.members[member].state === 'away' && wish !== 'refresh' && wish !== 'leave';
  const visit = isBack ? { ...arrived, room: cameBack(arrived, context) } : arrived;
  const news = isBack ? [...newsFor(visit.room, member, heard), plain('seat-back')] : missed;
  const hasMoved = news.some(({ kind }) => kind === 'told');
  // Nothing is done on a table that was not there when the player chose: after a stand-in, a deal, or under a finger.
  const isOvertaken =
    isBack ||
    (hasMoved && context.touched && !wasToAct(visit.room, visit.seat, heard)) ||
    (news.some(isDeal) && (command.kind === 'next-round' || command.kind === 'new-game' || wish === 'start'));
  const isOpening = command.kind === 'launch' || command.kind === 'resume' || isBack;
  const isCheck = isOpening || isOvertaken || wish === 'missed' || wish === 'wait' || wish === 'refresh';

  const { party, withheld, ...done } = isCheck
    ? checked(visit, wish, news.length > 0 || isOpening)
    : act(moment, visit, command);
  if (withheld) return { facts: [], withheld };
  const room = party ?? visit.room;
  const seat = room.seats.indexOf(member);
  // The table tells a move itself. All else that the command logged is news like any other.
  const since = done.facts.some(({ kind }) => kind === 'told')
    ? endOf(room) - (room.log.at(-1)?.[0] === 'w' ? 1 : 0)
    : endOf(visit.room);
  const later = wish === 'leave' ? [] : newsFor(room, member, since);
  const standing =
    isOpening && hasStarted(room) && !news.some(isDeal)
      ? toldTo(room, seat, { kind: 'recap' })
      : bearings(room, seat, isCheck ? news : later);
  const heading: Fact[] =
    isOpening && !isBack ? [{ kind: 'friends', about: 'room', room: summaryOf(visit) }] : [];
  // A command on a deal that the player has yet to hear is answered after its cards, unless it has moved some.
  const dealt = !isCheck && !party && news.some(isDeal) ? bearings(room, seat, news) : [];
  // A screen that has checked by itself asks nothing, so the turn is announced.
  const cue = wish === 'refresh' && hasMoved && awaited(room).includes(seat) ? [plain('your-turn')] : [];
  const facts = [...heading, ...news, ...dealt, ...done.facts, ...later, ...standing, ...cue];

  const player = done.player ?? moment.player;
  const result = {
    ...done,
    facts,
    opens: done.opens || isCheck || (hasMoved && !party) || later.length > 0,
    ...(isCheck && news.length > 0 && { memory: NO_MEMORY }),
  };
  // "Repeat" must not say the last reply in place of news.
  const told = news.length > 0 && result.manner === 'again' ? { ...result, manner: undefined } : result;
  if (room !== arrived.room) return { ...told, room: withMember(room, member, { heard: endOf(room) }) };
  return news.length > 0 ? { ...told, player: withLink(player, { ...link, heard: endOf(room) }) } : told;
}

function isDeal(fact: Fact): boolean {
  return fact.kind === 'told' && fact.fact.kind === 'title';
}

/** A look for news. With none, a wait is filled with audio. */
function checked(
  visit: Visit,
  wish: FriendsCommand['wish'] | undefined,
  hasNews: boolean,
): PartyResult<Room> {
  if (hasNews || wish === 'refresh') return { facts: [], ...(!hasNews && { manner: 'silent' }) };
  const standing = standingIn(visit);
  if (wish !== 'wait' || !standing) return { facts: [plain('nothing-missed')] };
  const wait =
    standing.about === 'wait'
      ? standing
      : ({ kind: 'friends', about: 'wait', until: 'guests', names: [] } as const);
  return { facts: [plain('not-yet')], question: { ...wait, again: true }, manner: 'waiting' };
}

function act(moment: Moment, visit: Visit, command: Command): PartyResult<Room> {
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
  if (!withheld || LEAVING.includes(withheld.kind)) return result;
  if (withheld.kind === 'ask')
    return { facts: [...whoIsHere(visit), ...(awaited(room).includes(seat) ? [plain('your-turn')] : [])] };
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
  return [{ kind: 'friends', about: 'who', game: room.game, names, you, host }];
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
    case 'partner':
      return partnered(visit, command);
    case 'give-up':
      return gaveUp(visit);
    case 'start':
      if (hasStarted(room))
        return awaited(room).length > 0
          ? refused('already-started')
          : { facts: [], party: dealtAgain(room, context) };
      return hostOnly(visit) ?? { facts: [], party: started(room, context), memory: NO_MEMORY };
    case 'name':
    case 'hints':
    case 'remove':
    case 'stand-in':
      if (isFull(room)) return refusal(notice('move-limit'));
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

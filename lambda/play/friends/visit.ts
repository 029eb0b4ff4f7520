// A command in a room. Every reply first tells what the player has not heard.

import type { Command } from '../command.ts';
import { dispatch } from '../dispatch.ts';
import type { Fact } from '../reply.ts';
import { type Moment, NO_MEMORY, type Result } from '../turn.ts';
import type { FriendsCommand } from './command.ts';
import { awaited } from './deals.ts';
import { plain } from './facts.ts';
import { withLink } from './links.ts';
import { isMove, wasToAct } from './log.ts';
import { cameBack } from './membership.ts';
import { bearings, newsFor, toldTo } from './news.ts';
import { endOf, hasStarted, isPresent, withMember } from './party.ts';
import { act } from './requests.ts';
import { heardBy, type Room, summaryOf, type Visit } from './room.ts';
import { meant, standingIn } from './standing.ts';
import type { PartyResult } from './table.ts';

export function inRoom(moment: Moment, arrived: Visit, said: Command): Result {
  const { context } = moment;
  const { room, member, link } = arrived;
  const { lateFrom } = context.door;
  const heard = lateFrom === undefined ? heardBy(arrived) : Math.max(link.heard, lateFrom);
  const news = [...(lateFrom === undefined ? [] : [plain('landed-late')]), ...newsFor(room, member, heard)];
  const command = meant(moment, arrived, said, news.length > 0);
  if (command.kind === 'stop') return dispatch(moment, command);
  const wish = command.kind === 'friends' ? command.wish : undefined;

  let result: PartyResult<Room>;
  // A screen that checks by itself is no sign that its player is back.
  if (room.members[member].state === 'away' && wish !== 'refresh' && wish !== 'leave')
    result = welcomeBack(moment, arrived, heard);
  else if (command.kind === 'launch' || command.kind === 'resume') result = arrive(arrived, news);
  else if (
    wish === 'missed' ||
    wish === 'wait' ||
    wish === 'refresh' ||
    isOvertaken(moment, arrived, command, news, heard)
  )
    result = check(arrived, wish, news);
  else result = carryOut(moment, arrived, command, news);

  const { party, ...told } = result;
  if (party) return { ...told, room: withMember(party, member, { heard: endOf(party) }) };
  if (news.length === 0 || told.withheld) return told;
  return { ...told, player: withLink(told.player ?? moment.player, { ...link, heard: endOf(room) }) };
}

function isOfTable({ kind }: Fact): boolean {
  return kind === 'told';
}

function isDeal(fact: Fact): boolean {
  return fact.kind === 'told' && fact.fact.kind === 'title';
}

/** A tap on a table that has moved on is not acted on, and nor is a wish for a deal that another has just had. */
function isOvertaken(
  { context }: Moment,
  { room, seat }: Visit,
  command: Command,
  news: readonly Fact[],
  heard: number,
): boolean {
  const wantsDeal =
    command.kind === 'friends'
      ? command.wish === 'start'
      : command.kind === 'next-round' || command.kind === 'new-game';
  return (
    (wantsDeal && news.some(isDeal)) ||
    (Boolean(context.touched) && news.some(isOfTable) && !wasToAct(room, seat, heard))
  );
}

/** Whatever was asked was meant for the table as it was before the stand-in, so it is not done. */
function welcomeBack({ context }: Moment, visit: Visit, heard: number): PartyResult<Room> {
  const party = cameBack(visit, context);
  const news = newsFor(party, visit.member, heard);
  const isTold = news.some(
    (fact) => fact.kind === 'friends' && ['stood-in', 'passed-over'].includes(fact.about),
  );
  const facts: Fact[] = [
    ...(isTold || heard >= party.dropped ? [] : [{ kind: 'friends', about: 'stood-in' } as const]),
    ...news,
    plain('seat-back'),
    ...toldTo(party, visit.seat, { kind: 'recap' }),
  ];
  return { party, facts, memory: NO_MEMORY, opens: true };
}

function arrive(visit: Visit, news: readonly Fact[]): Result {
  const { room, seat } = visit;
  const table =
    hasStarted(room) && !news.some(isDeal)
      ? toldTo(room, seat, { kind: 'recap' })
      : bearings(room, seat, news);
  return {
    facts: [{ kind: 'friends', about: 'room', room: summaryOf(visit) }, ...news, ...table],
    opens: true,
  };
}

/** A look for news. With none, a wait is filled with audio. */
function check(visit: Visit, wish: FriendsCommand['wish'] | undefined, news: readonly Fact[]): Result {
  const { room, seat } = visit;
  if (news.length > 0) {
    // A screen that has checked by itself asks nothing, so the turn is announced.
    const hasCome = wish === 'refresh' && news.some(isOfTable) && awaited(room).includes(seat);
    return {
      facts: [...news, ...bearings(room, seat, news), ...(hasCome ? [plain('your-turn')] : [])],
      opens: true,
    };
  }
  if (wish === 'refresh') return { facts: [], manner: 'silent' };
  if (wish !== 'wait' || !standingIn(visit)) return { facts: [plain('nothing-missed')], opens: true };
  const question = { kind: 'friends', about: 'wait', until: 'turn', names: [], again: true } as const;
  return { facts: [plain('not-yet')], question, manner: 'waiting' };
}

function carryOut(moment: Moment, visit: Visit, command: Command, news: readonly Fact[]): PartyResult<Room> {
  const done = act(moment, visit, command);
  const { party, withheld } = done;
  if (withheld) return { facts: [], withheld };
  // "Repeat" must not say the last reply in place of news.
  const manner = news.length > 0 && done.manner === 'again' ? undefined : done.manner;
  if (!party) {
    const cards = news.some(isDeal) ? bearings(visit.room, visit.seat, news) : [];
    return {
      ...done,
      manner,
      facts: [...news, ...cards, ...done.facts],
      opens: done.opens || news.some(isOfTable),
    };
  }
  if (!isPresent(party.members[visit.member])) return { ...done, facts: [...news, ...done.facts] };
  // The table tells moves itself. All else that the command logged is news like any other.
  const from = done.facts.some(isOfTable)
    ? party.dropped + party.log.findLastIndex(isMove) + 1
    : endOf(visit.room);
  const logged = newsFor(party, visit.member, from);
  const facts = [
    ...news,
    ...done.facts,
    ...logged,
    ...bearings(party, party.seats.indexOf(visit.member), logged),
  ];
  return { ...done, manner, facts, opens: done.opens || logged.some(isOfTable) };
}

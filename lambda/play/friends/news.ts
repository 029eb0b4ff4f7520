// Telling one seat what a party's log holds, as that seat may know it.

import type { EventOf, GameId } from '../../engine/games.ts';
import type { CommandOf } from '../command.ts';
import type { FactOf } from '../contract.ts';
import { FEW } from '../enquiries.ts';
import { GAMES } from '../games.ts';
import type { Fact } from '../reply.ts';
import { say } from '../sitting.ts';
import type { Result } from '../turn.ts';
import { awaited, isRacing } from './deals.ts';
import { type Deal, dealOf, gameAt, isMove, type Made, seatingOf, seenBy } from './log.ts';
import {
  hasStarted,
  isPresent,
  isRace,
  NOTES,
  type Note,
  nameOf,
  namesFrom,
  type Party,
  presentIn,
  seatName,
} from './party.ts';

/** More turns than this are told briefly, and of more than the second only the last. */
const TURNS = { inFull: 6, told: 12 } as const;

export function toldTo<G extends GameId>(party: Party<G>, seat: number, ...facts: FactOf<G>[]): Fact[] {
  const saved = gameAt(party, seat);
  const view = GAMES[party.game].rules.view(saved.table, saved.seat);
  return facts.map((fact) => ({ kind: 'told', game: party.game, view, fact, names: namesFrom(party, seat) }));
}

function happened<G extends GameId>(
  party: Party<G>,
  seat: number,
  made: readonly Made<G>[],
  how: 'brief' | 'retold' | null,
): Fact[] {
  const events = seenBy(party, seat, made);
  if (events.length === 0) return [];
  const { rules, seat: viewer } = seatingOf(party, seat);
  const view = rules.view(made[made.length - 1].table, viewer);
  const fact = { kind: 'happened', events, ...(how === 'retold' && { retold: true as const }) } as const;
  return [
    { kind: 'told', game: party.game, view, fact, names: namesFrom(party, seat), brief: how === 'brief' },
  ];
}

/** The moves of one seat in a row. */
function turnsIn<G extends GameId>(made: readonly Made<G>[]): Made<G>[] {
  return made.filter(({ seat }, index) => seat !== made[index - 1]?.seat);
}

/** All that has happened from this place in the log on, in order. */
export function newsFor<G extends GameId>(party: Party<G>, member: number, from: number): Fact[] {
  const entries = party.log.slice(Math.max(0, from - party.dropped));
  if (entries.length === 0) return [];
  const first = party.dropped + party.log.length - entries.length;
  const seat = party.seats.indexOf(member);
  const latest = seat < 0 ? [] : [dealOf(party, seat)];
  const deals =
    latest[0]?.at > first && party.starts.length > 1 ? [dealOf(party, seat, 1), ...latest] : latest;
  const made = deals.flatMap((deal) => deal.made).filter(({ at }) => at >= first);
  const turns = turnsIn(made);
  const skipped = Math.max(0, turns.length - TURNS.told);
  const facts: Fact[] = [];
  if (from < party.dropped && party.deals > 2) facts.push({ kind: 'friends', about: 'deals-missed' });
  else if (skipped > 0) facts.push({ kind: 'friends', about: 'skipped', turns: skipped });
  // The end of a deal is told however long ago it was, since it has the scores.
  const told = made.filter((each) => each.at >= turns[skipped].at || each === deals[0].made.at(-1));
  let untold = first;
  const tellMoves = (end: number): void => {
    const moves = told.filter(({ at }) => at >= untold && at < end);
    facts.push(...happened(party, seat, moves, turns.length > TURNS.inFull ? 'brief' : null));
    untold = end;
  };
  for (const [index, entry] of entries.entries()) {
    if (isMove(entry)) continue;
    tellMoves(first + index);
    const deal = deals.find(({ at }) => at === first + index);
    facts.push(...(deal ? dealNews(party, seat, deal) : noteNews(party, member, entries, index)));
  }
  tellMoves(Number.POSITIVE_INFINITY);
  return facts;
}

function dealNews<G extends GameId>(party: Party<G>, seat: number, { dealt, at }: Deal<G>): Fact[] {
  const { rules, seat: viewer } = seatingOf(party, seat);
  const fact = { kind: 'title', dealt: true } as const;
  const before =
    party.starts.length > 1 && at === dealOf(party, seat).at ? dealOf(party, seat, 1).table : undefined;
  const isNewGame = before && (isRace(party) || GAMES[party.game].play.result(rules.view(before, viewer)));
  const race: Fact[] =
    !rules.seats && party.deals === 1 && party.seats.length > 1 ? [{ kind: 'friends', about: 'race' }] : [];
  return [
    ...(isNewGame ? [{ kind: 'friends', about: 'new-game' } as const] : []),
    {
      kind: 'told',
      game: party.game,
      view: rules.view(dealt.table, viewer),
      fact,
      names: namesFrom(party, seat),
    },
    ...race,
    ...(at === dealOf(party, seat).at ? toldTo(party, seat, ...openingOf(party, seat).slice(0, 1)) : []),
  ];
}

/** What a game says before and after the first moves of a deal, while this seat has made none. */
function openingOf<G extends GameId>(party: Party<G>, seat: number): readonly FactOf<G>[] {
  const { made } = dealOf(party, seat);
  const hasMoved = made.some((each) => each.seat === seat);
  return (!hasMoved && GAMES[party.game].play.opening?.(seenBy(party, seat, made))) || [];
}

function noteNews(party: Party, listener: number, entries: readonly string[], index: number): Fact[] {
  const entry = entries[index];
  const about = (Object.keys(NOTES) as Note[]).find((note) => NOTES[note] === entry[0]);
  const number = Number(entry.slice(1));
  const member = party.members[number];
  const name = number === listener ? undefined : nameOf(member);
  const kind = 'friends';
  switch (about) {
    case undefined:
    case 'dealt':
      return [];
    case 'hints-on':
    case 'hints-off':
      return [{ kind, about }];
    case 'renamed': {
      // Names are looked up as they are now, so an earlier note has already said the new one.
      const isKnown = entries.slice(0, index).some((each) => [entry, NOTES.joined + number].includes(each));
      return isKnown || !member.name
        ? []
        : [{ kind, about, name: member.name, was: name && (member.was ?? member.animal) }];
    }
    case 'won': {
      const at = party.log.length - entries.length + index;
      const since = party.log.slice(0, at).findLastIndex((each) => each[0] === NOTES.dealt);
      const own = party.log
        .slice(since, at)
        .filter((each) => each[0] === String(party.seats.indexOf(number)));
      return [{ kind, about, name, moves: own.length }];
    }
    case 'left':
    case 'removed': {
      const seat = isRace(party) || isPresent(member) ? -1 : party.seats.indexOf(number);
      const taken = seat < 0 ? [] : [{ kind, about: 'takes-seat', name: seatName(party, seat) } as const];
      return name ? [{ kind, about, name }, ...taken] : [];
    }
    case 'stood-in':
      return [{ kind, about: isRace(party) ? 'passed-over' : about, name }];
    default:
      return name || about === 'gave-up' ? [{ kind, about, name }] : [];
  }
}

/** How the others stand in a race. */
export function raceStandings(party: Party, listener: number): Fact[] {
  return presentIn(party).flatMap((member): Fact[] => {
    if (member === listener) return [];
    if (isRacing(party, member))
      return [{ kind: 'friends', about: 'racing', name: nameOf(party.members[member]) }];
    const index = party.log.findLastIndex((entry) =>
      [NOTES.won + member, NOTES['gave-up'] + member].includes(entry),
    );
    return noteNews(party, listener, party.log, index);
  });
}

/** What a seat needs after news: the table if it is new to them, or else what their turn has brought. */
export function bearings<G extends GameId>(party: Party<G>, seat: number, news: readonly Fact[]): Fact[] {
  if (!hasStarted(party)) return [];
  const told = news.flatMap((each) => (each.kind === 'told' ? each : []));
  if (told.some(({ brief }) => brief)) return toldTo(party, seat, { kind: 'recap' });
  if (told.some(({ fact }) => fact.kind === 'title'))
    return toldTo(party, seat, openingOf(party, seat)[1] ?? { kind: 'recap' });
  const last = told.at(-1);
  return last?.fact.kind === 'happened' ? cue(party, seat) : [];
}

/** What a seat's turn has brought, if it has come. */
export function cue<G extends GameId>(party: Party<G>, seat: number): Fact[] {
  if (!awaited(party).includes(seat)) return [];
  const saved = gameAt(party, seat);
  const { play, rules } = GAMES[party.game];
  return toldTo(
    party,
    seat,
    ...(play.remarks?.(rules.view(saved.table, saved.seat), sinceOwn(party, seat)) ?? []),
  );
}

/**
 * At one speaker, a move is told as its maker saw it. This is what the moves of other people, and the computers'
 * after them, have since shown to this seat alone.
 */
export function secretsFor<G extends GameId>(party: Party<G>, seat: number): Fact[] {
  const { rules, people = [] } = seatingOf(party, seat);
  const { made } = dealOf(party, seat);
  let listener = seat;
  const untold = made.slice(made.findLastIndex((each) => each.seat === seat) + 1).map((each) => {
    if (people.includes(each.seat)) listener = each.seat;
    const size = (event: EventOf<G>, viewer: number): number =>
      JSON.stringify(rules.seen([event], viewer, each.table)).length;
    return { ...each, events: each.events.filter((event) => size(event, seat) > size(event, listener)) };
  });
  return happened(party, seat, untold, null);
}

/** The events from a seat's last move on. */
export function sinceOwn<G extends GameId>(party: Party<G>, seat: number): ReturnType<typeof seenBy<G>> {
  const { made } = dealOf(party, seat);
  return seenBy(
    party,
    seat,
    made.slice(
      Math.max(
        0,
        made.findLastIndex((each) => each.seat === seat),
      ),
    ),
  );
}

export function retold<G extends GameId>(
  party: Party<G>,
  seat: number,
  { span, seat: whose }: CommandOf<'history'>,
): Result {
  const { made } = dealOf(party, seat);
  const own = made.filter((each) => each.seat === seat);
  let wanted = made.filter(({ at }) => at >= (own.at(span === 'few' ? -FEW : -1)?.at ?? 0));
  if (span === 'opponents') {
    const isAsked = (each: Made<G>): boolean =>
      whose === undefined ? each.seat !== seat : each.seat === (seat + whose) % party.seats.length;
    const last = made.findLastIndex(isAsked);
    wanted = made.slice(made.findLastIndex((each, index) => index < last && !isAsked(each)) + 1, last + 1);
  }
  const facts = happened(party, seat, wanted, 'retold');
  return facts.length > 0 ? { facts } : say(span === 'opponents' ? 'no-such-turn' : 'nothing-yet');
}

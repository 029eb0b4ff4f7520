// Several people at one speaker. The party is kept in the account's own item, and counts in no record.

import * as v from 'valibot';
import type { GameId } from '../../engine/games.ts';
import type { Command } from '../command.ts';
import { GAME_IDS, GAMES } from '../games.ts';
import type { Player } from '../player.ts';
import type { Fact } from '../reply.ts';
import { refusal } from '../sitting.ts';
import { type Moment, NO_MEMORY, type Result } from '../turn.ts';
import type { FriendsCommand, WishFor } from './command.ts';
import { awaited, dealtAgain, ownChoice, started, tableFor } from './deals.ts';
import { plain, refused } from './facts.ts';
import { friendsOf, goneTo, SPEAKER, withFriends } from './links.ts';
import { dealOf, seenBy } from './log.ts';
import { bearings, cue, newsFor, secretsFor, toldTo } from './news.ts';
import {
  endOf,
  hasStarted,
  MOST_PEOPLE,
  nameOf,
  newParty,
  type Party,
  partySchema,
  peopleIn,
  seatName,
  withNewMember,
} from './party.ts';
import { isSound } from './room.ts';
import { atTable, LEAVING, type PartyResult, renamed } from './table.ts';

const checked = new WeakSet<object>();

/** The party at this speaker, in use or not. One that cannot be read is taken for none. */
export function partyOf(player: Player): Party | undefined {
  const party = friendsOf(player).speaker as Party | undefined;
  if (!party || checked.has(party)) return party;
  if (!v.is(partySchema(), party) || !hasStarted(party) || !isSound(party, 0)) return undefined;
  checked.add(party);
  return party;
}

/** The seat that is spoken to: the one to act, or once the deal is over the last person who did. */
export function seatAsked(party: Party): number {
  const people = peopleIn(party);
  return awaited(party)[0] ?? dealOf(party, 0).made.findLast(({ seat }) => people.includes(seat))?.seat ?? 0;
}

function isFinished<G extends GameId>(party: Party<G>): boolean {
  const { play, rules } = GAMES[party.game];
  return play.result(rules.view(dealOf(party, 0).table, 0)) !== null;
}

function turnOf(party: Party): Fact[] {
  return awaited(party).length > 0
    ? [{ kind: 'friends', about: 'turn', name: seatName(party, seatAsked(party)) }]
    : [];
}

function recap(party: Party): Fact[] {
  return [...turnOf(party), ...toldTo(party, seatAsked(party), { kind: 'recap' })];
}

/** A game that reads the cards to choose from needs no more, once a seat has heard its hand. */
function handedOn(party: Party): Fact[] {
  const seat = seatAsked(party);
  const knowsHand =
    GAMES[party.game].play.opening && dealOf(party, seat).made.some((each) => each.seat === seat);
  return knowsHand ? [...turnOf(party), ...secretsFor(party, seat), ...cue(party, seat)] : recap(party);
}

function who(party: Party): Fact {
  return {
    kind: 'friends',
    about: 'who',
    game: party.game,
    names: party.seats.map((_, seat) => seatName(party, seat)),
  };
}

/** A new deal, from the side of the first person to act, who is named before anything is called theirs. */
function announce(player: Player, party: Party, from: number, ...first: Fact[]): Result {
  const seat = seatAsked(party);
  const news = newsFor(party, party.seats[seat] ?? 0, from);
  const facts = [...first, ...turnOf(party), ...news, ...bearings(party, seat, news)];
  return {
    player: withFriends(goneTo(player, SPEAKER), { speaker: party }),
    memory: NO_MEMORY,
    facts,
    opens: true,
  };
}

function seated({ player, context }: Moment, fresh: Party, ...first: Fact[]): Result {
  const party = started(fresh, context);
  return announce(player, party, 0, ...first);
}

/** Goes on with the game that these people left, or deals them a new one. */
export function gather(moment: Moment, command: FriendsCommand & WishFor<'people'>): Result {
  const { player } = moment;
  const { people, choice: said, apart, sure } = command;
  const old = partyOf(player);
  const shared = [old?.game, player.current, ...GAME_IDS].find((id) => id && GAMES[id].rules.seats);
  const game = said.game ?? (shared as GameId);
  const choice = ownChoice(game, said);
  const fault = GAMES[game].play.faultIn?.(choice);
  if (fault) return refusal({ kind: 'choice-fault', game, fault });
  if (!GAMES[game].rules.seats || people < 2 || !tableFor(game, choice, people)) {
    const fitting = Array.from({ length: MOST_PEOPLE }, (_, index) => index + 1).filter((count) =>
      tableFor(game, choice, count),
    );
    return refusal({
      kind: 'friends',
      about: 'seats',
      game,
      most: GAMES[game].rules.seats ? Math.max(...fitting) : 1,
    });
  }
  if (old && !isFinished(old) && !sure) {
    const fits =
      old.game === game &&
      old.members.length === people &&
      (!apart || old.partner === null) &&
      JSON.stringify({ ...old.choice, ...choice }) === JSON.stringify(old.choice);
    if (!fits)
      return { facts: [], question: { kind: 'friends', about: 'abandon', yes: { ...command, sure: true } } };
    return {
      player: goneTo(player, SPEAKER),
      memory: NO_MEMORY,
      facts: [who(old), ...recap(old)],
      opens: true,
    };
  }
  let party: Party = {
    ...newParty(game, choice, said.level ?? player.settings.level, true),
    ...(apart && { partner: null }),
  };
  while (party.members.length < people) party = withNewMember(party, '');
  // The same number of people are taken for the same people.
  if (old?.members.length === people) return seated(moment, { ...party, members: old.members });
  const names: Fact = { kind: 'friends', about: 'gathered', names: party.members.map(nameOf) };
  return seated(moment, party, ...(old ? [] : [plain('open-hands')]), names);
}

/** What a room's words come to where nobody is elsewhere. */
const AT_HOME: Partial<Record<FriendsCommand['wish'], Command>> = {
  wait: { kind: 'think' },
  'give-up': { kind: 'new-game', choice: {} },
};

export function atSpeaker(moment: Moment, party: Party, said: Command): Result {
  const command = (said.kind === 'friends' && AT_HOME[said.wish]) || said;
  if (command.kind === 'launch' || command.kind === 'resume')
    return { facts: [who(party), ...recap(party)], opens: true };
  const seat = seatAsked(party);
  const { party: after, ...done } =
    command.kind === 'friends' ? granted(moment, party, command) : act(moment, party, command);
  if (!after) return done;
  const player = withFriends(done.player ?? moment.player, { speaker: after });
  if (seatAsked(after) === seat) return { ...done, player };
  return {
    ...done,
    player,
    memory: NO_MEMORY,
    question: undefined,
    facts: [...done.facts, ...handedOn(after)],
    opens: true,
  };
}

function act(moment: Moment, party: Party, command: Command): PartyResult {
  const result = atTable(moment, party, seatAsked(party), command);
  const { withheld } = result;
  const said = withheld?.kind === 'new-game' || withheld?.kind === 'open-game' ? withheld.choice : undefined;
  const game = said?.game ?? party.game;
  if (withheld && said && Object.keys(said).length > 0 && GAMES[game].rules.seats) {
    const yes = {
      kind: 'friends',
      wish: 'people',
      people: party.members.length,
      choice: { ...said, game },
    } as const;
    return { facts: [], question: { kind: 'friends', about: 'together', yes, no: withheld } };
  }
  if (!withheld || LEAVING.includes(withheld.kind)) return result;
  if (withheld.kind === 'ask') return { facts: [who(party), ...turnOf(party)] };
  if (withheld.kind === 'mistake')
    return { facts: [], question: { kind: 'offer', offer: { about: 'undo' }, command: { kind: 'undo' } } };
  if (withheld.kind === 'undo') return undone(party);
  if (withheld.kind !== 'new-game' && withheld.kind !== 'next-round') return refused('own-turn-only');
  if (said && Object.keys(said).length > 0) return result;
  if (awaited(party).length === 0 && (!said || isFinished(party)))
    return announce(moment.player, dealtAgain(party, moment.context), endOf(party));
  if (!said) return refusal({ kind: 'notice', notice: 'round-goes-on' });
  const again = {
    people: party.members.length,
    choice: { ...party.choice, game: party.game },
    ...(party.partner === null && { apart: true as const }),
    sure: true,
  } as const;
  return {
    facts: [],
    question: { kind: 'friends', about: 'abandon', yes: { kind: 'friends', wish: 'people', ...again } },
  };
}

/** Takes back the last command, if the turn is still that of whoever gave it. */
function undone(party: Party): PartyResult {
  const seat = seatAsked(party);
  const last = dealOf(party, seat).made.at(-1);
  if (last?.seat !== seat || awaited(party).length === 0) return refused('own-turn-only');
  const before = { ...party, log: party.log.toSpliced(last.at - party.dropped, 1) };
  const facts = toldTo(before, seat, { kind: 'undone', events: seenBy(party, seat, [last]) });
  return { party: before, memory: NO_MEMORY, facts, opens: true };
}

function granted({ player }: Moment, party: Party, command: FriendsCommand): PartyResult {
  switch (command.wish) {
    case 'name': {
      const first = command.names.length > 1 ? 0 : (party.seats[seatAsked(party)] ?? 0);
      const result = renamed(party, first, command);
      // Nobody is absent, so a new name needs no note in the log.
      const after = result.party && { ...party, members: result.party.members };
      return after ? { party: after, facts: [who(after), ...turnOf(after)] } : result;
    }
    case 'alone':
    case 'leave':
      return { player: goneTo(player, undefined), memory: NO_MEMORY, facts: [plain('speaker-kept')] };
    case 'partner':
      return refused('already-started');
    case 'who':
    case 'missed':
    case 'start':
      return { facts: [who(party), ...recap(party)], opens: true };
    default:
      return refused('only-in-rooms');
  }
}

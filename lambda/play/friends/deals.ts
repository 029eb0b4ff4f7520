// Seating a party, dealing to it, letting its computers play, and keeping how its games ended.

import { within } from '../../engine/deadline.ts';
import type { GameId, OptionsOf, TableOf } from '../../engine/games.ts';
import { stepFrom, withComputers } from '../../engine/runner.ts';
import type { GameChoice } from '../choice.ts';
import { GAMES } from '../games.ts';
import { toStored } from '../player.ts';
import type { Context } from '../turn.ts';
import { dealOf, isNoted, seatingOf, withMoves } from './log.ts';
import {
  gameOf,
  hasStarted,
  isRace,
  MOST_PEOPLE,
  NOTES,
  noted,
  type Party,
  peopleIn,
  presentIn,
  withMember,
} from './party.ts';

/** The parts of a choice that are about this game, and hold for every deal of it. */
export function ownChoice(game: GameId, choice: GameChoice): GameChoice {
  const { play, rules } = GAMES[game];
  // In a race, the number of players is only how many may join.
  const wanted = rules.seats ? play.choiceParts : [...play.choiceParts, 'players' as const];
  const parts = wanted.filter((part) => part !== 'today' && choice[part] !== undefined);
  return Object.fromEntries(parts.map((part) => [part, choice[part]]));
}

/** The smallest table of a game that seats so many people. Undefined if there is none. */
export function tableFor<G extends GameId>(
  game: G,
  choice: GameChoice,
  people: number,
): { options: OptionsOf<G>; seats: number } | undefined {
  const { play, rules } = GAMES[game];
  for (let players = choice.players ?? people; players <= (choice.players ?? MOST_PEOPLE); players++) {
    const wanted = ownChoice(game, { ...choice, players });
    if (play.faultIn?.(wanted)) continue;
    const options = play.choose(wanted, undefined);
    const seats = rules.seats?.(play.deal(options, 1)) ?? Math.min(players, people, MOST_PEOPLE);
    if (seats >= people) return { options, seats };
  }
  return undefined;
}

/** Those who are present take the first seats, and computers any that the game still needs. */
export function started<P extends Party>(party: P, context: Context): P {
  const present = presentIn(party);
  const { options, seats } = tableFor(party.game, party.choice, present.length) as NonNullable<
    ReturnType<typeof tableFor>
  >;
  const order = hasPartners(options) ? withPartnerOpposite(party, present) : present;
  const seated = { ...party, seats: Array.from({ length: seats }, (_, seat) => order[seat] ?? null) };
  return dealt(seated, options, firstTable(seated, options, context), context);
}

export function hasPartners(options: object | undefined): boolean {
  return Object(options).partners === true;
}

function withPartnerOpposite(
  { partner }: Party,
  [host, ...guests]: readonly number[],
): (number | undefined)[] {
  const usual = guests.length === 1 ? guests[0] : guests[1];
  const opposite =
    partner === null && guests.length < 3 ? undefined : (guests.find((guest) => guest === partner) ?? usual);
  const [left, right] = guests.filter((guest) => guest !== opposite);
  return [host, left, opposite, right];
}

/** The next round, or the next game for the same people. */
export function dealtAgain<P extends Party>(party: P, context: Context): P {
  const { play, rules } = gameOf(party);
  const { dealt: last, table } = dealOf(party, 0);
  const goesOn = play.dealNextRound && !play.result(rules.view(table, 0));
  const next = goesOn ? play.dealNextRound?.(table, context.door.secret(party.deals)) : undefined;
  return dealt(party, last.options, next ?? firstTable(party, last.options, context), context);
}

/** How many shuffles are tried for a race that can be won, and how long the solver has for each. */
const WINNABLE = { tries: 8, ms: 200 } as const;

function firstTable<G extends GameId>(
  party: Party<G>,
  options: OptionsOf<G>,
  { door, deadline }: Context,
): TableOf<G> {
  const { deal, hindsight } = GAMES[party.game].play;
  for (let tried = 1; ; tried++) {
    const table = deal(options, door.secret(party.deals + (tried - 1) / WINNABLE.tries));
    if (
      !hindsight ||
      tried === WINNABLE.tries ||
      'line' in hindsight.win(table, within(WINNABLE.ms, deadline))
    )
      return table;
  }
}

/** The log keeps the deal before, for anyone who has yet to hear how it ended. */
function dealt<P extends Party>(
  party: P,
  options: OptionsOf<GameId>,
  first: TableOf<GameId>,
  context: Context,
): P {
  const { game, log, deals, seats } = party;
  const table = gameOf(party).rules.withTurn?.(first, deals % seats.length) ?? first;
  const start = toStored({ game, options, seat: 0, start: table, steps: [], table, standing: 'decided' });
  const old = Math.max(
    0,
    log.findLastIndex((entry) => entry[0] === NOTES.dealt),
  );
  const kept = {
    log: log.slice(old),
    dropped: party.dropped + old,
    starts: [...party.starts.slice(-1), start],
  };
  return caughtUp(noted({ ...party, ...kept, deals: deals + 1 }, 'dealt'), context);
}

/** Lets the computers play until a person must act. With nobody there they wait. */
export function caughtUp<P extends Party>(party: P, { deadline }: Pick<Context, 'deadline'>): P {
  const { bot } = gameOf(party);
  const [seat] = peopleIn(party);
  if (!bot || seat === undefined || !hasStarted(party)) return party;
  const from = stepFrom<GameId>(dealOf(party, seat).table);
  const { moves } = withComputers<GameId>(seatingOf<GameId>(party, seat), from, bot, party.level, deadline);
  return moves.length > 0 ? judged(withMoves(party, seat, moves) as P, seat) : party;
}

/** More games than a player can be absent for, since each needs them or a stand-in. */
const OUTCOMES_KEPT = 20;

/** After moves: keeps the outcome for each person whose game they have ended. */
export function judged<P extends Party>(party: P, mover: number): P {
  const { play, rules } = gameOf(party);
  const { table } = dealOf<GameId>(party, mover);
  if (rules.toAct(table).length > 0) return party;
  if (isRace(party)) return raceEnded(party, mover, 'won');
  return party.seats.reduce<P>((after, member, seat) => {
    const outcome = play.result(rules.view(table, seat));
    return outcome && member !== null && presentIn(party).includes(member)
      ? withOutcome(after, member, outcome)
      : after;
  }, party);
}

export function raceEnded<P extends Party>(party: P, seat: number, how: 'won' | 'gave-up'): P {
  const { play, rules } = gameOf(party);
  const member = party.seats[seat] as number;
  const outcome = play.result(rules.view(dealOf<GameId>(party, seat).table, 0)) ?? { won: false, score: 0 };
  return noted(withOutcome(party, member, outcome), how, member);
}

function withOutcome<P extends Party>(
  party: P,
  member: number,
  outcome: Party['members'][number]['outcomes'][number],
): P {
  const { finished, outcomes } = party.members[member];
  return withMember(party, member, {
    finished: finished + 1,
    outcomes: [...outcomes, outcome].slice(-OUTCOMES_KEPT),
  });
}

/** The seats whose people are still to move: in this turn, or in a race before they finish. */
export function awaited(party: Party): number[] {
  if (!hasStarted(party)) return [];
  if (!isRace(party)) return [...gameOf(party).rules.toAct(dealOf(party, 0).table)];
  return peopleIn(party).filter((seat) => isRacing(party, party.seats[seat] as number));
}

export function isRacing(party: Party, member: number): boolean {
  return !isNoted(party, 'won', member) && !isNoted(party, 'gave-up', member);
}

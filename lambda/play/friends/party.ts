// Several people at one game: who they are, and a log of all that has happened to them.

import * as v from 'valibot';
import { COUNT, INTEGER } from '../../engine/codec.ts';
import { type GameId, LEVELS, type Level } from '../../engine/games.ts';
import type { Game } from '../../games/game.ts';
import type { GameChoice } from '../choice.ts';
import type { GameResult } from '../contract.ts';
import { GAME_IDS, GAMES } from '../games.ts';
import { SEAT_NAMES, type SeatNames } from '../seats.ts';

export const MOST_PEOPLE = 5;

/** People are called these until they give a name. None sounds like a computer, a card or a pile. */
const ANIMALS = ['Owl', 'Panda', 'Tiger', 'Rabbit', 'Dolphin'];
/** By seat. */
const COMPUTERS = ['Mole', ...SEAT_NAMES.slice(1)];

/** A computer holds the seat of one who is `away`, until they come back. */
const STATES = ['here', 'away', 'left', 'removed'] as const;

export interface Member {
  /** The hash of the player's id. Empty at one speaker, and once the player has been erased. */
  readonly key: string;
  readonly animal: string;
  readonly name?: string;
  /** What they were called before that name. */
  readonly was?: string;
  readonly state: (typeof STATES)[number];
  /** The length of the log when they last wrote to it, all of which they had then heard. */
  readonly heard: number;
  /** How many games they have finished, and how the last few ended. */
  readonly finished: number;
  readonly outcomes: readonly GameResult[];
}

export interface Party<G extends GameId = GameId> {
  readonly game: G;
  /** As the host asked for it. The number of seats is settled at the start. */
  readonly choice: GameChoice;
  readonly level: Level;
  readonly hints: boolean;
  /** In the order of coming, those who have gone included. The first who is still there is the host. */
  readonly members: readonly Member[];
  /** In a game with partners, the member who is to be the host's, or null for a computer. Two people are by default. */
  readonly partner?: number | null;
  /** The member in each seat, or null for a computer. Empty until the start. */
  readonly seats: readonly (number | null)[];
  /** An entry is a seat's digit and its moves as in a save, or a {@link Note} and a member's number. */
  readonly log: readonly string[];
  /** How many entries have been dropped from the front. Places in the log count them too. */
  readonly dropped: number;
  /** Each deal that the log still has, as a saved game with no steps. */
  readonly starts: readonly unknown[];
  readonly deals: number;
}

export const NOTES = {
  dealt: 'd',
  joined: 'j',
  renamed: 'n',
  left: 'l',
  removed: 'r',
  'stood-in': 'a',
  back: 'b',
  won: 'w',
  'gave-up': 'g',
  'hints-on': 'h',
  'hints-off': 'o',
} as const;
export type Note = keyof typeof NOTES;

export function partySchema(): v.GenericSchema<unknown, Party> {
  const yes = v.optional(v.literal(true));
  const outcome = v.object({ won: v.boolean(), score: INTEGER, lowWins: yes, unranked: yes });
  const member = v.looseObject({
    key: v.string(),
    animal: v.string(),
    name: v.optional(v.string()),
    was: v.optional(v.string()),
    state: v.picklist(STATES),
    heard: COUNT,
    finished: COUNT,
    outcomes: v.array(outcome),
  });
  return v.pipe(
    v.looseObject({
      game: v.picklist(GAME_IDS),
      choice: v.looseObject({}),
      level: v.picklist(LEVELS),
      hints: v.boolean(),
      members: v.array(member),
      partner: v.optional(v.nullable(COUNT)),
      seats: v.array(v.nullable(COUNT)),
      log: v.custom<string[]>((log) => Array.isArray(log) && log.every((entry) => typeof entry === 'string')),
      dropped: COUNT,
      starts: v.array(v.unknown()),
      deals: COUNT,
    }),
    v.check(({ members, seats }) => seats.every((seat) => (seat ?? 0) < members.length)),
  );
}

export function newParty(game: GameId, choice: GameChoice, level: Level, hints: boolean): Party {
  return { game, choice, level, hints, members: [], seats: [], log: [], dropped: 0, starts: [], deals: 0 };
}

export function gameOf({ game }: Party): Game<GameId> {
  return GAMES[game] as Game<GameId>;
}

/** In a game for one, each seat plays the same deal by itself. */
export function isRace({ game }: Party): boolean {
  return !GAMES[game].rules.seats;
}

export function hasStarted({ seats }: Party): boolean {
  return seats.length > 0;
}

export function isPresent({ state }: Member): boolean {
  return state === 'here' || state === 'away';
}

/** The numbers of the members who have not gone. The first is the host's. */
export function presentIn({ members }: Party): number[] {
  return [...members.keys()].filter((index) => isPresent(members[index]));
}

export function nameOf({ name, animal }: Member): string {
  return name ?? animal;
}

/** The seats in which a person, and no computer, makes the moves. */
export function peopleIn({ seats, members }: Party): number[] {
  return [...seats.keys()].filter((seat) => members[seats[seat] ?? -1]?.state === 'here');
}

export function seatName({ seats, members }: Party, seat: number): string {
  const member = members[seats[seat] ?? -1];
  return member && isPresent(member) ? nameOf(member) : COMPUTERS[seat];
}

export function namesFrom(party: Party, viewer: number): SeatNames {
  const { length } = party.seats;
  return party.seats.map((_, step) =>
    step === 0 ? SEAT_NAMES[0] : seatName(party, (viewer + step) % length),
  );
}

export function isCalled(member: Member, name: string): boolean {
  return [member.animal, member.name].some((each) => each?.toLowerCase() === name.toLowerCase());
}

export function memberCalled(party: Party, name: string): number | undefined {
  return presentIn(party).find((index) => isCalled(party.members[index], name));
}

/** Whether a name would be mistaken for another's, now or later. */
export function isTaken(party: Party, member: number, name: string): boolean {
  const own = party.members[member].animal;
  const reserved = [...SEAT_NAMES, ...COMPUTERS, ...ANIMALS].filter((each) => each !== own);
  return reserved.includes(name) || (memberCalled(party, name) ?? member) !== member;
}

export function freeAnimal(party: Party): string {
  return ANIMALS.find((animal) => memberCalled(party, animal) === undefined) ?? ANIMALS[0];
}

export function endOf({ dropped, log }: Party): number {
  return dropped + log.length;
}

export function noted<P extends Party>(party: P, note: Note, member = 0): P {
  return { ...party, log: [...party.log, `${NOTES[note]}${member}`] };
}

export function withMember<P extends Party>(party: P, index: number, change: Partial<Member>): P {
  return { ...party, members: party.members.with(index, { ...party.members[index], ...change }) };
}

export function withNewMember<P extends Party>(party: P, key: string): P {
  const member: Member = {
    key,
    animal: freeAnimal(party),
    state: 'here',
    heard: 0,
    finished: 0,
    outcomes: [],
  };
  return { ...party, members: [...party.members, member] };
}

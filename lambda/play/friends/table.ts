// One person's command at a party's table: what rooms and a shared speaker have in common.

import type { GameId } from '../../engine/games.ts';
import { type Command, isEnquiry } from '../command.ts';
import { type Fact, notice } from '../reply.ts';
import { playAside } from '../side-game.ts';
import { refusal, say } from '../sitting.ts';
import type { Moment, Result } from '../turn.ts';
import type { WishFor } from './command.ts';
import { awaited, judged } from './deals.ts';
import { refused } from './facts.ts';
import { dealOf, gameAt, withMoves } from './log.ts';
import { retold } from './news.ts';
import {
  isRace,
  isTaken,
  memberCalled,
  namesFrom,
  noted,
  type Party,
  seatName,
  withMember,
} from './party.ts';

type Kinds = readonly Command['kind'][];

export const LEAVING: Kinds = ['open-game', 'other-game', 'teach'];
const GOING_BACK: Kinds = ['undo', 'redo', 'replay', 'mistake', 'old-game'];
const SOLVING: Kinds = ['can-i-win', 'take-me-back', 'went-wrong', 'show-win'];
const ELSEWHERE: Kinds = [
  ...LEAVING,
  ...SOLVING,
  'new-game',
  'next-round',
  'history',
  'which-deal',
  'effort',
];
/** Besides enquiries, these move no card by themselves. One that comes to a move is withheld as that move. */
const HARMLESS: Kinds = [
  ...(['name', 'browse', 'go-to', 'repeat', 'look', 'explain', 'resume', 'launch', 'think'] as const),
  ...(['yes', 'no', 'cancel', 'decline', 'not-understood', 'stale-touch', 'end-lesson'] as const),
];

/** In characters. With the rest of a room it stays well inside an item's 400 KB. */
const LOG_LIMIT = 60_000;

export function isFull({ log }: Party): boolean {
  return log.reduce((size, entry) => size + entry.length, 0) > LOG_LIMIT;
}

export interface PartyResult<P extends Party = Party> extends Result {
  readonly party?: P;
}

function isCoaching(command: Command): boolean {
  return (
    command.kind === 'hint' ||
    command.kind === 'do-it' ||
    (command.kind === 'ask' && 'advice' in command.query)
  );
}

/** A command that is not for the table comes back as `withheld`. So does undo, which differs between the two. */
export function atTable<P extends Party>(
  moment: Moment,
  party: P,
  seat: number,
  command: Command,
): PartyResult<P> {
  const before = gameAt<GameId>(party, seat);
  const others = awaited(party);
  const mayMove = others.includes(seat) || (others.length === 0 && !isRace(party));
  // A correction that takes back no move, such as of a card picked up, is the table's own affair.
  const isGoingBack = ({ kind }: Command): boolean =>
    GOING_BACK.includes(kind) && (kind !== 'mistake' || Boolean(moment.memory.moved));
  const withholds = (each: Command): boolean =>
    ELSEWHERE.includes(each.kind) ||
    isGoingBack(each) ||
    (each.kind === 'ask' && each.query.about === 'game') ||
    (isCoaching(each) && !(party.hints && mayMove)) ||
    !(mayMove || isEnquiry(each) || HARMLESS.includes(each.kind));
  const settings = { level: party.level, faceDown: false };
  const { saved, withheld, ...done } = playAside(moment, { saved: before, settings, withholds }, command);
  if (withheld) return instead(party, seat, withheld, isGoingBack(withheld));

  const names = namesFrom(party, seat);
  const facts = done.facts.map((fact): Fact => (fact.kind === 'told' ? { ...fact, names } : fact));
  const giveUp = { kind: 'friends', about: 'give-up', yes: { kind: 'friends', wish: 'give-up' } } as const;
  const result = { ...done, facts, question: done.question?.kind === 'way-out' ? giveUp : done.question };
  if (saved.steps.length === 0) return result;
  if (isFull(party)) return refusal(notice('move-limit'));
  return { ...result, party: judged(withMoves(party, seat, saved.steps.flat()) as P, seat) };
}

function instead(party: Party, seat: number, command: Command, isGoingBack: boolean): Result {
  if (command.kind === 'history') return retold(party, seat, command);
  if (command.kind === 'which-deal') return { facts: [{ kind: 'friends', about: 'secret-deal' }] };
  if (command.kind === 'effort')
    return {
      facts: [
        {
          kind: 'friends',
          about: 'moves',
          moves: dealOf(party, seat).made.filter((each) => each.seat === seat).length,
        },
      ],
    };
  if (SOLVING.includes(command.kind)) return refused('no-solver');
  if (isCoaching(command) && !party.hints) return refused('no-hints');
  if (isGoingBack || ELSEWHERE.includes(command.kind) || (command.kind === 'ask' && !isCoaching(command)))
    return { facts: [], withheld: command };
  if (isRace(party)) return refused('lane-done');
  return awaited(party).length > 0 ? refused('not-your-turn') : say('round-is-over');
}

export function namesAwaited(party: Party): string[] {
  return awaited(party).map((seat) => seatName(party, seat));
}

const LONGEST_NAME = 20;

/** Gives names to `member` and those after, or to the one that the wish is `of`. All or none. */
export function renamed<P extends Party>(
  party: P,
  member: number,
  { names, of }: WishFor<'name'>,
): PartyResult<P> {
  const first = of === undefined ? member : memberCalled(party, of);
  if (first === undefined || first + names.length > party.members.length) return refused('which-person');
  let after = party;
  for (const [index, said] of names.entries()) {
    const letters = [...said.normalize('NFC').toLowerCase().replaceAll(' ', '')];
    if (letters.length > LONGEST_NAME || !/^\p{L}[\p{L}\p{M}]*$/u.test(letters.join('')))
      return refused('bad-name');
    const name = letters[0].toUpperCase() + letters.slice(1).join('');
    if (isTaken(after, first + index, name)) return refused('name-taken');
    after = noted(
      withMember(after, first + index, { name, was: after.members[first + index].name }),
      'renamed',
      first + index,
    );
  }
  return { facts: [], party: after };
}

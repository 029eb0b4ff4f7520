// Which deal a player gets, and how it is named to them.

import { dayOf, dealNumber, LAST_SHORT } from '../engine/deals.ts';
import type { GameId, OptionsOf } from '../engine/games.ts';
import type { GameChoice } from './command.ts';
import type { Play } from './contract.ts';
import type { SavedGame } from './player.ts';
import type { Fact } from './reply.ts';
import type { Context, Moment } from './turn.ts';

type Deal = Pick<SavedGame, 'number' | 'day'>;

/** The deal that a choice names, if it names one. */
export function dealNamed<G extends GameId>(
  play: Play<G>,
  { number, today }: GameChoice,
  { now }: Context,
): Deal {
  const day = dayOf(now);
  return today && play.numberOfDay ? { number: play.numberOfDay(day), day } : { number };
}

export function freshNumber<G extends GameId>(
  { player, context }: Moment,
  play: Play<G>,
  options: OptionsOf<G>,
  { winnable = player.settings.winnableDeals }: GameChoice,
): number {
  const seed = context.seedFor(player.deals);
  return (winnable && play.winnableNumber?.(options, seed, context.deadline)) || seed;
}

/** A round's number follows from the last, so that one number fixes a whole match. */
export function nextNumber({ number }: Deal, { player, context }: Moment): number {
  return number && number <= LAST_SHORT ? dealNumber(number) : context.seedFor(player.deals);
}

export function dealFact({ number, day }: Deal, { now }: Context): Fact {
  return { kind: 'deal', number, today: day === dayOf(now) };
}

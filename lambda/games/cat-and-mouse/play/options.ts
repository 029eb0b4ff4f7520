import type { Seed } from '../../../engine/random.ts';
import type { GameChoice, Length } from '../../../play/command.ts';
import { deal, PLAYER_COUNTS, type PlayerCount, type Table } from '../rules/table.ts';

export interface Options {
  readonly players: PlayerCount;
  readonly length: Length;
  /** Kept through shorter games, for the next match. */
  readonly target: number;
  readonly reshuffle: boolean;
}

export const TARGET_RANGE = { least: 100, most: 1000 } as const;

const FIRST_CHOICE: Options = { players: 2, length: 'match', target: 500, reshuffle: true };

export function faultIn({ players, target }: GameChoice): string | undefined {
  if (players !== undefined && !PLAYER_COUNTS.some((count) => count === players)) return 'player-count';
  const inRange = (score: number): boolean =>
    Number.isInteger(score) && score >= TARGET_RANGE.least && score <= TARGET_RANGE.most;
  return target === undefined || inRange(target) ? undefined : 'target-range';
}

export function choose(choice: GameChoice, last: Options = FIRST_CHOICE): Options {
  return {
    players: PLAYER_COUNTS.find((count) => count === choice.players) ?? last.players,
    length: choice.target === undefined ? (choice.length ?? last.length) : 'match',
    target: choice.target ?? last.target,
    reshuffle: choice.reshuffle ?? last.reshuffle,
  };
}

export function optionsOf({ players, target, reshuffle }: Table): Options {
  return choose({ players: players.length, length: 'round', target: target ?? undefined, reshuffle });
}

export function dealGame({ players, length, target, reshuffle }: Options, seed: Seed): Table {
  const scores = Array<number>(players).fill(0);
  const quick = length === 'quick';
  return deal(seed, { scores, target: length === 'match' ? target : null, reshuffle, quick });
}

export function dealNextRound({ players, target, reshuffle }: Table, seed: Seed): Table {
  return deal(seed, { scores: players.map(({ score }) => score), target, reshuffle, quick: false });
}

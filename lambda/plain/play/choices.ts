import { isOneDeal, type Terms } from '../../engine/series.ts';
import { SEATS } from '../../engine/tricks.ts';
import type { GameChoice } from '../../play/choice.ts';
import type { Choices, OwnRule } from '../contract.ts';

export function ownRules({ rules }: Choices): Readonly<Record<string, OwnRule | undefined>> {
  return rules;
}

export function playerCounts({ players }: Choices): readonly number[] {
  return players ?? [SEATS];
}

export function targetsOf(choices: Choices): readonly number[] {
  const { targets = [], targetEach } = choices;
  return targetEach ? playerCounts(choices).map((players) => players * targetEach) : targets;
}

export function faultIn(choices: Choices, { players, target, rules = {} }: GameChoice): string | undefined {
  if (players !== undefined && !playerCounts(choices).includes(players)) return 'players';
  if (target !== undefined && !targetsOf(choices).includes(target)) return 'target';
  const isOffered = ([name, said]: [string, unknown]): unknown =>
    ownRules(choices)[name]?.values.some(([value]) => value === said);
  return Object.entries(rules).every(isOffered) ? undefined : 'rule';
}

export function choose(choices: Choices, choice: GameChoice, last: Terms = choices.defaults): Terms {
  const { defaults, targetEach } = choices;
  const players = choice.players ?? last.players;
  const isShort =
    choice.target === undefined && (choice.length ? choice.length !== 'match' : isOneDeal(last));
  const usual = isOneDeal(last) ? defaults : last;
  const isResized = targetEach && players && (players !== last.players || isOneDeal(last));
  const length = defaults.deals
    ? { deals: isShort ? 1 : usual.deals }
    : { target: isShort ? null : (choice.target ?? (isResized ? players * targetEach : usual.target)) };
  // The defaults come first, so that equal options are written alike.
  const options = { ...defaults, ...last, ...(defaults.players && { players }), ...length, ...choice.rules };
  return choices.settle?.(options, choice) ?? options;
}

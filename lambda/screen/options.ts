import { LEVELS } from '../engine/games.ts';
import type { GameChoice } from '../play/choice.ts';
import { DETAILS, RATES, type Settings } from '../play/settings.ts';
import { capitalised } from '../speech/words.ts';

/** A button that steps through its choices. Each has a name, and the parts of a `T` that it sets. */
export interface Option<T> {
  readonly name: string;
  readonly choices: readonly (readonly [string, Partial<T>])[];
}

function onOrOff(name: string, setting: keyof Settings): Option<Settings> {
  return { name, choices: [true, false].map((on) => [on ? 'On' : 'Off', { [setting]: on }]) };
}

export const LEVEL: Option<Pick<Settings, 'level'>> = {
  name: 'Opponents',
  choices: LEVELS.map((level) => [capitalised(level), { level }]),
};

export const SETTINGS: readonly Option<Settings>[] = [
  { name: 'Detail', choices: DETAILS.map((detail) => [capitalised(detail), { detail }]) },
  { name: 'Speed', choices: RATES.map((rate) => [`${rate}%`, { rate }]) },
  onOrOff('Sounds', 'sounds'),
  onOrOff('Pick and place', 'pickAndPlace'),
  onOrOff('Tips', 'tips'),
  onOrOff('Expert mode', 'expert'),
  onOrOff('Safe cards up', 'safeUp'),
  onOrOff('Winnable deals', 'winnableDeals'),
  onOrOff('Face-down cards', 'faceDown'),
  onOrOff('Play forced cards', 'playForced'),
  LEVEL,
];

/** A choice as a touch reports it: `length=match,target=500`. */
export function formatChoice(parts: object): string {
  return Object.entries(flattened(parts))
    .map((part) => part.join('='))
    .join();
}

/** A choice with a game's own rules among its other parts, as they are in the game's options. */
export function flattened({ rules, ...parts }: { readonly rules?: object }): object {
  return { ...parts, ...rules };
}

/** All that these words choose, or null if one of them is not on offer. */
export function readChoices<T>(options: readonly Option<T>[], words: string): Partial<T> | null {
  const offered = options.flatMap(({ choices }) => choices.map(([, parts]) => parts));
  const chosen = (words.match(/\S+/g) ?? []).map((word) =>
    offered.find((parts) => formatChoice(parts) === word),
  );
  const rules = chosen.map((parts) => (parts as GameChoice | undefined)?.rules).filter(Boolean);
  const merged = rules.length > 0 && { rules: Object.assign({}, ...rules) };
  return chosen.every(Boolean) ? Object.assign({}, ...chosen, merged) : null;
}

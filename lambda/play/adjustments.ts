import type { CommandOf } from './command.ts';
import { DEFAULT_SETTINGS, DETAILS, LEVELS, RATES, type Settings } from './settings.ts';
import type { Moment, Result } from './turn.ts';

const SCALES = { rate: RATES, detail: DETAILS, level: LEVELS } as const;

function namesIn(settings: Partial<Settings>): (keyof Settings)[] {
  return Object.keys(settings) as (keyof Settings)[];
}

export function set({ player }: Moment, asked: Partial<Settings>): Result {
  // Expert mode has a detail of its own, so asking for another leaves it.
  const change = asked.detail && player.settings.expert ? { expert: false, ...asked } : asked;
  return {
    player: { ...player, settings: { ...player.settings, ...change } },
    facts: [{ kind: 'settings', names: namesIn(change) }],
  };
}

export function adjust(moment: Moment, { setting, step }: CommandOf<'adjust'>): Result {
  const scale: readonly (string | number)[] = SCALES[setting];
  const value = scale[scale.indexOf(moment.player.settings[setting]) + step];
  return value === undefined
    ? { facts: [{ kind: 'at-limit', setting, step }] }
    : set(moment, { [setting]: value });
}

export function readSettings(names: readonly (keyof Settings)[] = namesIn(DEFAULT_SETTINGS)): Result {
  return { facts: [{ kind: 'settings', names }] };
}

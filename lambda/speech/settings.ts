import { DEFAULT_SETTINGS, type Settings } from '../play/settings.ts';
import { number } from './words.ts';

function onOrOff(on: boolean): string {
  return on ? 'on' : 'off';
}

export const SETTING_WORDS: Readonly<Record<keyof Settings, (settings: Settings) => string>> = {
  detail: ({ detail }) => `${detail} detail`,
  rate: ({ rate }) => (rate === DEFAULT_SETTINGS.rate ? 'normal speed' : `speed ${number(rate)} percent`),
  sounds: ({ sounds }) => `sounds ${onOrOff(sounds)}`,
  pickAndPlace: ({ pickAndPlace }) => `pick and place ${onOrOff(pickAndPlace)}`,
  safeUp: ({ safeUp }) => (safeUp ? 'safe cards go up by themselves' : 'safe cards wait for you'),
  winnableDeals: ({ winnableDeals }) =>
    winnableDeals ? 'winnable Klondike deals only' : 'any Klondike deal, winnable or not',
  level: ({ level }) => `${level} opponents`,
};

const LIMITS = {
  rate: ['slowest', 'fastest'],
  detail: ['briefest', 'fullest'],
  level: ['easiest', 'hardest'],
} as const;

export function limitWords(setting: keyof typeof LIMITS, step: 1 | -1): string {
  return `that is already the ${LIMITS[setting][step > 0 ? 1 : 0]}`;
}

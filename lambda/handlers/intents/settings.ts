import type { Command } from '../../play/command.ts';
import { DEFAULT_SETTINGS, RATES, type Settings } from '../../play/settings.ts';
import type { SETTINGS } from '../../speech/vocabulary/intents/settings.ts';
import { NOT_UNDERSTOOD, type Readers } from './slots.ts';

function set(change: Partial<Settings>): Command {
  return { kind: 'set', change };
}

export const SETTING_READERS: Readers<typeof SETTINGS> = {
  FasterIntent: { kind: 'adjust', setting: 'rate', step: 1 },
  SlowerIntent: { kind: 'adjust', setting: 'rate', step: -1 },
  UsualRateIntent: set({ rate: DEFAULT_SETTINGS.rate }),
  FastestIntent: set({ rate: RATES[RATES.length - 1] }),
  SlowestIntent: set({ rate: RATES[0] }),
  BriefIntent: set({ detail: 'brief' }),
  NormalDetailIntent: set({ detail: 'normal' }),
  FullDetailIntent: set({ detail: 'full' }),
  MoreDetailIntent: { kind: 'adjust', setting: 'detail', step: 1 },
  LessDetailIntent: { kind: 'adjust', setting: 'detail', step: -1 },
  SoundsOnIntent: set({ sounds: true }),
  SoundsOffIntent: set({ sounds: false }),
  PickAndPlaceOnIntent: set({ pickAndPlace: true }),
  PickAndPlaceOffIntent: set({ pickAndPlace: false }),
  SafeUpOnIntent: set({ safeUp: true }),
  SafeUpOffIntent: set({ safeUp: false }),
  WinnableOnIntent: set({ winnableDeals: true }),
  WinnableOffIntent: set({ winnableDeals: false }),
  LevelIntent: (heard) => {
    const level = heard.meaning('level');
    return level ? set({ level }) : NOT_UNDERSTOOD;
  },
  HarderIntent: { kind: 'adjust', setting: 'level', step: 1 },
  EasierIntent: { kind: 'adjust', setting: 'level', step: -1 },
  SettingsIntent: { kind: 'settings' },
};

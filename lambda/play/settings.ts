import { LEVELS, type Level } from '../engine/games.ts';

export { LEVELS, type Level };

export const DETAILS = ['brief', 'normal', 'full'] as const;
export type Detail = (typeof DETAILS)[number];

/** Percentages of Alexa's usual pace. */
export const RATES = [70, 85, 100, 120, 145, 170, 200] as const;
export type Rate = (typeof RATES)[number];

export interface Settings {
  readonly detail: Detail;
  readonly rate: Rate;
  readonly sounds: boolean;
  /** Brief detail, but "fits" says where, and "next" draws. */
  readonly expert: boolean;
  /** Unasked advice for a newcomer. Brief detail has none either way. */
  readonly tips: boolean;
  /** A card named or tapped with no destination is picked up instead of played. */
  readonly pickAndPlace: boolean;
  /** In Klondike, cards that no column can need go to the foundations by themselves. */
  readonly safeUp: boolean;
  /** In Klondike, the face-down cards are read out on request. */
  readonly faceDown: boolean;
  /** The only card that may be played is played unasked. */
  readonly playForced: boolean;
  readonly winnableDeals: boolean;
  /** How well the computer plays Cat and Mouse. */
  readonly level: Level;
}

export const DEFAULT_SETTINGS: Settings = {
  detail: 'normal',
  rate: 100,
  sounds: true,
  expert: false,
  tips: true,
  pickAndPlace: false,
  safeUp: false,
  faceDown: false,
  playForced: false,
  winnableDeals: true,
  level: 'normal',
};

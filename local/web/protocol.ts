// What the page and its server both know.

/** The devices that the page can stand in for, in pixels. */
export const SCREENS = {
  large: { width: 1280, height: 800 },
  small: { width: 960, height: 480 },
  round: { width: 480, height: 480, shape: 'ROUND' },
  upright: { width: 800, height: 1280 },
} as const;

export type ScreenName = keyof typeof SCREENS;

export type Action =
  | { readonly kind: 'launch' }
  | { readonly kind: 'say'; readonly line: string }
  | { readonly kind: 'touch'; readonly arguments: readonly (string | number)[] };

/** The one path that takes a POST: an action and the `screen` that it was done on, as JSON. */
export const TURN_PATH = '/turn';

export interface Drawing {
  readonly document: object;
  readonly datasources: object;
}

export interface Answer {
  readonly speech: string;
  /** For after a silence. Null when an Echo would not open its microphone. */
  readonly reprompt: string | null;
  /** 1 is the voice's usual pace. */
  readonly rate: number;
  readonly locale: string;
  /** Null when the screen keeps what it shows. */
  readonly drawing: Drawing | null;
}

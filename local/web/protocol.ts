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
  | { readonly kind: 'say'; readonly line: string; readonly stamp?: number }
  | { readonly kind: 'touch'; readonly arguments: readonly (string | number)[] };

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** An action, and where it was done. */
export type Turn = Action & {
  readonly screen: ScreenName;
  /** The window to fill, in place of the screen's own size. */
  readonly size?: Size;
  /** Each tab has a conversation of its own. Without one, each screen has. */
  readonly tab?: string;
  /** A turn sent again under the same id is answered again, and not played again. */
  readonly id?: string;
};

/** The one path that takes a POST: a `Turn`, as JSON. */
export const TURN_PATH = '/turn';

export interface Drawing {
  readonly document: object;
  readonly datasources: { readonly table?: { readonly stamp: number } };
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
  /** The skill's sounds, by name. */
  readonly sounds: readonly string[];
  /** The skill has closed, and an Echo would take its table off the screen. */
  readonly ended: boolean;
}

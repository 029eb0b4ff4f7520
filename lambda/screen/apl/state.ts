// biome-ignore-all lint/suspicious/noTemplateCurlyInString: APL binds data with the same syntax.

export type Json = string | number | boolean | readonly Json[] | { readonly [key: string]: Json | undefined };

export const STATE_ID = 'canvas';
/** The page knows by this id where each of several quick taps is meant. */
export const REPEATS_ID = 'repeats';

/** What a document keeps for itself between replies, with its first values. */
export const STATE = {
  /** `table`, or the sheet that lies over it. */
  sheet: 'table',
  /** Cards are flying. A device that is set to animate nothing shows where they end. */
  moving: "${payload.table.motion.ms > 0 && environment.animation != 'none'}",
  /** The place of the held card. A pick sets it at once, so that the next tap need not wait for the reply. */
  held: '${payload.table.held}',
  /** Until this time a touch is taken for the second half of a double tap. */
  deafUntil: 0,
  dragging: false,
  dragPile: '',
  dragDepth: 0,
  /** Where on its card the finger came down, and how far it has gone, in APL's units. */
  downX: 0,
  downY: 0,
  dragX: 0,
  dragY: 0,
  /** Where the dragged card lay, in the units of the canvas. */
  cardX: 0,
  cardY: 0,
  cardWidth: 1,
  cardHeight: 1,
} as const;

export const FULL = { width: '100%', height: '100%' } as const;
export const LAYER = { type: 'Container', position: 'absolute', ...FULL } as const;

export function bound(values: Record<string, Json>): Json[] {
  return Object.entries(values).map(([name, value]) => ({ name, value }));
}

export function send(...words: string[]): Record<string, Json> {
  return { type: 'SendEvent', arguments: ['${payload.table.stamp}', ...words] };
}

export function set(property: keyof typeof STATE, value: Json): Record<string, Json> {
  return { type: 'SetValue', componentId: STATE_ID, property, value };
}

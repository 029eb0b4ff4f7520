import type { Json } from './json.ts';

export const STATE_ID = 'canvas';

/** What a document keeps for itself between replies, with its first values. */
export const STATE = {
  /** `table`, or the sheet that lies over it. */
  sheet: 'table',
  dragging: false,
  dragPile: '',
  dragDepth: 0,
  /** Where on its card the finger came down, and how far it has gone, in APL's units. */
  downX: 0,
  downY: 0,
  dragX: 0,
  dragY: 0,
  /** Where the finger is, in the units of the canvas. */
  fingerX: 0,
  fingerY: 0,
} as const;

export function set(property: keyof typeof STATE, value: Json): Record<string, Json> {
  return { type: 'SetValue', componentId: STATE_ID, property, value };
}

// biome-ignore-all lint/suspicious/noTemplateCurlyInString: APL binds data with the same syntax.
import { PALETTE } from '../art/palette.ts';
import { dragHandlers } from './drag.ts';
import type { Json } from './json.ts';
import { PLACED } from './pieces.ts';
import { set } from './state.ts';

/** Shows a press, and the focus of a remote control. */
export const TARGET_STYLE: Json = {
  values: [
    { backgroundColor: PALETTE.none, borderColor: PALETTE.none },
    { when: '${state.focused}', borderColor: PALETTE.held },
    { when: '${state.pressed}', backgroundColor: PALETTE.line },
  ],
};

/** A container's `items`, for a card that can be dragged, for anything else that takes a tap, and for a bare label. */
export function targetTemplates(): Json[] {
  const labelled = { ...PLACED, accessibilityLabel: '${data.label}' };
  const highlight = {
    type: 'Frame',
    width: '100%',
    height: '100%',
    style: 'target',
    inheritParentState: true,
    borderWidth: 3,
    borderRadius: '${9 * unit}',
  };
  const touchable = {
    ...labelled,
    type: 'TouchWrapper',
    item: { ...highlight, opacity: '${dragging ? 0 : 1}' },
    onPress: [
      { ...set('sheet', '${data.opens}'), when: '${data.opens}' },
      {
        type: 'SendEvent',
        // A drag that ends on the card where it began is followed by a press.
        when: '${data.tap && !dragging}',
        arguments: ['${payload.table.stamp}', '${data.tap[0]}', '${data.tap[1]}'],
      },
    ],
  };
  return [
    { when: '${data.drag}', ...touchable, ...dragHandlers() },
    { when: '${data.tap || data.opens}', ...touchable },
    { when: '${data.label}', ...labelled, type: 'Frame' },
  ];
}

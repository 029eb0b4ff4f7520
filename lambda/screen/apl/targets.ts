// biome-ignore-all lint/suspicious/noTemplateCurlyInString: APL binds data with the same syntax.
import { PALETTE } from '../art/palette.ts';
import { dragHandlers } from './drag.ts';
import type { Json } from './json.ts';
import { PLACED } from './pieces.ts';
import { FULL, REPEATS_ID, send, set } from './state.ts';

/** Longer than a double tap, for a reply that is slow or brings no new table. */
const DEAF_MS = 700;

/** Shows a press, and the focus of a television's remote control. */
export const STYLES: Json = { target: style(PALETTE.none), key: style(PALETTE.line) };

function style(borderColor: string): Json {
  return {
    values: [
      { backgroundColor: PALETTE.none, borderColor },
      { when: "${state.focused && viewport.mode == 'tv'}", borderColor: PALETTE.held },
      { when: '${state.pressed}', backgroundColor: PALETTE.line },
    ],
  };
}

/** A container's `items`, for a card that can be dragged, for anything else that takes a tap, and for a bare label. */
export function targetTemplates(): Json[] {
  const labelled = { ...PLACED, accessibilityLabel: '${data.label}' };
  const highlight = {
    type: 'Frame',
    ...FULL,
    style: 'target',
    inheritParentState: true,
    borderWidth: 3,
    borderRadius: '${9 * unit}',
  };
  const touchable = {
    ...labelled,
    type: 'TouchWrapper',
    id: `\${data.repeats ? '${REPEATS_ID}' : ''}`,
    item: { ...highlight, opacity: '${dragging ? 0 : 1}' },
    onPress: [
      { ...set('sheet', '${data.opens}'), when: '${data.opens}' },
      {
        type: 'Parallel',
        // A drag that ends on the card where it began is followed by a press.
        when: '${data.tap && !dragging && (data.repeats || elapsedTime >= deafUntil)}',
        commands: [
          send('${data.tap[0]}', '${data.tap[1]}', '${held}'),
          { ...set('deafUntil', `\${elapsedTime + ${DEAF_MS}}`), when: '${!data.repeats}' },
          { ...set('held', '${data.tap[1]}'), when: "${data.tap[0] == 'pick'}" },
        ],
      },
    ],
  };
  return [
    { when: '${data.drag}', ...touchable, ...dragHandlers() },
    { when: '${data.tap || data.opens}', ...touchable },
    { when: '${data.label}', ...labelled, type: 'Frame' },
  ];
}

// biome-ignore-all lint/suspicious/noTemplateCurlyInString: APL binds data with the same syntax.
import { PALETTE } from '../art/palette.ts';
import { SMALL_TYPE } from '../piles.ts';
import { PLACED } from './pieces.ts';
import { bound, FULL, type Json, LAYER, REPEATS_ID, send, set } from './state.ts';

/** Each key has a binding for the choice that it shows, so a sheet has no more keys than this. */
const SLOTS = Array.from({ length: 12 }, (_, slot) => slot);

// APL 1.4 fails on a changing index into a list unless the list is bound too.

/** Turns its pages by itself, and stays on the last. */
export const PROSE = {
  ...PLACED,
  type: 'Text',
  bind: bound({ pages: '${data.pages}', page: 0 }),
  text: '${pages[page]}',
  color: PALETTE.chalk,
  fontSize: '${data.size * unit}',
  textAlign: '${data.align}',
  textAlignVertical: 'center',
  handleTick: [
    {
      when: '${page < data.turns.length}',
      minimumDelay: 200,
      commands: [
        {
          type: 'SetValue',
          when: '${elapsedTime >= data.turns[page]}',
          property: 'page',
          value: '${page + 1}',
        },
      ],
    },
  ],
} as const;

/** The template of a sheet, whose datum is a `Sheet`. `canvas` has the size of the table. */
export function sheetTemplate(canvas: Record<string, Json>): Json {
  const prose = { ...PROSE, text: "${isOpen ? pages[page] : ''}", accessibilityLabel: '${data.label}' };
  return {
    ...LAYER,
    id: 'sheet_${index}',
    bind: bound({
      isOpen: '${sheet == data.name}',
      owner: 'sheet_${index}',
      keys: '${data.keys}',
      ...Object.fromEntries(SLOTS.map((slot) => [`step${slot}`, `\${keys[${slot}].first ?? 0}`])),
    }),
    display: "${isOpen ? 'normal' : 'none'}",
    alignItems: 'center',
    justifyContent: 'center',
    items: [
      { ...LAYER, type: 'Frame', backgroundColor: PALETTE.veil },
      {
        ...canvas,
        items: [
          { ...LAYER, when: '${data.prose}', data: '${data.prose}', items: [prose] },
          { ...LAYER, data: '${keys}', items: [key()] },
        ],
      },
    ],
  };
}

function key(): Json {
  const text = {
    type: 'Text',
    ...FULL,
    // Setting type is slow, so a closed sheet has none.
    text: "${isOpen ? names[step] : ''}",
    color: `\${data.leading ? '${PALETTE.black}' : '${PALETTE.chalk}'}`,
    fontSize: `\${Math.clamp(${SMALL_TYPE}, data.width / 11, 32) * unit}`,
    fontWeight: 'bold',
    textAlign: 'center',
    textAlignVertical: 'center',
  };
  return {
    ...PLACED,
    type: 'TouchWrapper',
    id: `\${data.words ? '${REPEATS_ID}' : ''}`,
    bind: bound({
      names: '${data.names}',
      step: `\${${SLOTS.map((slot) => `index == ${slot} ? step${slot} : `).join('')}0}`,
    }),
    // A label cannot change in APL 1.4, so a key that steps is known by its text.
    accessibilityLabel: "${data.words ? '' : data.names[0]}",
    item: {
      type: 'Frame',
      ...FULL,
      style: 'key',
      inheritParentState: true,
      backgroundColor: `\${data.leading ? '${PALETTE.gold}' : data.words ? '${PALETTE.feltCentre}' : '${PALETTE.button}'}`,
      borderWidth: '${2 * unit}',
      borderRadius: '${12 * unit}',
      item: text,
    },
    onPress: [
      {
        type: 'SetValue',
        when: '${data.words}',
        componentId: '${owner}',
        property: 'step${index}',
        value: '${(step + 1) % data.names.length}',
      },
      { ...set('sheet', '${data.opens}'), when: '${data.opens}' },
      {
        ...send(
          '${data.tap[0]}',
          '${data.tap[1]}',
          SLOTS.map((slot) => `\${keys[${slot}].words[step${slot}]}`).join(' '),
        ),
        when: '${data.tap}',
      },
    ],
  };
}

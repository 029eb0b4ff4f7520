// biome-ignore-all lint/suspicious/noTemplateCurlyInString: APL binds data with the same syntax.
import { PALETTE } from '../art/palette.ts';
import { bottomOf, rightOf } from '../box.ts';
import type { Zone } from '../picture.ts';
import type { Json } from './json.ts';
import { CARRIED, face, PLACED } from './pieces.ts';
import { set } from './state.ts';

// APL has no drag gesture and no way to raise a component. So the touched target stays put and reports the
// finger, the cards under it turn clear, and their copies follow the finger on a layer above everything.

const LAYER_ID = 'carried';
/** The handlers of a moving finger may not wait or send, unless they do it on a sequencer of their own. */
const SEQUENCER = 'drag';
/** A finger that moves less than this many units of the canvas is tapping. */
const SLACK = 14;
const SLIDE_BACK_MS = 220;
/** How long a card that fits stays where it was let go, should no new table come. Alexa waits this long. */
const REPLY_MS = 8000;

const OFFSET = [{ translateX: '${dragX}' }, { translateY: '${dragY}' }];

export function dragHandlers(): Record<string, Json> {
  const send = {
    type: 'SendEvent',
    arguments: ['${payload.table.stamp}', 'drag', '${data.tap[1]}', '${zone}'],
  };
  const slideBack = [
    {
      type: 'AnimateItem',
      componentId: LAYER_ID,
      duration: SLIDE_BACK_MS,
      easing: 'ease-out',
      value: [{ property: 'transform', from: OFFSET, to: [{ translateX: 0 }, { translateY: 0 }] }],
    },
    set('dragging', false),
  ];
  const afterDrag = (commands: Json[]): Json => ({
    type: 'Sequential',
    when: '${dragging}',
    sequencer: SEQUENCER,
    commands,
  });
  const fits = '${data.drag.fits[zone]}';
  return {
    onDown: [
      // Cuts short what the last drag is still doing.
      { type: 'Idle', sequencer: SEQUENCER },
      set('dragging', false),
      set('dragPile', '${data.drag.pile}'),
      set('dragDepth', '${data.drag.depth}'),
      set('downX', '${event.component.x}'),
      set('downY', '${event.component.y}'),
    ],
    onMove: [
      set('dragX', '${event.component.x - downX}'),
      set('dragY', '${event.component.y - downY}'),
      set('fingerX', '${data.x + event.component.x / unit}'),
      set('fingerY', '${data.y + event.component.y / unit}'),
      { type: 'SetValue', componentId: LAYER_ID, property: 'transform', value: OFFSET },
      { ...set('dragging', true), when: `\${Math.abs(dragX) + Math.abs(dragY) > ${SLACK} * unit}` },
    ],
    onUp: afterDrag([
      { ...send, when: fits },
      { type: 'Idle', when: fits, delay: REPLY_MS },
      ...slideBack,
      // The skill hears of a card that did not fit as well, so that it can say why.
      { ...send, when: "${zone != '' && zone != dragPile && !data.drag.fits[zone]}" },
    ]),
    onCancel: afterDrag(slideBack),
  };
}

/** An expression for the pile under the finger, or '' when there is none. */
export function zoneUnderFinger(zones: readonly Zone[]): string {
  const tests = zones.map((zone) => {
    const [left, right, top, bottom] = [zone.x, rightOf(zone), zone.y, bottomOf(zone)].map(Math.round);
    return `fingerX >= ${left} && fingerX <= ${right} && fingerY >= ${top} && fingerY <= ${bottom} ? '${zone.pile}' : `;
  });
  return `\${${tests.join('')}''}`;
}

/** The ring around the pile under the finger, and the cards in the air. */
export function dragLayers(layer: Record<string, Json>): Json[] {
  const whileDragging = { ...layer, display: "${dragging ? 'normal' : 'invisible'}" };
  const ring = {
    ...PLACED,
    type: 'Frame',
    borderColor: PALETTE.held,
    borderWidth: '${3 * unit}',
    borderRadius: '${12 * unit}',
    opacity: '${zone == data.pile && zone != dragPile ? 1 : 0}',
  };
  const copy = { ...face(), when: '${data.pile}', opacity: `\${${CARRIED} ? 1 : 0}` };
  return [
    { ...whileDragging, data: '${payload.table.zones}', items: [ring] },
    { ...whileDragging, id: LAYER_ID, data: '${payload.table.board.pieces}', items: [copy] },
  ];
}

// biome-ignore-all lint/suspicious/noTemplateCurlyInString: APL binds data with the same syntax.
import { PALETTE } from '../art/palette.ts';
import { CARRIED, face, PLACED } from './pieces.ts';
import { FULL, type Json, LAYER, REPEATS_ID, send, set } from './state.ts';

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

// APL has no drag gesture and no way to raise a component. So the touched target stays put and reports the
// finger, the cards under it turn clear, and their copies follow the finger on a layer above everything.

const LAYER_ID = 'carried';
/** The handlers of a moving finger may not wait or send, unless they do it on a sequencer of their own. */
const SEQUENCER = 'drag';
/** A finger that moves less than this many units of the canvas is tapping. */
const SLACK = 14;
const SLIDE_BACK_MS = 220;
/** How long a card that fits stays where it was let go, should no new table come. */
const REPLY_MS = 1600;
/** The least part of a card that must be over a pile. */
const LEAST_COVER = 0.2;

const OFFSET = [{ translateX: '${dragX}' }, { translateY: '${dragY}' }];

export function dragHandlers(): Record<string, Json> {
  const strayed = "zone == '' && Math.abs(dragX) + Math.abs(dragY) > cardHeight * unit";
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
  return {
    onDown: atOnce([
      // Cuts short what the last drag is still doing.
      { type: 'Idle', sequencer: SEQUENCER },
      set('dragging', false),
      set('dragPile', '${data.drag.pile}'),
      set('dragDepth', '${data.drag.depth}'),
      set('cardX', '${data.drag.card.x}'),
      set('cardY', '${data.drag.card.y}'),
      set('cardWidth', '${data.drag.card.width}'),
      set('cardHeight', '${data.drag.card.height}'),
      set('downX', '${event.component.x}'),
      set('downY', '${event.component.y}'),
    ]),
    onMove: atOnce([
      set('dragX', '${event.component.x - downX}'),
      set('dragY', '${event.component.y - downY}'),
      { type: 'SetValue', componentId: LAYER_ID, property: 'transform', value: OFFSET },
      { ...set('dragging', true), when: `\${Math.abs(dragX) + Math.abs(dragY) > ${SLACK} * unit}` },
    ]),
    onUp: afterDrag([
      // The skill hears of a card that does not fit as well, so that it can say why.
      {
        ...send('drag', '${data.tap[1]}', '${zone}'),
        when: `\${zone != '' && zone != dragPile || ${strayed}}`,
      },
      { type: 'Idle', when: '${data.drag.fits[zone]}', delay: REPLY_MS },
      ...slideBack,
    ]),
    onCancel: afterDrag(slideBack),
  };
}

/** In a plain list all but the first command wait for a frame, by when a quick finger may have moved or lifted. */
function atOnce(commands: Json[]): Json {
  return { type: 'Parallel', commands };
}

/** Bindings that end in `zone`: the pile that most of the dragged card is over, or '' when there is none. */
export function zoneUnderCard(count: number): Record<string, string> {
  const zones = Array.from({ length: count }, (_, index) => ({
    zone: `payload.table.zones[${index}]`,
    cover: `cover${index}`,
  }));
  const shared = (start: string, length: string, at: string, size: string): string =>
    `Math.max(0, Math.min(${start} + ${length}, ${at} + ${size}) - Math.max(${start}, ${at}))`;
  const covers = zones.map(({ zone, cover }) => [
    cover,
    `\${${shared(`${zone}.x`, `${zone}.width`, 'overX', 'cardWidth')} * ${shared(`${zone}.y`, `${zone}.height`, 'overY', 'cardHeight')}}`,
  ]);
  return {
    overX: '${cardX + dragX / unit}',
    overY: '${cardY + dragY / unit}',
    ...Object.fromEntries(covers),
    most: `\${Math.max(${[`${LEAST_COVER} * cardWidth * cardHeight`, ...zones.map(({ cover }) => cover)]})}`,
    zone: `\${${zones.map(({ zone, cover }) => `${cover} >= most ? ${zone}.pile : `).join('')}''}`,
  };
}

/** The ring around the pile under the card, and the cards in the air. */
export function dragLayers(): Json[] {
  const whileDragging = { ...LAYER, display: "${dragging ? 'normal' : 'invisible'}" };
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

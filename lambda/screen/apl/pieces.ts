// biome-ignore-all lint/suspicious/noTemplateCurlyInString: APL binds data with the same syntax.
import { PALETTE } from '../art/palette.ts';
import type { Json } from './state.ts';

const SHAKE = { reach: 7, swings: 5, ms: 70 } as const;

/** Puts a component where its datum's box says. `unit` is the size of one unit of the canvas on this screen. */
export const PLACED = {
  position: 'absolute',
  left: '${data.x * unit}',
  top: '${data.y * unit}',
  width: '${data.width * unit}',
  height: '${data.height * unit}',
} as const;

/** True of a card while a drag carries it. */
export const CARRIED = 'dragging && data.pile == dragPile && data.depth >= dragDepth';

const ENTERS = "data.enters && environment.animation != 'none'";
const HIDDEN = `data.late && moving || ${ENTERS}`;

/** A container's `items`: of these, APL takes for each piece the first whose `when` holds. */
export function pieceTemplates(): Json[] {
  const timed = { ...PLACED, opacity: `\${${HIDDEN} ? 0 : 1}`, onMount: entrance() };
  const when = (kind: string): Record<string, Json> => ({ when: `\${data.kind == '${kind}'}`, ...timed });
  return [
    {
      ...face(),
      ...when('face'),
      opacity: `\${${HIDDEN} || ${CARRIED} ? 0 : 1}`,
      onMount: [shake(), entrance()],
    },
    { ...when('back'), type: 'VectorGraphic', source: 'back', scale: 'best-fit' },
    {
      ...when('panel'),
      type: 'Frame',
      backgroundColor: '${data.fill}',
      borderColor: '${data.edge}',
      borderWidth: '${data.edgeWidth * unit}',
      borderRadius: '${data.radius * unit}',
    },
    {
      ...when('text'),
      type: 'Text',
      text: '${data.text}',
      color: '${data.ink}',
      fontSize: '${data.size * unit}',
      fontWeight: "${data.bold ? 'bold' : 'normal'}",
      maxLines: '${data.lines}',
      textAlign: '${data.align}',
      textAlignVertical: 'center',
    },
    {
      ...timed,
      when: '${data.shape}',
      type: 'VectorGraphic',
      source: '${data.kind}',
      scale: 'best-fit',
      shape: '${payload.table.shapes[data.shape]}',
      ink: '${data.ink}',
    },
  ];
}

export function face(): Record<string, Json> {
  const shapes = ['rank', 'corner', 'pip', 'crown'].map((part) => [
    part,
    `\${payload.table.shapes[data.${part} ?? 'nothing']}`,
  ]);
  return {
    ...PLACED,
    type: 'VectorGraphic',
    source: '${data.graphic}',
    scale: 'best-fit',
    paper: `\${data.paper ?? '${PALETTE.paper}'}`,
    ink: '${data.ink}',
    edge: `\${data.mark ?? '${PALETTE.cardEdge}'}`,
    edgeWidth: '${data.mark ? 5 : 1.4}',
    outline: "${payload.table.shapes[data.mark ? 'markedCard' : 'card']}",
    indexScale: '${data.indexScale}',
    tucked: '${data.tucked ? 1 : 0}',
    span: '${data.span}',
    ...Object.fromEntries(shapes),
  };
}

/** A touch cuts it short, and `finally` then leaves the piece in its place. */
function entrance(): Json {
  const show = { type: 'SetValue', property: 'opacity', value: 1 };
  const from = [{ translateX: '${data.enters.x * unit}' }, { translateY: '${data.enters.y * unit}' }];
  const fly = {
    type: 'AnimateItem',
    duration: '${data.enters.ms}',
    easing: 'ease-out',
    value: [{ property: 'transform', from, to: [{ translateX: 0 }, { translateY: 0 }] }],
  };
  return {
    type: 'Sequential',
    when: `\${${ENTERS}}`,
    commands: [{ ...show, delay: '${data.enters.wait}' }, fly],
    finally: [show],
  };
}

function shake(): Json {
  const swing = (from: number, to: number): Json => ({
    type: 'AnimateItem',
    duration: SHAKE.ms,
    easing: 'ease-in-out',
    value: [{ property: 'transform', from: [{ translateX: from }], to: [{ translateX: to }] }],
  });
  const stops = [0, ...Array.from({ length: SHAKE.swings }, (_, turn) => SHAKE.reach * (-1) ** turn), 0];
  return {
    type: 'Sequential',
    when: '${data.shakes}',
    commands: stops.slice(1).map((to, index) => swing(stops[index], to)),
  };
}

// biome-ignore-all lint/suspicious/noTemplateCurlyInString: APL binds data with the same syntax.
import { graphics } from '../art/graphics.ts';
import { PALETTE } from '../art/palette.ts';
import type { Box } from '../box.ts';
import { PLACED, pieceTemplates } from './pieces.ts';
import { PROSE, sheetTemplate } from './sheets.ts';
import { bound, FULL, type Json, LAYER, STATE, STATE_ID, send, set } from './state.ts';
import { dragLayers, STYLES, targetTemplates, zoneUnderCard } from './targets.ts';

/** The first with the touch handlers that a drag needs, and the one that the browser's renderer knows. */
const APL_VERSION = '1.4';
/** A player may think for minutes. Left alone, a screen gives up after half of one. */
const IDLE_MS = 300_000;

/** How often a screen that waits for friends checks for news. */
const REFRESH_MS = 4000;

/** The same in every document, and made only once one is drawn. */
let resources: Record<string, Json> | undefined;
/** More than the kinds of screen that one process meets at a time. */
const MOST_KEPT = 64;
const kept = new Map<string, Record<string, Json>>();

/** The document that draws whatever pictures are in the data source `table`. It holds no card itself. */
export function documentFor(whole: Box, zones: number): Record<string, Json> {
  const key = `${whole.width} ${whole.height} ${zones}`;
  const document = kept.get(key) ?? newDocument(whole, zones);
  if (kept.size >= MOST_KEPT) kept.clear();
  kept.set(key, document);
  return document;
}

function newDocument({ width, height }: Box, zones: number): Record<string, Json> {
  resources ??= {
    graphics: graphics(),
    styles: STYLES,
    layouts: {
      Pieces: { parameters: ['list'], item: { ...LAYER, data: '${list}', items: pieceTemplates() } },
    },
  };
  const unit = `\${Math.min(viewport.width / ${width}, viewport.height / ${height})}`;
  const canvas = { type: 'Container', width: `\${${width} * unit}`, height: `\${${height} * unit}` };
  const motion = {
    type: 'Pieces',
    when: '${moving}',
    list: '${payload.table.motion.pieces}',
    display: "${moving ? 'normal' : 'invisible'}",
    // A touch ends the wait, and so the motion.
    onMount: {
      type: 'Sequential',
      commands: [{ type: 'Idle', delay: '${payload.table.motion.ms}' }],
      finally: [set('moving', false)],
    },
  };
  const caption = bound({ data: '${payload.table.caption}' });
  const opensCaption = {
    ...PLACED,
    type: 'TouchWrapper',
    id: 'caption',
    when: '${payload.table.caption.label}',
    bind: caption,
    accessibilityLabel: '${data.label}',
    onPress: set('sheet', 'caption'),
  };
  const table = [
    { type: 'Pieces', list: '${payload.table.board.pieces}' },
    motion,
    { ...PROSE, bind: [...caption, ...PROSE.bind] },
    {
      ...LAYER,
      display: "${sheet == 'table' ? 'normal' : 'invisible'}",
      data: '${payload.table.board.targets}',
      items: targetTemplates(),
      lastItem: opensCaption,
    },
    ...dragLayers(),
  ];
  const root = {
    type: 'Container',
    id: STATE_ID,
    ...FULL,
    alignItems: 'center',
    justifyContent: 'center',
    bind: bound({ unit, ...STATE, ...zoneUnderCard(zones) }),
    // A tick's commands run in fast mode, which drops a SendEvent unless it names a sequencer.
    handleTick: [
      {
        when: "${payload.table.waits && sheet == 'table'}",
        minimumDelay: REFRESH_MS,
        commands: [{ ...send('friends', 'refresh'), sequencer: 'refresh' }],
      },
    ],
    data: '${payload.table.sheets}',
    firstItem: { ...canvas, items: table },
    items: [sheetTemplate(canvas)],
  };
  return {
    type: 'APL',
    version: APL_VERSION,
    theme: 'dark',
    settings: { idleTimeout: IDLE_MS },
    background: { type: 'radial', colorRange: [PALETTE.feltCentre, PALETTE.feltEdge], inputRange: [0.1, 1] },
    ...resources,
    handleKeyDown: [{ when: "${event.keyboard.key == 'Escape'}", commands: [set('sheet', 'table')] }],
    mainTemplate: { parameters: ['payload'], item: root },
  };
}

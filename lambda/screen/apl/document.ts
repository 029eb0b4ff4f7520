// biome-ignore-all lint/suspicious/noTemplateCurlyInString: APL binds data with the same syntax.
import { graphics } from '../art/graphics.ts';
import { PALETTE } from '../art/palette.ts';
import type { Box } from '../box.ts';
import { keeping } from '../kept.ts';
import type { SheetName, Zone } from '../picture.ts';
import { dragLayers, zoneUnderFinger } from './drag.ts';
import type { Json } from './json.ts';
import { pieceTemplates } from './pieces.ts';
import { STATE, STATE_ID, set } from './state.ts';
import { TARGET_STYLE, targetTemplates } from './targets.ts';

/** The first with the touch handlers that a drag needs, and the one that the browser's renderer knows. */
const APL_VERSION = '1.4';
/** A player may think for minutes. Left alone, a screen gives up after half of one. */
const IDLE_MS = 300_000;

const SHEETS: readonly SheetName[] = ['menu', 'caption'];
const FULL = { width: '100%', height: '100%' } as const;
const LAYER = { type: 'Container', position: 'absolute', ...FULL } as const;

/** The same in every document, and made only once one is drawn. */
let resources: Record<string, Json> | undefined;
const kept = keeping<Record<string, Json>>();

/** The document that draws whatever pictures are in the data source `table`. It holds no card itself. */
export function documentFor(whole: Box, zones: readonly Zone[]): Record<string, Json> {
  const zone = zoneUnderFinger(zones);
  return kept(`${whole.width} ${whole.height} ${zone}`, () => newDocument(whole, zone));
}

function newDocument({ width, height }: Box, zone: string): Record<string, Json> {
  resources ??= {
    graphics: graphics(),
    styles: { target: TARGET_STYLE },
    layouts: {
      Pieces: { parameters: ['list'], item: { ...LAYER, data: '${list}', items: pieceTemplates() } },
      Targets: { parameters: ['list'], item: { ...LAYER, data: '${list}', items: targetTemplates() } },
    },
  };
  const bound = {
    unit: `\${Math.min(viewport.width / ${width}, viewport.height / ${height})}`,
    ...STATE,
    zone,
  };
  const canvas = {
    type: 'Container',
    width: `\${${width} * unit}`,
    height: `\${${height} * unit}`,
    items: [pieces('board'), { ...targets('board'), display: shownFor('table') }, ...dragLayers(LAYER)],
  };
  const sheets = SHEETS.map((name) => ({
    ...LAYER,
    display: shownFor(name),
    alignItems: 'center',
    justifyContent: 'center',
    items: [
      { ...LAYER, type: 'Frame', backgroundColor: PALETTE.veil },
      { ...canvas, items: [pieces(name), targets(name)] },
    ],
  }));
  const root = {
    type: 'Container',
    id: STATE_ID,
    ...FULL,
    alignItems: 'center',
    justifyContent: 'center',
    bind: Object.entries(bound).map(([name, value]) => ({ name, value })),
    items: [canvas, ...sheets],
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

function pieces(picture: string): Record<string, Json> {
  return { type: 'Pieces', list: `\${payload.table.${picture}.pieces}` };
}

function targets(picture: string): Record<string, Json> {
  return { type: 'Targets', list: `\${payload.table.${picture}.targets}` };
}

function shownFor(sheet: string): string {
  return `\${sheet == '${sheet}' ? 'normal' : 'invisible'}`;
}

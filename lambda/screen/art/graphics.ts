// biome-ignore-all lint/suspicious/noTemplateCurlyInString: APL binds data with the same syntax.
import type { Json } from '../apl/json.ts';
import { PALETTE } from './palette.ts';
import { SHAPES } from './shapes.ts';

/** A card's height, in widths. */
export const CARD_ASPECT = 1.32;
/** How much of a card, in widths, must show for its index to be drawn at full size. */
export const INDEX_DEPTH = 0.44;
export const CORNER_RADIUS = 0.09;

const OUTLINE = 'M10 1H90Q99 1 99 10V122Q99 131 90 131H10Q1 131 1 122V10Q1 1 10 1Z';
const MARK = 'M11 3H89Q97 3 97 11V121Q97 129 89 129H11Q3 129 3 121V11Q3 3 11 3Z';
const ROUND_PEN = { strokeLineCap: 'round', strokeLineJoin: 'round' } as const;

/** The vector graphics of a document, in AVG. A template names them, and fills in their parameters. */
export function graphics(): Json {
  return {
    face: face(),
    back: back(),
    emblem: graphic(100, 100, { shape: 'string', ink: 'color' }, [filled('${shape}', '${ink}')]),
    icon: graphic(24, 24, { shape: 'string', ink: 'color' }, [stroked('${shape}', '${ink}', 2.2)]),
  };
}

/** One face serves both packs. Its index runs along the top edge, which is all that a covered card shows. */
function face(): Json {
  const parameters = {
    ...{ paper: 'color', ink: 'color', mark: 'color', indexScale: 'number', teen: 'number' },
    ...{ rank: 'string', corner: 'string', pip: 'string', crown: 'string', courtPip: 'string' },
    ...{ figure: 'string', figureTeen: 'number' },
  };
  return graphic(100, 100 * CARD_ASPECT, parameters, [
    { ...filled(OUTLINE, '${paper}'), stroke: PALETTE.cardEdge, strokeWidth: 1.4 },
    stroked(MARK, '${mark}', 6),
    placed(12, '${9 * indexScale}', '${0.96 * indexScale}', numeral('${rank}', 'teen', 5.6)),
    placed('${92 - 34 * indexScale}', '${6.5 * indexScale}', '${0.34 * indexScale}', [
      filled('${corner}', '${ink}'),
    ]),
    placed(16, 54, 0.68, [filled('${pip}', '${ink}')]),
    placed(19, 52, 0.62, [{ ...stroked('${crown}', '${ink}', 4), fill: PALETTE.gold }]),
    placed(31, 87, 0.38, [filled('${courtPip}', '${ink}')]),
    placed('${29 - 15 * figureTeen}', 48, 2.1, numeral('${figure}', 'figureTeen', 5)),
  ]);
}

/** A glyph, with a one before it when the parameter that `teen` names is 1. */
function numeral(glyph: string, teen: string, weight: number): Json[] {
  return [
    placed(-4, 0, 1, [{ ...stroked(SHAPES[1], '${ink}', weight), strokeOpacity: `\${${teen}}` }]),
    placed(`\${15 * ${teen}}`, 0, 1, [stroked(glyph, '${ink}', weight)]),
  ];
}

function back(): Json {
  const lozenges = Array.from({ length: 35 }, (_, cell) => {
    return `M${18 + 16 * (cell % 5)} ${10 + 16 * Math.floor(cell / 5)}l8 8-8 8-8-8z`;
  });
  return graphic(100, 100 * CARD_ASPECT, {}, [
    { ...filled(OUTLINE, PALETTE.back), stroke: PALETTE.backEdge, strokeWidth: 1.8 },
    stroked(lozenges.join(''), PALETTE.backPattern, 1.2),
    { ...stroked('M50 34L82 66L50 98L18 66Z', PALETTE.paper, 2), fill: PALETTE.back },
    // A voice, as a level meter shows it.
    stroked('M34 63V69M42 57V75M50 50V82M58 57V75M66 63V69', PALETTE.gold, 4.5),
  ]);
}

function graphic(width: number, height: number, types: Record<string, string>, items: Json[]): Json {
  const parameters = Object.entries(types).map(([name, type]) => ({ name, type }));
  return { type: 'AVG', version: '1.1', width, height, parameters, items };
}

function filled(pathData: string, fill: string): Record<string, Json> {
  return { type: 'path', pathData, fill };
}

function stroked(pathData: string, stroke: string, strokeWidth: number): Record<string, Json> {
  return { type: 'path', pathData, stroke, strokeWidth, ...ROUND_PEN };
}

function placed(x: number | string, y: number | string, scale: number | string, items: Json[]): Json {
  return { type: 'group', translateX: x, translateY: y, scaleX: scale, scaleY: scale, items };
}

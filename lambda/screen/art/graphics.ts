// biome-ignore-all lint/suspicious/noTemplateCurlyInString: APL binds data with the same syntax.
import type { Json } from '../apl/state.ts';
import { PALETTE } from './palette.ts';
import { SHAPES } from './shapes.ts';

/** A card's height, in widths. */
export const CARD_ASPECT = 1.32;
/** How much of a card, in widths, must show for its index to be drawn at full size. */
export const INDEX_DEPTH = 0.44;
export const CORNER_RADIUS = 0.09;

const ROUND_PEN = { strokeLineCap: 'round', strokeLineJoin: 'round' } as const;

/** The vector graphics of a document, in AVG. A template names them, and fills in their parameters. */
export function graphics(): Json {
  return {
    pipCard: face({ pip: 'string' }, [placed(16, 54, 0.68, [filled('${pip}', '${ink}')])]),
    courtCard: face({ crown: 'string' }, [
      placed(19, 52, 0.62, [{ ...stroked('${crown}', '${ink}', 4), fill: PALETTE.gold }]),
      placed(31, 87, 0.38, [filled('${corner}', '${ink}')]),
    ]),
    numberCard: face({ span: 'number' }, [
      placed('${50 - 1.05 * span}', 51, 2.1, [stroked('${rank}', '${ink}', 5)]),
    ]),
    back: back(),
    emblem: graphic(100, 100, { shape: 'string', ink: 'color' }, [filled('${shape}', '${ink}')]),
    icon: graphic(24, 24, { shape: 'string', ink: 'color' }, [stroked('${shape}', '${ink}', 2.2)]),
  };
}

/** Every face has its index along the top edge, which is all that a covered card shows. */
function face(parameters: Record<string, string>, middle: Json[]): Json {
  const shared = { paper: 'color', ink: 'color', edge: 'color', edgeWidth: 'number', indexScale: 'number' };
  return graphic(
    100,
    100 * CARD_ASPECT,
    { ...shared, tucked: 'number', outline: 'string', rank: 'string', corner: 'string', ...parameters },
    [
      { ...filled('${outline}', '${paper}'), stroke: '${edge}', strokeWidth: '${edgeWidth}' },
      placed(12, '${9 * indexScale}', '${0.96 * indexScale}', [stroked('${rank}', '${ink}', 5.6)]),
      placed(
        '${tucked ? 9 : 92 - 34 * indexScale}',
        '${tucked ? 48 : 6.5 * indexScale}',
        '${0.34 * indexScale}',
        [filled('${corner}', '${ink}')],
      ),
      { type: 'group', opacity: '${1 - tucked}', items: middle },
    ],
  );
}

function back(): Json {
  const lozenges = Array.from({ length: 35 }, (_, cell) => {
    return `M${18 + 16 * (cell % 5)} ${10 + 16 * Math.floor(cell / 5)}l8 8-8 8-8-8z`;
  });
  return graphic(100, 100 * CARD_ASPECT, {}, [
    { ...filled(SHAPES.card, PALETTE.back), stroke: PALETTE.backEdge, strokeWidth: 1.8 },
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

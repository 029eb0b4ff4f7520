import { type Box, box } from './box.ts';

/** As much of Alexa's `context.Viewport` as decides a layout. Any part may be missing. */
export interface Viewport {
  readonly shape?: string;
  readonly pixelWidth?: number;
  readonly pixelHeight?: number;
  readonly currentPixelWidth?: number;
  readonly currentPixelHeight?: number;
  readonly dpi?: number;
}

/**
 * A screen, in units that make its shorter side 600. The document scales the canvas to the room that it
 * really gets, so a window that differs from the reported viewport loses nothing.
 */
export interface Canvas {
  readonly shape: 'wide' | 'tall' | 'round';
  readonly whole: Box;
  /** Where the cards lie. */
  readonly board: Box;
  readonly caption: Box;
  /** The caption's largest and smallest type. */
  readonly captionSizes: readonly [number, number];
  readonly toolbar: Box;
  /** Where a menu or a choice may go and be seen whole. */
  readonly sheet: Box;
}

const SIDE = 600;
const BASE_DPI = 160;
const USUAL = { width: 1280, height: 800 } as const;
/** In APL's density-independent pixels. Amazon draws its line between small and medium screens here too. */
const SMALL_BELOW = 600;
/** A laptop's window may be low, and yet have the shape and width for the large layout. */
const WINDOW = { aspectBelow: 1.7, widthFrom: 720 } as const;
const WIDE_FROM = 1.1;

export function canvasFor(viewport: Viewport | undefined): Canvas {
  if (viewport?.shape === 'ROUND') return round();
  const width = positive(viewport?.currentPixelWidth) ?? positive(viewport?.pixelWidth);
  const height = positive(viewport?.currentPixelHeight) ?? positive(viewport?.pixelHeight);
  const size = width && height ? { width, height } : USUAL;
  const aspect = size.width / size.height;
  if (aspect < WIDE_FROM) return tall(clamp(SIDE / aspect, 800, 1340));
  const density = (positive(viewport?.dpi) ?? BASE_DPI) / BASE_DPI;
  const isWindow = aspect < WINDOW.aspectBelow && size.width / density >= WINDOW.widthFrom;
  const isSmall = size.height / density < SMALL_BELOW && !isWindow;
  if (isSmall) return small(clamp(SIDE * aspect, 980, 1340));
  return large(clamp(SIDE * aspect, 960, 1100), clamp(960 / aspect, SIDE, 740));
}

function large(width: number, height: number): Canvas {
  return {
    shape: 'wide',
    whole: box(0, 0, width, height),
    board: box(14, 6, width - 28, height - 92),
    caption: box(14, height - 78, width - 350, 68),
    captionSizes: [22, 17],
    toolbar: box(width - 328, height - 78, 314, 68),
    sheet: box(width / 2 - 370, height / 2 - 250, 740, 500),
  };
}

/** The buttons go down the side, where they can be big enough for a finger. */
function small(width: number): Canvas {
  return {
    shape: 'wide',
    whole: box(0, 0, width, SIDE),
    board: box(14, 4, width - 136, 516),
    caption: box(14, 526, width - 136, 66),
    captionSizes: [26, 22],
    toolbar: box(width - 108, 10, 100, 582),
    sheet: box(width / 2 - 450, 24, 900, 552),
  };
}

function tall(height: number): Canvas {
  const caption = height < 1050 ? 84 : 112;
  return {
    shape: 'tall',
    whole: box(0, 0, SIDE, height),
    board: box(10, 8, 580, height - caption - 108),
    caption: box(10, height - caption - 92, 580, caption),
    captionSizes: [24, 21],
    toolbar: box(10, height - 84, 580, 76),
    sheet: box(24, height / 2 - 290, 552, 580),
  };
}

function round(): Canvas {
  return {
    shape: 'round',
    whole: box(0, 0, SIDE, SIDE),
    board: box(58, 76, 484, 404),
    caption: box(166, 31, 268, 42),
    captionSizes: [16, 16],
    toolbar: box(150, 494, 300, 62),
    sheet: box(82, 94, 436, 412),
  };
}

function positive(value: unknown): number | undefined {
  return typeof value === 'number' && value > 0 && Number.isFinite(value) ? value : undefined;
}

function clamp(value: number, least: number, most: number): number {
  return Math.round(Math.min(most, Math.max(least, value)));
}

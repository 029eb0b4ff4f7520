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
const WIDE_FROM = 1.1;

export function canvasFor(viewport: Viewport | undefined): Canvas {
  if (viewport?.shape === 'ROUND') return round();
  const width = positive(viewport?.currentPixelWidth) ?? positive(viewport?.pixelWidth);
  const height = positive(viewport?.currentPixelHeight) ?? positive(viewport?.pixelHeight);
  const size = width && height ? { width, height } : USUAL;
  const aspect = size.width / size.height;
  if (aspect < WIDE_FROM) return tall(clamp(SIDE / aspect, 860, 1100));
  const isSmall = (size.height * BASE_DPI) / (positive(viewport?.dpi) ?? BASE_DPI) < SMALL_BELOW;
  return isSmall ? small(clamp(SIDE * aspect, 1100, 1200)) : large(clamp(SIDE * aspect, 960, 1067));
}

function large(width: number): Canvas {
  return {
    shape: 'wide',
    whole: box(0, 0, width, SIDE),
    board: box(14, 6, width - 28, 508),
    caption: box(14, 522, width - 350, 68),
    captionSizes: [22, 15],
    toolbar: box(width - 328, 522, 314, 68),
    sheet: box(width / 2 - 370, 50, 740, 500),
  };
}

/** The buttons go down the side, where they can be big enough for a finger. */
function small(width: number): Canvas {
  return {
    shape: 'wide',
    whole: box(0, 0, width, SIDE),
    board: box(14, 4, width - 152, 516),
    caption: box(14, 526, width - 152, 66),
    captionSizes: [27, 22],
    toolbar: box(width - 124, 10, 112, 582),
    sheet: box(width / 2 - 450, 24, 900, 552),
  };
}

function tall(height: number): Canvas {
  return {
    shape: 'tall',
    whole: box(0, 0, SIDE, height),
    board: box(10, 10, 580, height - 196),
    caption: box(10, height - 176, 580, 88),
    captionSizes: [22, 16],
    toolbar: box(10, height - 80, 580, 70),
    sheet: box(24, height / 2 - 260, 552, 520),
  };
}

function round(): Canvas {
  return {
    shape: 'round',
    whole: box(0, 0, SIDE, SIDE),
    board: box(58, 76, 484, 404),
    caption: box(172, 28, 256, 44),
    captionSizes: [18, 16],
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

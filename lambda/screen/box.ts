/** A rectangle in the units of the canvas. */
export interface Box {
  readonly x: number;
  readonly y: number;
  readonly width: number;
  readonly height: number;
}

export function box(x: number, y: number, width: number, height: number): Box {
  return { x, y, width, height };
}

export function bottomOf({ y, height }: Box): number {
  return y + height;
}

export function rightOf({ x, width }: Box): number {
  return x + width;
}

export function shifted(from: Box, across: number, down: number): Box {
  return box(from.x + across, from.y + down, from.width, from.height);
}

/** Larger on every side; a negative margin shrinks it. */
export function grown({ x, y, width, height }: Box, across: number, down = across): Box {
  return box(x - across, y - down, width + 2 * across, height + 2 * down);
}

export function centred(within: Box, width: number, height: number): Box {
  return grown(within, (width - within.width) / 2, (height - within.height) / 2);
}

/** The smallest box that holds both. */
export function spanning(a: Box, b: Box): Box {
  const [x, y] = [Math.min(a.x, b.x), Math.min(a.y, b.y)];
  return box(x, y, Math.max(rightOf(a), rightOf(b)) - x, Math.max(bottomOf(a), bottomOf(b)) - y);
}

/** Equal cells, row by row. */
export function grid(within: Box, columns: number, rows: number, gap: number): Box[] {
  const width = (within.width - gap * (columns - 1)) / columns;
  const height = (within.height - gap * (rows - 1)) / rows;
  return Array.from({ length: columns * rows }, (_, cell) =>
    box(
      within.x + (cell % columns) * (width + gap),
      within.y + Math.floor(cell / columns) * (height + gap),
      width,
      height,
    ),
  );
}

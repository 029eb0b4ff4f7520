import type { GameId } from '../engine/games.ts';
import { PALETTE } from './art/palette.ts';
import type { Shape } from './art/shapes.ts';
import type { Box } from './box.ts';
import type { Tap } from './touch.ts';

/** What is printed on a card. */
export type Face = {
  readonly ink: string;
  readonly paper?: string;
  readonly rank: Shape;
  readonly corner: Shape;
} & (
  | { readonly graphic: 'pipCard'; readonly pip: Shape }
  | { readonly graphic: 'courtCard'; readonly crown: Shape }
  /** Its rank is repeated large. `span` is the rank's width. */
  | { readonly graphic: 'numberCard'; readonly span: number }
);

/** Where a card lies in its pile. A drag carries a card and all that are deeper in the same pile. */
export interface Grip {
  readonly pile: string;
  readonly depth: number;
}

interface FaceUp extends Partial<Grip> {
  readonly kind: 'face';
  readonly indexScale: number;
  /** Only its left half shows, so its suit goes under its rank. */
  readonly tucked?: true;
  /** The colour of a ring around the card. */
  readonly mark?: string;
  readonly shakes?: true;
}

interface Panel {
  readonly kind: 'panel';
  readonly fill: string;
  readonly edge: string;
  readonly edgeWidth: number;
  readonly radius: number;
}

interface Words {
  readonly kind: 'text';
  /** APL's markup. */
  readonly text: string;
  readonly size: number;
  readonly ink: string;
  readonly align: 'left' | 'center' | 'right';
  readonly lines: number;
  readonly bold: boolean;
}

type Sign = { readonly kind: 'icon' | 'emblem'; readonly shape: Shape; readonly ink: string };

interface Timing {
  /** It is hidden until the cards in the air have landed. */
  readonly late?: true;
  /** It appears after `wait` milliseconds at this offset, and takes `ms` to reach its place. */
  readonly enters?: { readonly x: number; readonly y: number; readonly wait: number; readonly ms: number };
}

/** Something drawn. It takes no touch. */
export type Piece = Box & Timing & ((Face & FaceUp) | Panel | Words | Sign | { readonly kind: 'back' });

/** A game's sheet has its options. */
export type SheetName = 'menu' | 'settings' | 'number' | 'caption' | 'friends' | 'room' | 'join' | GameId;

/** An unseen area over the pieces that says what is there, and takes a touch. */
export interface Target extends Box {
  readonly label: string;
  readonly tap?: Tap;
  /** The sheet to show, without a word to the skill. `table` puts any sheet away. */
  readonly opens?: SheetName | 'table';
  /** Each of several quick taps on it is meant. */
  readonly repeats?: true;
  /** For a card that can be dragged: where it lies, and the zones that would take it. */
  readonly drag?: Grip & { readonly card: Box; readonly fits: Readonly<Record<string, true>> };
}

/** Where a dragged card can be let go. */
export interface Zone extends Box {
  readonly pile: string;
}

/** Pieces run from back to front, and targets in the order in which a screen reader should meet them. */
export interface Picture {
  readonly pieces: readonly Piece[];
  readonly targets: readonly Target[];
}

/** One card's way from pile to pile. */
export interface Flight {
  readonly face: Face;
  readonly from: Box;
  readonly to: Box;
  /** What lay there before. */
  readonly onto?: Face;
  /** It leaves with the card before it, or is an opponent's and given time to be seen. */
  readonly pace?: 'together' | 'slow';
}

export interface Board extends Picture {
  readonly zones: readonly Zone[];
  readonly flights: readonly Flight[];
  /** What the targets of the hint report when they are tapped. */
  readonly hinted?: readonly string[];
}

export function together(...pictures: readonly Partial<Picture>[]): Picture {
  const pieces: Piece[] = [];
  const targets: Target[] = [];
  for (const picture of pictures) {
    pieces.push(...(picture.pieces ?? []));
    targets.push(...(picture.targets ?? []));
  }
  return { pieces, targets };
}

// V8 is several times slower to add fields after a spread. So these two, which make most of a picture, name each
// field, and other pieces put their box last.

export function panel({ x, y, width, height }: Box, style: Partial<Panel> = {}): Piece {
  const { fill = PALETTE.shade, edge = PALETTE.none, edgeWidth = style.edge ? 2 : 0, radius = 12 } = style;
  return { x, y, width, height, kind: 'panel', fill, edge, edgeWidth, radius };
}

export function words(
  { x, y, width, height }: Box,
  text: string,
  size: number,
  style: Partial<Words> = {},
): Piece {
  const { ink = PALETTE.chalk, align = 'center', lines = 1, bold = true } = style;
  return { x, y, width, height, kind: 'text', text: asMarkup(text), size, ink, align, lines, bold };
}

/** APL reads tags, `${…}` and a leading `@` in any string, so those characters go as entities. */
export function asMarkup(text: string): string {
  return text.replace(/[&<>$@]/g, (character) => `&#${character.charCodeAt(0)};`);
}

import { type Card, colourOf, suitOf } from '../engine/cards.ts';
import { CARD_ASPECT, CORNER_RADIUS, INDEX_DEPTH } from './art/graphics.ts';
import { PALETTE } from './art/palette.ts';
import type { Shape } from './art/shapes.ts';
import { type Box, bottomOf, box, centred, grown, shifted } from './box.ts';
import { type Face, type Grip, type Piece, panel, words } from './picture.ts';

/** The room above a pile for its name. */
export const HEADING = 26;
/** Type of this size is 12 pixels on a screen 360 wide. */
export const SMALL_TYPE = 20;

/** In card widths. A held card mostly grows, since one that rose far would hide the card before it. */
const LIFT = { grow: 0.045, rise: 0.03, shadow: 0.1 } as const;
/** Beside a large numeral that is in full view, the index is only a trimming. */
const MINOR_INDEX = 0.62;
/** How many cards each visible edge under a pile stands for, and the most edges drawn. */
const THICKNESS = { cards: 8, most: 2, step: 2.5 } as const;
/** The width of a bold letter, in ems, in the widest font that a device is likely to use. */
const LETTER_WIDTH = 0.58;
/** The room that a tab gives each letter. */
const TAB_LETTER = 11;

interface CardState {
  /** It came here, or turned over, in the last move. */
  readonly moved?: boolean;
  readonly held?: boolean;
  readonly refused?: boolean;
  /** How much of it shows under the next card. */
  readonly showing?: number;
  readonly tucked?: boolean;
  readonly grip?: Grip;
}

export function cardBox(x: number, y: number, width: number): Box {
  return box(x, y, width, width * CARD_ASPECT);
}

export function faceUp(at: Box, face: Face, state: CardState = {}): Piece[] {
  const { moved, held, refused, showing = at.height, tucked, grip } = state;
  const { width, height } = at;
  const place = held
    ? { ...grown(at, width * LIFT.grow, height * LIFT.grow), y: at.y - width * LIFT.rise }
    : at;
  const largestIndex = face.graphic === 'numberCard' && showing >= height ? MINOR_INDEX : 1;
  const mark = (refused && PALETTE.refused) || (held && PALETTE.held) || (moved && PALETTE.gold);
  const card: Piece = {
    kind: 'face',
    ...place,
    ...(moved && { paper: PALETTE.markedPaper }),
    ...face,
    ...grip,
    indexScale: Math.min(largestIndex, showing / (place.width * INDEX_DEPTH)),
    ...(tucked && { tucked }),
    ...(mark && { mark }),
    ...(refused && { shakes: true }),
  };
  const shadow = shifted(place, (width * LIFT.shadow) / 2, width * LIFT.shadow);
  return held ? [panel(shadow, { radius: width * CORNER_RADIUS }), card] : [card];
}

export function faceDown(at: Box): Piece {
  return { kind: 'back', ...at };
}

/** Face-down cards, with a few edges showing to tell a thick pile from a thin one. */
export function stack(at: Box, count: number): Piece[] {
  if (count === 0) return [];
  const edges = Math.min(THICKNESS.most, Math.floor(count / THICKNESS.cards));
  return Array.from({ length: edges + 1 }, (_, layer) => {
    const offset = (edges - layer) * THICKNESS.step;
    return faceDown(shifted(at, offset, offset));
  });
}

/** The place of a pile on the felt. `moved` marks one that the last move emptied. */
export function slot(at: Box, moved = false): Piece {
  return panel(grown(at, -1), {
    edge: moved ? PALETTE.gold : PALETTE.line,
    radius: at.width * CORNER_RADIUS,
  });
}

export function watermark(at: Box, kind: 'icon' | 'emblem', shape: Shape): Piece {
  return { kind, shape, ink: PALETTE.ghost, ...centred(at, at.width / 2, at.width / 2) };
}

export function heading(over: Box, text: string, size = SMALL_TYPE): Piece {
  return words(grown(box(over.x, over.y - HEADING, over.width, HEADING), 24, 0), text, size, {
    ink: PALETTE.faintChalk,
  });
}

/** A card with the tab at its foot. */
export function withTab(card: Box): Box {
  return { ...card, height: card.height + tabHeight(card) * 0.85 };
}

function tabHeight({ width }: Box): number {
  return Math.max(26, width * 0.3);
}

/** A count or a need, on a tab across the foot of a card. */
export function tab(on: Box, text: string, ink: string = PALETTE.chalk): Piece[] {
  const height = tabHeight(on);
  const at = grown(
    box(on.x, bottomOf(on) - height * 0.15, on.width, height),
    Math.max(3, (text.length * TAB_LETTER - on.width) / 2 + 3),
    0,
  );
  return [
    panel(at, { fill: PALETTE.button, edge: PALETTE.line, edgeWidth: 1, radius: height / 2 }),
    words(at, text, Math.max(SMALL_TYPE, height * 0.74), { ink }),
  ];
}

export function fitted(text: string, width: number, largest: number): number {
  return Math.min(largest, width / (text.length * LETTER_WIDTH));
}

/** "1 card", "12 cards". */
export function cardCount(count: number): string {
  return `${count} ${count === 1 ? 'card' : 'cards'}`;
}

/** What a label adds for a listener where the eye gets a ring. */
export function stateWords({ held, moved }: CardState): string {
  if (held) return ', picked up';
  return moved ? ', last move' : '';
}

/** The size of a pile that is too deep to spread. */
export function countInCorner(on: Box, count: number): Piece[] {
  const side = Math.max(30, on.width * 0.34);
  const at = box(on.x + on.width - side * 0.65, on.y - side * 0.2, side, side);
  return [panel(at, { fill: PALETTE.button, radius: side / 2 }), words(at, String(count), SMALL_TYPE)];
}

export function faceOf(card: Card): Face {
  const [letter, suit] = [card[0], suitOf(card)];
  const index = {
    ink: PALETTE[colourOf(card)],
    rank: (letter === 'T' ? '10' : letter) as Shape,
    corner: suit,
  };
  return letter === 'J' || letter === 'Q' || letter === 'K'
    ? { graphic: 'courtCard', crown: `crown${letter}`, ...index }
    : { graphic: 'pipCard', pip: suit, ...index };
}

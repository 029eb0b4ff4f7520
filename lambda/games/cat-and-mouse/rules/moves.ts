import { type Card, isCard, sorted, WILD } from './cards.ts';
import { knownCards, type Layout, needOf, PILES, type Seat } from './table.ts';

export type Source =
  | { readonly pile: 'stock' }
  | { readonly pile: 'hand'; readonly card: Card }
  | { readonly pile: 'discard'; readonly index: number };

export interface Play {
  readonly kind: 'play';
  readonly from: Source;
  readonly build: number;
}

export interface Discard {
  readonly kind: 'discard';
  readonly card: Card;
  readonly pile: number;
}

/** A move by the player whose turn it is. Piles are numbered from 0. */
export type Move = Play | Discard;

export type Refusal =
  | { readonly cause: 'round-over' }
  | { readonly cause: 'no-card'; readonly from: Source }
  | { readonly cause: 'build-needs'; readonly card: Card; readonly build: number; readonly needs: number };

export function sourceOf(move: Move): Source {
  return move.kind === 'play' ? move.from : { pile: 'hand', card: move.card };
}

/** The card that a source offers, or null when it has none that is known. */
export function cardAt(seat: Seat<Card | null>, from: Source): Card | null {
  if (from.pile === 'hand') return seat.hand.includes(from.card) ? from.card : null;
  return (from.pile === 'stock' ? seat.stock : seat.discards[from.index]).at(-1) ?? null;
}

/** Every place that offers a card: the stock, then the hand from low to high, then the discard piles. */
export function sourcesOf(seat: Seat<Card | null>): Source[] {
  const sources: Source[] = [
    { pile: 'stock' },
    ...[...new Set(sorted(knownCards(seat.hand)))].map((card): Source => ({ pile: 'hand', card })),
    ...PILES.map((index): Source => ({ pile: 'discard', index })),
  ];
  return sources.filter((from) => cardAt(seat, from) !== null);
}

/** The rules of moving, all in one place: why a move is not allowed, or null when it is. */
export function refusalOf(layout: Layout, move: Move): Refusal | null {
  if (layout.over) return { cause: 'round-over' };
  const from = sourceOf(move);
  const card = cardAt(layout.players[layout.turn], from);
  if (card === null) return { cause: 'no-card', from };
  if (move.kind === 'discard') return null;
  const needs = needOf(layout.builds[move.build]);
  return card === WILD || card === needs ? null : { cause: 'build-needs', card, build: move.build, needs };
}

/** Plays come first, in the order of `sourcesOf` and then by build; discards follow. */
export function legalMoves(layout: Layout): Move[] {
  const sources = sourcesOf(layout.players[layout.turn]);
  const plays = sources.flatMap((from) => PILES.map((build): Move => ({ kind: 'play', from, build })));
  const discards = sources.flatMap((from) =>
    from.pile === 'hand' ? PILES.map((pile): Move => ({ kind: 'discard', card: from.card, pile })) : [],
  );
  return [...plays, ...discards].filter((move) => refusalOf(layout, move) === null);
}

/** `stock`, `hand:7` or `discard3`. Equal sources give equal text. */
export function formatSource(from: Source): string {
  if (from.pile === 'hand') return `hand:${from.card}`;
  return from.pile === 'stock' ? 'stock' : `discard${from.index + 1}`;
}

export function sameSource(one: Source, other: Source): boolean {
  return formatSource(one) === formatSource(other);
}

/** `stock build2`, `hand:7 build1`, `discard3 build1` or `hand:W discard2`. */
export function formatMove(move: Move): string {
  const to = move.kind === 'play' ? `build${move.build + 1}` : `discard${move.pile + 1}`;
  return `${formatSource(sourceOf(move))} ${to}`;
}

export function parseMove(text: string): Move | null {
  const match = /^(?:stock|hand:(W|\d\d?)|discard([1-4])) (build|discard)([1-4])$/.exec(text);
  if (!match) return null;
  const [, face, discard, target, number] = match;
  const index = Number(number) - 1;
  if (!face) {
    const from: Source = discard ? { pile: 'discard', index: Number(discard) - 1 } : { pile: 'stock' };
    return target === 'build' ? { kind: 'play', from, build: index } : null;
  }
  const card = face === WILD ? face : Number(face);
  if (!isCard(card)) return null;
  return target === 'build'
    ? { kind: 'play', from: { pile: 'hand', card }, build: index }
    : { kind: 'discard', card, pile: index };
}

import { isCard, rankOf, type Suit, suitOf } from '../engine/cards.ts';
import { isCard as isNumberCard, WILD } from '../games/cat-and-mouse/rules/cards.ts';
import type { Command } from '../play/command.ts';
import { type CardName, type PileKind, type PileName, pileName, type Spot } from '../play/names.ts';

const BUTTONS = {
  rules: { kind: 'rules' },
  hint: { kind: 'hint' },
  'do-it': { kind: 'do-it' },
  undo: { kind: 'undo' },
  yes: { kind: 'yes' },
  no: { kind: 'no' },
  replay: { kind: 'replay' },
  'next-round': { kind: 'next-round' },
  'new-game': { kind: 'new-game', choice: {} },
  klondike: { kind: 'open-game', choice: { game: 'klondike' } },
  'cat-and-mouse': { kind: 'open-game', choice: { game: 'cat-and-mouse' } },
  'draw-1': { kind: 'open-game', choice: { game: 'klondike', draw: 1 } },
  'draw-3': { kind: 'open-game', choice: { game: 'klondike', draw: 3 } },
  'players-2': { kind: 'new-game', choice: { game: 'cat-and-mouse', players: 2 } },
  'players-3': { kind: 'new-game', choice: { game: 'cat-and-mouse', players: 3 } },
  'players-4': { kind: 'new-game', choice: { game: 'cat-and-mouse', players: 4 } },
  'pick-and-place': { kind: 'set', change: { pickAndPlace: true } },
  'tap-to-play': { kind: 'set', change: { pickAndPlace: false } },
} as const satisfies Record<string, Command>;

export type Button = keyof typeof BUTTONS;

/**
 * What a tap reports. A place is a pile (`stock`, `column3`, `foundationH`), then the exact card if there is
 * a choice (`column3:9H`, `hand:W`). An opponent's place starts with the seat (`2:discard1`).
 */
export type Tap = readonly ['press', Button] | readonly ['tap' | 'ask' | 'yes' | 'no', string];

/** Yes and No report which question they were drawn for. */
export function tiedTo(question: string, tap: Tap): Tap {
  return tap[0] === 'press' && (tap[1] === 'yes' || tap[1] === 'no') ? [tap[1], question] : tap;
}

export interface Touch {
  /** The revision of the save that the touched table was drawn from. */
  readonly stamp: number;
  readonly command: Command;
  /** The question that a Yes or No was drawn for. */
  readonly question?: string;
}

/** Reads `[stamp, ...tap]` or `[stamp, 'drag', place, pile]`. Null for anything that no table of ours sends. */
export function readTouch(args: unknown): Touch | null {
  if (!Array.isArray(args)) return null;
  const [first, ...words] = args;
  // Some APL runtimes turn every argument into a string.
  const stamp = typeof first === 'string' && /^\d+$/.test(first) ? Number(first) : first;
  if (!Number.isSafeInteger(stamp) || stamp < 0) return null;
  const command = words.every((word) => typeof word === 'string') ? commandOf(words) : null;
  const isTied = words[0] === 'yes' || words[0] === 'no';
  return command && { stamp, command, ...(isTied && { question: words[1] }) };
}

function commandOf([action, subject, ...rest]: readonly string[]): Command | null {
  if (subject === undefined || rest.length !== (action === 'drag' ? 1 : 0)) return null;
  if (action === 'press') return Object.hasOwn(BUTTONS, subject) ? BUTTONS[subject as Button] : null;
  if (action === 'yes' || action === 'no') return BUTTONS[action];
  if (action === 'ask') return questionAbout(subject);
  const spot = spotOf(subject);
  if (spot && action === 'tap') return { kind: 'tap', spot };
  const to = action === 'drag' && pileOf(rest[0]);
  if (!spot || !to) return null;
  return { kind: 'move', phrases: [{ ...(spot.card && { card: spot.card }), from: spot.pile, to }] };
}

function questionAbout(place: string): Command | null {
  const [, seat, name] = /^([1-3])(?::(stock|discard[1-4]))?$/.exec(place) ?? [];
  if (!seat) return null;
  const pile = name && pileOf(name);
  return { kind: 'ask', query: { about: 'opponent', seat: Number(seat), ...(pile && { pile }) } };
}

function spotOf(place: string): Spot | null {
  const [name, face, ...rest] = place.split(':');
  const pile = pileOf(name);
  if (!pile || rest.length > 0) return null;
  if (face === undefined) return { pile };
  const card = cardIn(pile.pile, face);
  return card && { pile, card };
}

function pileOf(name: string): PileName | null {
  if (/^(stock|deck|hand|waste|foundation)$/.test(name)) return pileName(name as PileKind);
  const [kind, last] = [name.slice(0, -1) as PileKind, name.slice(-1)];
  if (/^(column[1-7]|(build|discard)[1-4])$/.test(name)) return pileName(kind, Number(last) - 1);
  return /^foundation[SHDC]$/.test(name) ? { ...pileName(kind), suit: last as Suit } : null;
}

function cardIn(pile: PileKind, face: string): CardName | null {
  if (pile === 'hand') {
    if (face === WILD) return { kind: 'card', rank: 'wild' };
    return /^\d\d?$/.test(face) && isNumberCard(Number(face)) ? { kind: 'card', rank: Number(face) } : null;
  }
  const holdsSuits = pile === 'column' || pile === 'waste' || pile === 'foundation';
  return holdsSuits && isCard(face) ? { kind: 'card', rank: rankOf(face), suit: suitOf(face) } : null;
}

import type { GameId } from '../engine/games.ts';
import type { Command } from '../play/command.ts';
import { GAME_IDS, GAMES } from '../play/games.ts';
import type { Spot } from '../play/names.ts';
import { friendsTouch } from './friends.ts';
import { readChoices, SETTINGS } from './options.ts';
import { callOf, pileOf, spotOf } from './places.ts';

const BUTTONS = {
  rules: { kind: 'rules' },
  hint: { kind: 'hint' },
  'do-it': { kind: 'do-it' },
  undo: { kind: 'undo' },
  redo: { kind: 'redo' },
  draw: { kind: 'draw' },
  look: { kind: 'look' },
  records: { kind: 'records' },
  'which-deal': { kind: 'which-deal' },
  'can-i-win': { kind: 'can-i-win' },
  'take-me-back': { kind: 'take-me-back' },
  yes: { kind: 'yes' },
  no: { kind: 'no' },
  'other-game': { kind: 'other-game' },
  replay: { kind: 'replay' },
  'next-round': { kind: 'next-round' },
  'new-game': { kind: 'new-game', choice: {} },
  'pick-and-place': { kind: 'set', change: { pickAndPlace: true } },
  'tap-to-play': { kind: 'set', change: { pickAndPlace: false } },
} as const satisfies Record<string, Command>;

/** A game's id is the button that opens it. */
export type Button = keyof typeof BUTTONS | GameId;

function pressed(button: string): Command | null {
  const game = GAME_IDS.find((id) => id === button);
  if (game) return { kind: 'open-game', choice: { game } };
  const among = (buttons: Readonly<Record<string, Command>> = {}): Command | undefined =>
    Object.hasOwn(buttons, button) ? buttons[button] : undefined;
  return among(BUTTONS) ?? GAME_IDS.flatMap((id) => among(GAMES[id].look.released) ?? [])[0] ?? null;
}

/** What a tap reports: a button, or a place. An opponent's place starts with the seat (`2:discard1`). */
export type Tap =
  | readonly ['press', Button]
  | readonly ['tap' | 'pick' | 'back' | 'ask' | 'call' | 'friends' | 'yes' | 'no', string];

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

/**
 * Reads `[stamp, ...tap, held place]`, `[stamp, 'drag', place, pile]`, `[stamp, 'deal', game, choices]`,
 * `[stamp, 'number', game, digits]` or `[stamp, 'set', 'settings', choices]`.
 * Null for anything that no table of ours sends.
 */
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

function commandOf([action, subject, detail, ...rest]: readonly string[]): Command | null {
  if (subject === undefined || rest.length > 0) return null;
  if (action === 'press') return pressed(subject);
  if (action === 'yes' || action === 'no') return BUTTONS[action];
  if (action === 'friends') return friendsTouch(subject, detail ?? '');
  if (action === 'ask') return questionAbout(subject);
  if (action === 'call') {
    const call = callOf(subject);
    return call && { kind: 'move', phrases: [{ call }] };
  }
  const game = GAME_IDS.find((id) => id === subject);
  if (action === 'deal') {
    const choice = game && readChoices(GAMES[game].look.options, detail ?? '');
    return choice ? { kind: 'new-game', choice: { ...choice, game } } : null;
  }
  if (action === 'number') {
    const digits = detail?.replaceAll(' ', '') ?? '';
    return game && /^\d*$/.test(digits)
      ? { kind: 'open-game', choice: { game, number: Number(digits) } }
      : null;
  }
  if (action === 'set') {
    const change = readChoices(SETTINGS, detail ?? '');
    return change && (detail?.trim() ? { kind: 'set', change } : { kind: 'settings' });
  }
  const spot = spotOf(subject);
  if (!spot) return null;
  if (action === 'drag') return detail === undefined ? null : drop(spot, detail);
  const held = detail ? spotOf(detail) : undefined;
  if (held === null) return null;
  if (action === 'pick' || action === 'back') return { kind: 'tap', spot, held, how: action };
  return action === 'tap' ? { kind: 'tap', spot, held } : null;
}

function drop(spot: Spot, pile: string): Command | null {
  if (pile === '') return { kind: 'tap', spot, how: 'astray' };
  const to = pileOf(pile);
  return to && { kind: 'move', phrases: [{ ...(spot.card && { card: spot.card }), from: spot.pile, to }] };
}

function questionAbout(place: string): Command | null {
  const [, seat, name] = /^([1-4])(?::(stock|discard[1-4]))?$/.exec(place) ?? [];
  if (!seat) return null;
  const pile = name && pileOf(name);
  return { kind: 'ask', query: { about: 'opponent', seat: Number(seat), ...(pile && { pile }) } };
}

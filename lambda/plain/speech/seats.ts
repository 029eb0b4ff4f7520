// Seats in a sentence. A name is a player's own text, so nothing here reads or changes it.

import { VIEWER } from '../../engine/games.ts';
import { isSameSide, type Series } from '../../engine/series.ts';
import { SEAT_NAMES } from '../../play/seats.ts';
import type { Style } from '../../speech/wording.ts';
import { list, number } from '../../speech/words.ts';

type Naming = Pick<Style, 'names'>;

function isYou({ names }: Naming, seat: number): boolean {
  return seat === VIEWER && names[seat] === SEAT_NAMES[VIEWER];
}

export function who(style: Naming, seat: number): string {
  return isYou(style, seat) ? 'you' : style.names[seat];
}

export function whose(style: Naming, seat: number): string {
  return isYou(style, seat) ? 'your' : `${style.names[seat]}'s`;
}

const IRREGULAR: Readonly<Record<string, string>> = {
  are: 'is',
  have: 'has',
  go: 'goes',
  pass: 'passes',
  miss: 'misses',
};

/** The form of a verb that goes with these seats. */
export function verb(style: Naming, seats: number | readonly number[], plain: string): string {
  const [seat, other] = [seats].flat();
  return other !== undefined || isYou(style, seat) ? plain : (IRREGULAR[plain] ?? `${plain}s`);
}

export function whoAll(style: Naming, seats: readonly number[]): string {
  return list(seats.map((seat) => who(style, seat)));
}

/** "you take", "Fox takes", "Mouse and Badger take". */
export function does(style: Naming, seats: number | readonly number[], plain: string): string {
  return `${whoAll(style, [seats].flat())} ${verb(style, seats, plain)}`;
}

export function sideOf({ options, players }: Series, seat: number): number[] {
  return [...players.keys()].filter((other) => isSameSide(options, seat, other));
}

/** Each side's seats, the viewer's first. */
export function sidesOf(view: Series): number[][] {
  return [...view.players.keys()].map((seat) => sideOf(view, seat)).filter(([first], seat) => first === seat);
}

/** "you three, Mouse thirteen", from a number for each seat. */
export function tally(view: Series, style: Naming, bySeat: readonly number[]): string {
  return sidesOf(view)
    .map((side) => `${whoAll(style, side)} ${number(bySeat[side[0]])}`)
    .join(', ');
}

import type { GameId } from '../engine/games.ts';
import type { CommandOf } from './command.ts';
import type { PileName, Spot } from './names.ts';
import { notice } from './reply.ts';
import { refusal, type Sitting, told } from './sitting.ts';
import type { Memory, Result } from './turn.ts';

export function browsedSpot<G extends GameId>({
  play,
  view,
  memory: { cursor },
}: Sitting<G>): Spot | undefined {
  const spots = cursor && play.groups(view)[cursor.group].spots;
  // A hand may have shrunk since it was browsed.
  return spots?.[Math.min(cursor?.index ?? 0, spots.length - 1)];
}

/** Steps through the groups, or the cards of one group, and round again. */
export function browse<G extends GameId>(sitting: Sitting<G>, { by, step }: CommandOf<'browse'>): Result {
  const groups = sitting.play.groups(sitting.view);
  const { cursor } = sitting.memory;
  if (!cursor) {
    const first = arrive(sitting, step > 0 ? 0 : groups.length - 1, 0);
    return { ...first, facts: [notice('browsing'), ...first.facts] };
  }
  if (by === 'group') return arrive(sitting, wrap(cursor.group + step, groups.length), 0);
  return arrive(sitting, cursor.group, wrap(cursor.index + step, groups[cursor.group].spots.length));
}

export function goTo<G extends GameId>(sitting: Sitting<G>, command: CommandOf<'go-to'>): Result {
  if (command.pile.kind === 'unclear')
    return { facts: [], question: { kind: 'part', part: 'pile', command, index: 0 } };
  const cursor = cursorAt(sitting, command.pile);
  return cursor ? arrive(sitting, cursor.group, cursor.index) : refusal(notice('no-such-group'));
}

/** Undefined for a pile that this table does not have. */
export function cursorAt<G extends GameId>({ play, view }: Sitting<G>, pile: PileName): Memory['cursor'] {
  const place = play.locate(pile, view);
  const index = place?.index ?? 0;
  return place && play.groups(view)[place.group].spots[index] ? { group: place.group, index } : undefined;
}

function wrap(index: number, size: number): number {
  return (index + size) % size;
}

function arrive<G extends GameId>(sitting: Sitting<G>, group: number, index: number): Result {
  const spot = sitting.play.groups(sitting.view)[group].spots[index];
  return {
    facts: told(sitting, { kind: 'browsed', spot }),
    memory: { ...sitting.memory, cursor: { group, index } },
  };
}

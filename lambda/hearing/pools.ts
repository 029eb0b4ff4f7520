// Which readings come to the same move, so that its chance is not split among them.

import { IT, isPile, type MovePhrase, pileName } from '../play/names.ts';
import { isSingle } from '../play/phrases.ts';
import { isSame } from './moves.ts';
import type { Weighed } from './readings.ts';

/** A needless offer to undo costs less than a second move, so a correction leads its pool from this share. */
const CORRECTION_SHARE = 0.3;

/** As JSON in one order. A build or a column that is told by its top is known without its kind. */
function written(names: unknown): string {
  return JSON.stringify(names, (_, value) => {
    if (!value?.kind) return value;
    const isTold = isPile(value, 'build', 'column') && (value.empty || value.showing) && !value.number;
    return Object.entries({ ...value, ...(isTold && { pile: 'any' }) })
      .filter(([, part]) => part !== undefined)
      .sort(([one], [other]) => (one < other ? -1 : 1));
  });
}

/** A card, a pile, a number or a suit comes to the same whether it is named, played, called or put right. */
function keyOf({ reading, command }: Weighed): string {
  const meant = (command?.kind === 'mistake' && command.meant) || command;
  if (meant?.kind === 'name') return written([[meant.name]]);
  const phrases =
    meant?.kind === 'run' ? reading.phrases : meant?.kind === 'move' && !meant.sequel && meant.phrases;
  if (!phrases) return JSON.stringify(meant ?? reading.topic).replace(',"count":1}', '}');
  const namesIn = ({ call, card, from, to, as }: MovePhrase): unknown[] => {
    if (call?.verb === 'bid') return [{ kind: 'card', rank: call.tricks }];
    if (call?.verb === 'suit') return [{ kind: 'card', suit: call.suit }];
    if (call) return call.verb === 'pass' && call.cards && !call.kept ? [...call.cards] : [call];
    if (!from && !to && !as) return [card];
    const own = card?.kind === 'it' ? undefined : card;
    return meant !== command && !own && !from && !as ? [to] : [own, from, to, as];
  };
  return written(phrases.map(namesIn));
}

function asOne(alike: readonly Weighed[]): Weighed {
  const sum = (some: readonly Weighed[]): number => some.reduce((all, { chance }) => all + chance, 0);
  const corrections = alike.filter(({ command }) => command?.kind === 'mistake');
  const [leader] = sum(corrections) >= CORRECTION_SHARE * sum(alike) ? corrections : alike;
  return { ...leader, chance: sum(alike) };
}

/** One reading for each move, the likeliest first. */
export function pooled(readings: readonly Weighed[]): Weighed[] {
  const likeliestFirst = (one: Weighed, other: Weighed): number => other.chance - one.chance;
  const pools = new Map<string, Weighed[]>();
  for (const each of readings.toSorted(likeliestFirst)) {
    const key = keyOf(each);
    pools.set(key, [...(pools.get(key) ?? []), each]);
  }
  return [...pools.values()].map(asOne).sort(likeliestFirst);
}

/** The phrase of a reading that is one move and no more. */
function phraseOf({ reading, command }: Weighed): MovePhrase | undefined {
  return command?.kind === 'name' || (command?.kind === 'move' && isSingle(command))
    ? reading.phrases?.[0]
    : undefined;
}

type Name = MovePhrase['to'];

/** Whether a name leaves the choice to the table, as "it" and "that pile" do. */
function isOpen(name: Name): boolean {
  return !name || name === IT || isSame(name, pileName('any'));
}

/** Whether one name says all that the other does: "a trump" and "a low trump", "the ten" and "the pile with the ten". */
function overlap(...names: [Name, Name]): boolean {
  const [one, other] = names.map((name) => (isPile(name) && !name.number && name.showing) || name);
  const isPart = (part: Name, whole: Name): boolean => isSame(whole, { ...whole, ...part });
  return isSame(one, other) || (one?.kind === 'card' && (isPart(one, other) || isPart(other, one)));
}

/** Whether another reading would be content with this one's move. Either may leave out the card or its source. */
export function agree(one: Weighed, other: Weighed): boolean {
  const [own, others] = [phraseOf(one), phraseOf(other)];
  if (one === other || !own || !others || own.call || others.call) return one === other;
  const named = (['card', 'from'] as const).filter((part) => !isOpen(own[part]) && !isOpen(others[part]));
  return (
    (named.length > 0 || (isOpen(others.card) && !others.from)) &&
    named.every((part) => overlap(own[part], others[part])) &&
    (isOpen(others.to)
      ? isOpen(own.to) || (isPile(own.to) && own.to.pile !== 'discard')
      : overlap(own.to, others.to)) &&
    (isSame(own.as, others.as) || !others.as)
  );
}

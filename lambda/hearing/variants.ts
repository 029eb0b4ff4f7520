// Other moves that the steps of a sentence could make: a part of a chain, a card sent where no known verb sends
// it, or one step with a name from another. Most are nonsense, which the network learns.

import { IT, isPile, type MovePhrase, pileName } from '../play/names.ts';
import { commandOf, isSame, type Moves, moveReading, phrasesOf } from './moves.ts';
import { numberOf, said } from './names.ts';
import { type Text, textOf, wordsOf } from './patterns.ts';
import type { Reading } from './readings.ts';
import type { Step } from './steps.ts';

type Ways = Record<string, MovePhrase | undefined | false>;

/** How many steps on, and how many words, a name may be taken from. */
const REACH = { steps: 3, words: 12 } as const;

/** Each step with each of the next few. */
export function pairsOf(steps: readonly Step[]): [Step, Step][] {
  return steps.flatMap((step, at) =>
    steps
      .slice(at + 1, at + 1 + REACH.steps)
      .filter(({ start }) => start - step.end <= REACH.words)
      .map((next): [Step, Step] => [step, next]),
  );
}

/** A reading for each way that gives a phrase. */
export function readingsBy(steps: readonly Step[], ways: Ways): Reading[] {
  return Object.entries(ways).flatMap(([how, phrase]) => {
    if (!phrase) return [];
    const phrases = phrasesOf([{ ...steps[0], phrase: said(phrase) }]);
    return moveReading(how, steps, () => ({ kind: 'move', phrases }), phrases);
  });
}

/** One card of two names for it, if they agree: "the queen, the red one". */
export function oneCard(one: MovePhrase['card'], other: MovePhrase['card']): MovePhrase['card'] {
  if (one?.kind !== 'card' || other?.kind !== 'card') return undefined;
  const card = { ...one, ...other };
  if ((card.end || card.trump) && card.rank) return undefined;
  return isSame(card, { ...card, ...one })
    ? said({ ...card, colour: card.suit ? undefined : card.colour })
    : undefined;
}

/** "One" may be the card or only point to one. */
function isPointer(card: MovePhrase['card']): boolean {
  return numberOf(card) === 1;
}

function alone({ card, from, to, as }: MovePhrase, { verb, last }: Step): Ways {
  const isPlain = !to && !as && !last;
  return {
    played: isPlain &&
      !verb &&
      (card ? !from : isPile(from, 'stock', 'waste', 'discard', 'column')) && { card, from },
    unplaced: card?.kind === 'card' && to && { card, from, as },
    lying: card && !from && isPile(to) && { card, from: to, as },
    going: card && isPile(from) && !to && { card, to: from },
    pointer: isPointer(card) && (from ? { from, to } : { card: IT, to }),
    shown: !card &&
      !to &&
      isPile(from) &&
      from.showing && { card: from.showing, to: said({ ...from, showing: undefined }) },
    discarded: isPlain && card && { card, from, to: pileName('discard') },
    raised: isPlain && { card, from, to: pileName('foundation') },
  };
}

function withOther({ bare: _, ...own }: MovePhrase, lent: MovePhrase): Ways {
  const isFree = (name: MovePhrase['to']): boolean => !name || name.kind === 'it';
  const card = lent.card?.kind === 'card' ? lent.card : undefined;
  const pile = [lent.to, lent.from].find((name) => isPile(name));
  const same = isFree(own.card) || isPointer(own.card) ? card : oneCard(own.card, card);
  const moves = Boolean(own.card ?? own.from);
  const isDiscard = isPile(own.to, 'discard') && !own.to.number;
  const goes = moves && (isFree(own.to) || isDiscard);
  return {
    card: same && { ...own, card: same },
    all: same && (lent.from ?? lent.to) && { from: lent.from, to: lent.to, ...own, card: same },
    'card lying': same && !own.from && isPile(lent.to) && { ...own, card: same, from: lent.to },
    'on pile': goes && isPile(pile) && { ...own, to: isDiscard ? { ...pile, pile: 'discard' } : pile },
    'on card': goes && !isDiscard && (card ?? lent.to)?.kind === 'card' && { ...own, to: card ?? lent.to },
    'on its card': goes && card && lent.to?.kind === 'card' && { ...own, to: lent.to },
    from: !own.from &&
      isPile(pile) &&
      (own.card ?? own.to) && { ...own, from: pile, card: isFree(own.card) ? undefined : own.card },
    as: own.card?.kind === 'card' && own.card.rank === 'wild' && !own.as && card && { ...own, as: card },
  };
}

export function variantsOf(text: Text, moves: readonly Moves[]): Reading[] {
  const all = moves.flatMap(({ steps }) => steps);
  const pieces = all.flatMap((step) => step.pieces ?? []);
  const cut = moves.flatMap(({ steps }) => [
    ...(steps.length > 1 ? steps.map((step) => [step]) : []),
    ...(steps.length > 2 ? [steps.slice(1), steps.slice(0, -1)] : []),
  ]);
  return [
    ...[...cut, ...pieces.map((step) => [step])].flatMap((steps) =>
      moveReading('cut', steps, () =>
        commandOf(steps, textOf(wordsOf(text).slice(steps[0].start, steps.at(-1)?.end))),
      ),
    ),
    ...[...all, ...pieces].flatMap((step) => readingsBy([step], alone(step.phrase, step))),
    ...pairsOf(all)
      .flatMap((pair) => [pair, pair.toReversed()])
      .flatMap((pair) => readingsBy(pair, withOther(pair[0].phrase, pair[1].phrase))),
  ];
}
